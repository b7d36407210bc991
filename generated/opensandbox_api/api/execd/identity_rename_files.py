"""Move files or directories to names that are free."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_nothing, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/v1/filesystem/{uid}/{gid}/files/mv"


def request(uid: int, gid: int, *, body: Sequence[models.RenameFileItem]) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "identity_rename_files",
        METHOD,
        PATH.format(uid=segment("uid", uid), gid=segment("gid", gid)),
        _parse,
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(uid: int, gid: int, *, client: Client, body: Sequence[models.RenameFileItem]) -> Response[None]:
    """Move files or directories to names that are free."""
    return client.send(request(uid, gid, body=body))


def sync(uid: int, gid: int, *, client: Client, body: Sequence[models.RenameFileItem]) -> None:
    """Move files or directories to names that are free."""
    return result(client.send(request(uid, gid, body=body)))


async def asyncio_detailed(
    uid: int, gid: int, *, client: Client, body: Sequence[models.RenameFileItem]
) -> Response[None]:
    """Move files or directories to names that are free."""
    return await client.asend(request(uid, gid, body=body))


async def asyncio(uid: int, gid: int, *, client: Client, body: Sequence[models.RenameFileItem]) -> None:
    """Move files or directories to names that are free."""
    return result(await client.asend(request(uid, gid, body=body)))
