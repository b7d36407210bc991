"""Move files or directories to names that are free."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_nothing
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/files/mv"


def request(*, body: Sequence[models.RenameFileItem]) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("rename_files", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, body: Sequence[models.RenameFileItem]) -> Response[None]:
    """Move files or directories to names that are free."""
    return client.send(request(body=body))


def sync(*, client: Client, body: Sequence[models.RenameFileItem]) -> None:
    """Move files or directories to names that are free."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(*, client: Client, body: Sequence[models.RenameFileItem]) -> Response[None]:
    """Move files or directories to names that are free."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: Sequence[models.RenameFileItem]) -> None:
    """Move files or directories to names that are free."""
    return result(await client.asend(request(body=body)))
