"""Read a background run's output from a cursor on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_text, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/session/{session_id}/runs/{run_id}/logs"


def request(session_id: str, run_id: str, *, cursor: int | None = None) -> Call[str]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "get_isolated_run_logs",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id), run_id=segment("run_id", run_id)),
        _parse,
        params=present({"cursor": cursor}),
    )


def _parse(response: httpx.Response) -> str:
    return read_text(response)


def sync_detailed(session_id: str, run_id: str, *, client: Client, cursor: int | None = None) -> Response[str]:
    """Read a background run's output from a cursor on."""
    return client.send(request(session_id, run_id, cursor=cursor))


def sync(session_id: str, run_id: str, *, client: Client, cursor: int | None = None) -> str:
    """Read a background run's output from a cursor on."""
    return result(client.send(request(session_id, run_id, cursor=cursor)))


async def asyncio_detailed(session_id: str, run_id: str, *, client: Client, cursor: int | None = None) -> Response[str]:
    """Read a background run's output from a cursor on."""
    return await client.asend(request(session_id, run_id, cursor=cursor))


async def asyncio(session_id: str, run_id: str, *, client: Client, cursor: int | None = None) -> str:
    """Read a background run's output from a cursor on."""
    return result(await client.asend(request(session_id, run_id, cursor=cursor)))
