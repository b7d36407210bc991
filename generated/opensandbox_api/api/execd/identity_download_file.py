"""Read a file, a range of its bytes, or some of its lines."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/filesystem/{uid}/{gid}/files/download"


def request(
    uid: int, gid: int, *, path: str, offset: int | None = None, limit: int | None = None, range_: str | None = None
) -> Call[bytes]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "identity_download_file",
        METHOD,
        PATH.format(uid=segment("uid", uid), gid=segment("gid", gid)),
        _parse,
        params=present({"path": path, "offset": offset, "limit": limit}),
        headers=present({"Range": range_}),
    )


def _parse(response: httpx.Response) -> bytes:
    return response.content


def sync_detailed(
    uid: int,
    gid: int,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> Response[bytes]:
    """Read a file, a range of its bytes, or some of its lines."""
    return client.send(request(uid, gid, path=path, offset=offset, limit=limit, range_=range_))


def sync(
    uid: int,
    gid: int,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> bytes:
    """Read a file, a range of its bytes, or some of its lines."""
    return result(client.send(request(uid, gid, path=path, offset=offset, limit=limit, range_=range_)))


async def asyncio_detailed(
    uid: int,
    gid: int,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> Response[bytes]:
    """Read a file, a range of its bytes, or some of its lines."""
    return await client.asend(request(uid, gid, path=path, offset=offset, limit=limit, range_=range_))


async def asyncio(
    uid: int,
    gid: int,
    *,
    client: Client,
    path: str,
    offset: int | None = None,
    limit: int | None = None,
    range_: str | None = None,
) -> bytes:
    """Read a file, a range of its bytes, or some of its lines."""
    return result(await client.asend(request(uid, gid, path=path, offset=offset, limit=limit, range_=range_)))
