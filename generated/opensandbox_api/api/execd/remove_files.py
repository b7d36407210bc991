"""Delete files; one that is missing is skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/files"


def request(*, path: list[str]) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("remove_files", METHOD, PATH, _parse, params=present({"path": path}))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, path: list[str]) -> Response[None]:
    """Delete files; one that is missing is skipped."""
    return client.send(request(path=path))


def sync(*, client: Client, path: list[str]) -> None:
    """Delete files; one that is missing is skipped."""
    return result(client.send(request(path=path)))


async def asyncio_detailed(*, client: Client, path: list[str]) -> Response[None]:
    """Delete files; one that is missing is skipped."""
    return await client.asend(request(path=path))


async def asyncio(*, client: Client, path: list[str]) -> None:
    """Delete files; one that is missing is skipped."""
    return result(await client.asend(request(path=path)))
