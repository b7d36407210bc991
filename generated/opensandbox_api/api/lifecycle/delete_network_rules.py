"""Remove a sandbox's egress rules for some targets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/sandboxes/{sandbox_id}/networkpolicy"


def request(sandbox_id: str, *, body: list[str]) -> Call[models.PolicyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "delete_network_rules",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)),
        _parse,
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> models.PolicyStatus:
    return read_json(models.PolicyStatus, response)


def sync_detailed(sandbox_id: str, *, client: Client, body: list[str]) -> Response[models.PolicyStatus]:
    """Remove a sandbox's egress rules for some targets."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: list[str]) -> models.PolicyStatus:
    """Remove a sandbox's egress rules for some targets."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(sandbox_id: str, *, client: Client, body: list[str]) -> Response[models.PolicyStatus]:
    """Remove a sandbox's egress rules for some targets."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(sandbox_id: str, *, client: Client, body: list[str]) -> models.PolicyStatus:
    """Remove a sandbox's egress rules for some targets."""
    return result(await client.asend(request(sandbox_id, body=body)))
