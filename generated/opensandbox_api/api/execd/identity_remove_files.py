"""Delete files; one that is missing is skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/v1/filesystem/{uid}/{gid}/files"


def request(uid: int, gid: int, *, path: list[str]) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "identity_remove_files",
        METHOD,
        PATH.format(uid=segment("uid", uid), gid=segment("gid", gid)),
        _parse,
        params=present({"path": path}),
    )


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(uid: int, gid: int, *, client: Client, path: list[str]) -> Response[None]:
    """Delete files; one that is missing is skipped."""
    return client.send(request(uid, gid, path=path))


def sync(uid: int, gid: int, *, client: Client, path: list[str]) -> None:
    """Delete files; one that is missing is skipped."""
    return result(client.send(request(uid, gid, path=path)))


async def asyncio_detailed(uid: int, gid: int, *, client: Client, path: list[str]) -> Response[None]:
    """Delete files; one that is missing is skipped."""
    return await client.asend(request(uid, gid, path=path))


async def asyncio(uid: int, gid: int, *, client: Client, path: list[str]) -> None:
    """Delete files; one that is missing is skipped."""
    return result(await client.asend(request(uid, gid, path=path)))
