"""Move the time at which a sandbox expires."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/sandboxes/{sandbox_id}/renew-expiration"


def request(sandbox_id: str, *, body: models.RenewSandboxRequest) -> Call[models.SandboxRenewResponse]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "renew_sandbox", METHOD, PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)), _parse, json=to_wire(body)
    )


def _parse(response: httpx.Response) -> models.SandboxRenewResponse:
    return read_json(models.SandboxRenewResponse, response)


def sync_detailed(
    sandbox_id: str, *, client: Client, body: models.RenewSandboxRequest
) -> Response[models.SandboxRenewResponse]:
    """Move the time at which a sandbox expires."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: models.RenewSandboxRequest) -> models.SandboxRenewResponse:
    """Move the time at which a sandbox expires."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(
    sandbox_id: str, *, client: Client, body: models.RenewSandboxRequest
) -> Response[models.SandboxRenewResponse]:
    """Move the time at which a sandbox expires."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(sandbox_id: str, *, client: Client, body: models.RenewSandboxRequest) -> models.SandboxRenewResponse:
    """Move the time at which a sandbox expires."""
    return result(await client.asend(request(sandbox_id, body=body)))
