"""Measure processor and memory use."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/metrics"


def request() -> Call[models.SandboxMetrics]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_metrics", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.SandboxMetrics:
    return read_json(models.SandboxMetrics, response)


def sync_detailed(*, client: Client) -> Response[models.SandboxMetrics]:
    """Measure processor and memory use."""
    return client.send(request())


def sync(*, client: Client) -> models.SandboxMetrics:
    """Measure processor and memory use."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.SandboxMetrics]:
    """Measure processor and memory use."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.SandboxMetrics:
    """Measure processor and memory use."""
    return result(await client.asend(request()))
