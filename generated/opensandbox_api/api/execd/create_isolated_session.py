"""Open a shell in namespaces of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/v1/isolated/session"


def request(*, body: models.CreateIsolatedSessionRequest) -> Call[models.IsolatedSessionInfo]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_isolated_session", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.IsolatedSessionInfo:
    return read_json(models.IsolatedSessionInfo, response)


def sync_detailed(*, client: Client, body: models.CreateIsolatedSessionRequest) -> Response[models.IsolatedSessionInfo]:
    """Open a shell in namespaces of its own."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CreateIsolatedSessionRequest) -> models.IsolatedSessionInfo:
    """Open a shell in namespaces of its own."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.CreateIsolatedSessionRequest
) -> Response[models.IsolatedSessionInfo]:
    """Open a shell in namespaces of its own."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CreateIsolatedSessionRequest) -> models.IsolatedSessionInfo:
    """Open a shell in namespaces of its own."""
    return result(await client.asend(request(body=body)))
