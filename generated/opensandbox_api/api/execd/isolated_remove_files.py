"""Delete files; one that is missing is skipped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/v1/isolated/session/{session_id}/files"


def request(session_id: str, *, path: list[str]) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "isolated_remove_files",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        params=present({"path": path}),
    )


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(session_id: str, *, client: Client, path: list[str]) -> Response[None]:
    """Delete files; one that is missing is skipped."""
    return client.send(request(session_id, path=path))


def sync(session_id: str, *, client: Client, path: list[str]) -> None:
    """Delete files; one that is missing is skipped."""
    return result(client.send(request(session_id, path=path)))


async def asyncio_detailed(session_id: str, *, client: Client, path: list[str]) -> Response[None]:
    """Delete files; one that is missing is skipped."""
    return await client.asend(request(session_id, path=path))


async def asyncio(session_id: str, *, client: Client, path: list[str]) -> None:
    """Delete files; one that is missing is skipped."""
    return result(await client.asend(request(session_id, path=path)))
