"""Read a file, a range of its bytes, or some of its lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/session/{session_id}/files/download"


def request(
    session_id: str, *, path: str, offset: int | None = None, limit: int | None = None, range_: str | None = None
) -> Call[bytes]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "isolated_download_file",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        params=present({"path": path, "offset": offset, "limit": limit}),
        headers=present({"Range": range_}),
    )


def _parse(response: httpx.Response) -> bytes:
    return response.content


def sync_detailed(
    session_id: str,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> Response[bytes]:
    """Read a file, a range of its bytes, or some of its lines."""
    return client.send(request(session_id, path=path, offset=offset, limit=limit, range_=range_))


def sync(
    session_id: str,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> bytes:
    """Read a file, a range of its bytes, or some of its lines."""
    return result(client.send(request(session_id, path=path, offset=offset, limit=limit, range_=range_)))


async def asyncio_detailed(
    session_id: str,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> Response[bytes]:
    """Read a file, a range of its bytes, or some of its lines."""
    return await client.asend(request(session_id, path=path, offset=offset, limit=limit, range_=range_))


async def asyncio(
    session_id: str,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> bytes:
    """Read a file, a range of its bytes, or some of its lines."""
    return result(await client.asend(request(session_id, path=path, offset=offset, limit=limit, range_=range_)))
