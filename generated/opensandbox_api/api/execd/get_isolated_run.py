"""Tell whether a background run goes on, and how it ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/session/{session_id}/runs/{run_id}"


def request(session_id: str, run_id: str) -> Call[models.IsolatedRunStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "get_isolated_run",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id), run_id=segment("run_id", run_id)),
        _parse,
    )


def _parse(response: httpx.Response) -> models.IsolatedRunStatus:
    return read_json(models.IsolatedRunStatus, response)


def sync_detailed(session_id: str, run_id: str, *, client: Client) -> Response[models.IsolatedRunStatus]:
    """Tell whether a background run goes on, and how it ended."""
    return client.send(request(session_id, run_id))


def sync(session_id: str, run_id: str, *, client: Client) -> models.IsolatedRunStatus:
    """Tell whether a background run goes on, and how it ended."""
    return result(client.send(request(session_id, run_id)))


async def asyncio_detailed(session_id: str, run_id: str, *, client: Client) -> Response[models.IsolatedRunStatus]:
    """Tell whether a background run goes on, and how it ended."""
    return await client.asend(request(session_id, run_id))


async def asyncio(session_id: str, run_id: str, *, client: Client) -> models.IsolatedRunStatus:
    """Tell whether a background run goes on, and how it ended."""
    return result(await client.asend(request(session_id, run_id)))
