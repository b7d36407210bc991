"""Run code in an interpreter and stream its events."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_events
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Events, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/code"


def request(*, body: models.RunCodeRequest) -> Call[Events[models.ServerStreamEvent]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("run_code", METHOD, PATH, _parse, headers={"Accept": "text/event-stream"}, json=to_wire(body))


def _parse(response: httpx.Response) -> Events[models.ServerStreamEvent]:
    return read_events(models.ServerStreamEvent, response)


def sync_detailed(*, client: Client, body: models.RunCodeRequest) -> Response[Events[models.ServerStreamEvent]]:
    """Run code in an interpreter and stream its events."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.RunCodeRequest) -> Events[models.ServerStreamEvent]:
    """Run code in an interpreter and stream its events."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.RunCodeRequest
) -> Response[Events[models.ServerStreamEvent]]:
    """Run code in an interpreter and stream its events."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.RunCodeRequest) -> Events[models.ServerStreamEvent]:
    """Run code in an interpreter and stream its events."""
    return result(await client.asend(request(body=body)))
