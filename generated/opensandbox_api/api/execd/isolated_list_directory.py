"""List a directory down to a depth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/session/{session_id}/directories/list"


def request(session_id: str, *, path: str, depth: int | None = None) -> Call[list[models.EntryInfo]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "isolated_list_directory",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        params=present({"path": path, "depth": depth}),
    )


def _parse(response: httpx.Response) -> list[models.EntryInfo]:
    return read_json(list[models.EntryInfo], response)


def sync_detailed(
    session_id: str, *, client: Client, path: str, depth: int | None = None
) -> Response[list[models.EntryInfo]]:
    """List a directory down to a depth."""
    return client.send(request(session_id, path=path, depth=depth))


def sync(session_id: str, *, client: Client, path: str, depth: int | None = None) -> list[models.EntryInfo]:
    """List a directory down to a depth."""
    return result(client.send(request(session_id, path=path, depth=depth)))


async def asyncio_detailed(
    session_id: str, *, client: Client, path: str, depth: int | None = None
) -> Response[list[models.EntryInfo]]:
    """List a directory down to a depth."""
    return await client.asend(request(session_id, path=path, depth=depth))


async def asyncio(session_id: str, *, client: Client, path: str, depth: int | None = None) -> list[models.EntryInfo]:
    """List a directory down to a depth."""
    return result(await client.asend(request(session_id, path=path, depth=depth)))
