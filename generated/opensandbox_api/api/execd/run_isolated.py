"""Run shell code in an isolated session, streaming its events or leaving it in the background."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_events, read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Events, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/v1/isolated/session/{session_id}/run"


def request(
    session_id: str, *, body: models.IsolatedRunRequest
) -> Call[Events[models.ServerStreamEvent] | models.IsolatedBackgroundRun]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "run_isolated",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        headers={"Accept": "text/event-stream"},
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> Events[models.ServerStreamEvent] | models.IsolatedBackgroundRun:
    if response.status_code == 202:
        return read_json(models.IsolatedBackgroundRun, response)
    return read_events(models.ServerStreamEvent, response)


def sync_detailed(
    session_id: str, *, client: Client, body: models.IsolatedRunRequest
) -> Response[Events[models.ServerStreamEvent] | models.IsolatedBackgroundRun]:
    """Run shell code in an isolated session, streaming its events or leaving it in the background."""
    return client.send(request(session_id, body=body))


def sync(
    session_id: str, *, client: Client, body: models.IsolatedRunRequest
) -> Events[models.ServerStreamEvent] | models.IsolatedBackgroundRun:
    """Run shell code in an isolated session, streaming its events or leaving it in the background."""
    return result(client.send(request(session_id, body=body)))


async def asyncio_detailed(
    session_id: str, *, client: Client, body: models.IsolatedRunRequest
) -> Response[Events[models.ServerStreamEvent] | models.IsolatedBackgroundRun]:
    """Run shell code in an isolated session, streaming its events or leaving it in the background."""
    return await client.asend(request(session_id, body=body))


async def asyncio(
    session_id: str, *, client: Client, body: models.IsolatedRunRequest
) -> Events[models.ServerStreamEvent] | models.IsolatedBackgroundRun:
    """Run shell code in an isolated session, streaming its events or leaving it in the background."""
    return result(await client.asend(request(session_id, body=body)))
