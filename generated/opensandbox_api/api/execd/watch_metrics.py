"""Stream a reading every second, without end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_events
from ...client import Client, result
from ...types import Call, Events, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/metrics/watch"


def request() -> Call[Events[models.SandboxMetrics]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("watch_metrics", METHOD, PATH, _parse, headers={"Accept": "text/event-stream"})


def _parse(response: httpx.Response) -> Events[models.SandboxMetrics]:
    return read_events(models.SandboxMetrics, response)


def sync_detailed(*, client: Client) -> Response[Events[models.SandboxMetrics]]:
    """Stream a reading every second, without end."""
    return client.send(request())


def sync(*, client: Client) -> Events[models.SandboxMetrics]:
    """Stream a reading every second, without end."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[Events[models.SandboxMetrics]]:
    """Stream a reading every second, without end."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> Events[models.SandboxMetrics]:
    """Stream a reading every second, without end."""
    return result(await client.asend(request()))
