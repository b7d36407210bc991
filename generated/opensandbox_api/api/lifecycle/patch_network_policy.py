"""Merge rules into a sandbox's egress policy."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "PATCH"
PATH = "/sandboxes/{sandbox_id}/networkpolicy"


def request(sandbox_id: str, *, body: Sequence[models.NetworkRule]) -> Call[models.PolicyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "patch_network_policy",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)),
        _parse,
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> models.PolicyStatus:
    return read_json(models.PolicyStatus, response)


def sync_detailed(
    sandbox_id: str, *, client: Client, body: Sequence[models.NetworkRule]
) -> Response[models.PolicyStatus]:
    """Merge rules into a sandbox's egress policy."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: Sequence[models.NetworkRule]) -> models.PolicyStatus:
    """Merge rules into a sandbox's egress policy."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(
    sandbox_id: str, *, client: Client, body: Sequence[models.NetworkRule]
) -> Response[models.PolicyStatus]:
    """Merge rules into a sandbox's egress policy."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(sandbox_id: str, *, client: Client, body: Sequence[models.NetworkRule]) -> models.PolicyStatus:
    """Merge rules into a sandbox's egress policy."""
    return result(await client.asend(request(sandbox_id, body=body)))
