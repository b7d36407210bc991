"""Start a sandbox from an image, a snapshot or a template."""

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
PATH = "/sandboxes"


def request(*, body: models.CreateSandboxRequest) -> Call[models.SandboxCreateResponse]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_sandbox", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.SandboxCreateResponse:
    return read_json(models.SandboxCreateResponse, response)


def sync_detailed(*, client: Client, body: models.CreateSandboxRequest) -> Response[models.SandboxCreateResponse]:
    """Start a sandbox from an image, a snapshot or a template."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CreateSandboxRequest) -> models.SandboxCreateResponse:
    """Start a sandbox from an image, a snapshot or a template."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.CreateSandboxRequest
) -> Response[models.SandboxCreateResponse]:
    """Start a sandbox from an image, a snapshot or a template."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CreateSandboxRequest) -> models.SandboxCreateResponse:
    """Start a sandbox from an image, a snapshot or a template."""
    return result(await client.asend(request(body=body)))
