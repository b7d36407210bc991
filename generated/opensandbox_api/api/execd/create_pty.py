"""Prepare a process that starts when a WebSocket attaches."""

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
PATH = "/pty"


def request(*, body: models.CreatePtyRequest | None = None) -> Call[models.CreateSessionResponse]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_pty", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.CreateSessionResponse:
    return read_json(models.CreateSessionResponse, response)


def sync_detailed(
    *, client: Client, body: models.CreatePtyRequest | None = None
) -> Response[models.CreateSessionResponse]:
    """Prepare a process that starts when a WebSocket attaches."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CreatePtyRequest | None = None) -> models.CreateSessionResponse:
    """Prepare a process that starts when a WebSocket attaches."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.CreatePtyRequest | None = None
) -> Response[models.CreateSessionResponse]:
    """Prepare a process that starts when a WebSocket attaches."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CreatePtyRequest | None = None) -> models.CreateSessionResponse:
    """Prepare a process that starts when a WebSocket attaches."""
    return result(await client.asend(request(body=body)))
