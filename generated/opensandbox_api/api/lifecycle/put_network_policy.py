"""Replace a sandbox's egress policy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "PUT"
PATH = "/sandboxes/{sandbox_id}/networkpolicy"


def request(sandbox_id: str, *, body: models.NetworkPolicy) -> Call[models.PolicyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "put_network_policy",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)),
        _parse,
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> models.PolicyStatus:
    return read_json(models.PolicyStatus, response)


def sync_detailed(sandbox_id: str, *, client: Client, body: models.NetworkPolicy) -> Response[models.PolicyStatus]:
    """Replace a sandbox's egress policy."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: models.NetworkPolicy) -> models.PolicyStatus:
    """Replace a sandbox's egress policy."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(
    sandbox_id: str, *, client: Client, body: models.NetworkPolicy
) -> Response[models.PolicyStatus]:
    """Replace a sandbox's egress policy."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(sandbox_id: str, *, client: Client, body: models.NetworkPolicy) -> models.PolicyStatus:
    """Replace a sandbox's egress policy."""
    return result(await client.asend(request(sandbox_id, body=body)))
