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
PATH = "/v1/filesystem/{uid}/{gid}/files/search"


def request(uid: int, gid: int, *, path: str, pattern: str | None = None) -> Call[list[models.EntryInfo]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "identity_search_files",
        METHOD,
        PATH.format(uid=segment("uid", uid), gid=segment("gid", gid)),
        _parse,
        params=present({"path": path, "pattern": pattern}),
    )


def _parse(response: httpx.Response) -> list[models.EntryInfo]:
    return read_json(list[models.EntryInfo], response)


def sync_detailed(
    uid: int, gid: int, *, client: Client, path: str, pattern: str | None = None
) -> Response[list[models.EntryInfo]]:
    """Find the files under a directory whose names match a glob."""
    return client.send(request(uid, gid, path=path, pattern=pattern))


def sync(uid: int, gid: int, *, client: Client, path: str, pattern: str | None = None) -> list[models.EntryInfo]:
    """Find the files under a directory whose names match a glob."""
    return result(client.send(request(uid, gid, path=path, pattern=pattern)))


async def asyncio_detailed(
    uid: int, gid: int, *, client: Client, path: str, pattern: str | None = None
) -> Response[list[models.EntryInfo]]:
    """Find the files under a directory whose names match a glob."""
    return await client.asend(request(uid, gid, path=path, pattern=pattern))


async def asyncio(
    uid: int, gid: int, *, client: Client, path: str, pattern: str | None = None
) -> list[models.EntryInfo]:
    """Find the files under a directory whose names match a glob."""
    return result(await client.asend(request(uid, gid, path=path, pattern=pattern)))
