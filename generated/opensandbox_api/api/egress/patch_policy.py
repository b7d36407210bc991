"""Merge rules into the policy."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "PATCH"
PATH = "/policy"


def request(*, drop_established: bool | None = None, body: Sequence[models.NetworkRule]) -> Call[models.PolicyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "patch_policy", METHOD, PATH, _parse, params=present({"dropEstablished": drop_established}), json=to_wire(body)
    )


def _parse(response: httpx.Response) -> models.PolicyStatus:
    return read_json(models.PolicyStatus, response)


def sync_detailed(
    *, client: Client, drop_established: bool | None = None, body: Sequence[models.NetworkRule]
) -> Response[models.PolicyStatus]:
    """Merge rules into the policy."""
    return client.send(request(drop_established=drop_established, body=body))


def sync(
    *, client: Client, drop_established: bool | None = None, body: Sequence[models.NetworkRule]
) -> models.PolicyStatus:
    """Merge rules into the policy."""
    return result(client.send(request(drop_established=drop_established, body=body)))


async def asyncio_detailed(
    *, client: Client, drop_established: bool | None = None, body: Sequence[models.NetworkRule]
) -> Response[models.PolicyStatus]:
    """Merge rules into the policy."""
    return await client.asend(request(drop_established=drop_established, body=body))


async def asyncio(
    *, client: Client, drop_established: bool | None = None, body: Sequence[models.NetworkRule]
) -> models.PolicyStatus:
    """Merge rules into the policy."""
    return result(await client.asend(request(drop_established=drop_established, body=body)))
