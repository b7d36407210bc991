"""Describe some paths; one that is missing fails the call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/filesystem/{uid}/{gid}/files/info"


def request(uid: int, gid: int, *, path: list[str]) -> Call[dict[str, models.EntryInfo]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "identity_get_files_info",
        METHOD,
        PATH.format(uid=segment("uid", uid), gid=segment("gid", gid)),
        _parse,
        params=present({"path": path}),
    )


def _parse(response: httpx.Response) -> dict[str, models.EntryInfo]:
    return read_json(dict[str, models.EntryInfo], response)


def sync_detailed(uid: int, gid: int, *, client: Client, path: list[str]) -> Response[dict[str, models.EntryInfo]]:
    """Describe some paths; one that is missing fails the call."""
    return client.send(request(uid, gid, path=path))


def sync(uid: int, gid: int, *, client: Client, path: list[str]) -> dict[str, models.EntryInfo]:
    """Describe some paths; one that is missing fails the call."""
    return result(client.send(request(uid, gid, path=path)))


async def asyncio_detailed(
    uid: int, gid: int, *, client: Client, path: list[str]
) -> Response[dict[str, models.EntryInfo]]:
    """Describe some paths; one that is missing fails the call."""
    return await client.asend(request(uid, gid, path=path))


async def asyncio(uid: int, gid: int, *, client: Client, path: list[str]) -> dict[str, models.EntryInfo]:
    """Describe some paths; one that is missing fails the call."""
    return result(await client.asend(request(uid, gid, path=path)))
