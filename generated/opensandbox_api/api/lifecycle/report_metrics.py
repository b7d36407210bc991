"""Tell the server how long a client waited for a sandbox."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_nothing
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/metrics/events"


def request(*, body: models.MetricsEvent) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("report_metrics", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, body: models.MetricsEvent) -> Response[None]:
    """Tell the server how long a client waited for a sandbox."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.MetricsEvent) -> None:
    """Tell the server how long a client waited for a sandbox."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(*, client: Client, body: models.MetricsEvent) -> Response[None]:
    """Tell the server how long a client waited for a sandbox."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.MetricsEvent) -> None:
    """Tell the server how long a client waited for a sandbox."""
    return result(await client.asend(request(body=body)))
