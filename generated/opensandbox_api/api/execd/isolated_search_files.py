"""Find the files under a directory whose names match a glob."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/session/{session_id}/files/search"


def request(session_id: str, *, path: str, pattern: str | None = None) -> Call[list[models.EntryInfo]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "isolated_search_files",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        params=present({"path": path, "pattern": pattern}),
    )


def _parse(response: httpx.Response) -> list[models.EntryInfo]:
    return read_json(list[models.EntryInfo], response)


def sync_detailed(
    session_id: str, *, client: Client, path: str, pattern: str | None = None
) -> Response[list[models.EntryInfo]]:
    """Find the files under a directory whose names match a glob."""
    return client.send(request(session_id, path=path, pattern=pattern))


def sync(session_id: str, *, client: Client, path: str, pattern: str | None = None) -> list[models.EntryInfo]:
    """Find the files under a directory whose names match a glob."""
    return result(client.send(request(session_id, path=path, pattern=pattern)))


async def asyncio_detailed(
    session_id: str, *, client: Client, path: str, pattern: str | None = None
) -> Response[list[models.EntryInfo]]:
    """Find the files under a directory whose names match a glob."""
    return await client.asend(request(session_id, path=path, pattern=pattern))


async def asyncio(session_id: str, *, client: Client, path: str, pattern: str | None = None) -> list[models.EntryInfo]:
    """Find the files under a directory whose names match a glob."""
    return result(await client.asend(request(session_id, path=path, pattern=pattern)))
