"""Run a command in a bash session and stream its events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_events, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Events, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/session/{session_id}/run"


def request(session_id: str, *, body: models.RunInSessionRequest) -> Call[Events[models.ServerStreamEvent]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "run_in_session",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        headers={"Accept": "text/event-stream"},
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> Events[models.ServerStreamEvent]:
    return read_events(models.ServerStreamEvent, response)


def sync_detailed(
    session_id: str, *, client: Client, body: models.RunInSessionRequest
) -> Response[Events[models.ServerStreamEvent]]:
    """Run a command in a bash session and stream its events."""
    return client.send(request(session_id, body=body))


def sync(session_id: str, *, client: Client, body: models.RunInSessionRequest) -> Events[models.ServerStreamEvent]:
    """Run a command in a bash session and stream its events."""
    return result(client.send(request(session_id, body=body)))


async def asyncio_detailed(
    session_id: str, *, client: Client, body: models.RunInSessionRequest
) -> Response[Events[models.ServerStreamEvent]]:
    """Run a command in a bash session and stream its events."""
    return await client.asend(request(session_id, body=body))


async def asyncio(
    session_id: str, *, client: Client, body: models.RunInSessionRequest
) -> Events[models.ServerStreamEvent]:
    """Run a command in a bash session and stream its events."""
    return result(await client.asend(request(session_id, body=body)))
