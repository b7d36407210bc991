"""Set the mode and ownership of each path."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_nothing
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/files/permissions"


def request(*, body: Mapping[str, models.Permission]) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("chmod_files", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, body: Mapping[str, models.Permission]) -> Response[None]:
    """Set the mode and ownership of each path."""
    return client.send(request(body=body))


def sync(*, client: Client, body: Mapping[str, models.Permission]) -> None:
    """Set the mode and ownership of each path."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(*, client: Client, body: Mapping[str, models.Permission]) -> Response[None]:
    """Set the mode and ownership of each path."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: Mapping[str, models.Permission]) -> None:
    """Set the mode and ownership of each path."""
    return result(await client.asend(request(body=body)))
