"""Describe some paths; one that is missing fails the call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/files/info"


def request(*, path: list[str]) -> Call[dict[str, models.EntryInfo]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_files_info", METHOD, PATH, _parse, params=present({"path": path}))


def _parse(response: httpx.Response) -> dict[str, models.EntryInfo]:
    return read_json(dict[str, models.EntryInfo], response)


def sync_detailed(*, client: Client, path: list[str]) -> Response[dict[str, models.EntryInfo]]:
    """Describe some paths; one that is missing fails the call."""
    return client.send(request(path=path))


def sync(*, client: Client, path: list[str]) -> dict[str, models.EntryInfo]:
    """Describe some paths; one that is missing fails the call."""
    return result(client.send(request(path=path)))


async def asyncio_detailed(*, client: Client, path: list[str]) -> Response[dict[str, models.EntryInfo]]:
    """Describe some paths; one that is missing fails the call."""
    return await client.asend(request(path=path))


async def asyncio(*, client: Client, path: list[str]) -> dict[str, models.EntryInfo]:
    """Describe some paths; one that is missing fails the call."""
    return result(await client.asend(request(path=path)))
