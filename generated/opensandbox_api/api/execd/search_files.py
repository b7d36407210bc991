"""Find the files under a directory whose names match a glob."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/files/search"


def request(*, path: str, pattern: str | None = None) -> Call[list[models.EntryInfo]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("search_files", METHOD, PATH, _parse, params=present({"path": path, "pattern": pattern}))


def _parse(response: httpx.Response) -> list[models.EntryInfo]:
    return read_json(list[models.EntryInfo], response)


def sync_detailed(*, client: Client, path: str, pattern: str | None = None) -> Response[list[models.EntryInfo]]:
    """Find the files under a directory whose names match a glob."""
    return client.send(request(path=path, pattern=pattern))


def sync(*, client: Client, path: str, pattern: str | None = None) -> list[models.EntryInfo]:
    """Find the files under a directory whose names match a glob."""
    return result(client.send(request(path=path, pattern=pattern)))


async def asyncio_detailed(
    *, client: Client, path: str, pattern: str | None = None
) -> Response[list[models.EntryInfo]]:
    """Find the files under a directory whose names match a glob."""
    return await client.asend(request(path=path, pattern=pattern))


async def asyncio(*, client: Client, path: str, pattern: str | None = None) -> list[models.EntryInfo]:
    """Find the files under a directory whose names match a glob."""
    return result(await client.asend(request(path=path, pattern=pattern)))
