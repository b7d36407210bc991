"""Remove the rules for some targets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/policy"


def request(*, drop_established: bool | None = None, body: list[str]) -> Call[models.PolicyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "delete_rules", METHOD, PATH, _parse, params=present({"dropEstablished": drop_established}), json=to_wire(body)
    )


def _parse(response: httpx.Response) -> models.PolicyStatus:
    return read_json(models.PolicyStatus, response)


def sync_detailed(
    *, client: Client, drop_established: bool | None = None, body: list[str]
) -> Response[models.PolicyStatus]:
    """Remove the rules for some targets."""
    return client.send(request(drop_established=drop_established, body=body))


def sync(*, client: Client, drop_established: bool | None = None, body: list[str]) -> models.PolicyStatus:
    """Remove the rules for some targets."""
    return result(client.send(request(drop_established=drop_established, body=body)))


async def asyncio_detailed(
    *, client: Client, drop_established: bool | None = None, body: list[str]
) -> Response[models.PolicyStatus]:
    """Remove the rules for some targets."""
    return await client.asend(request(drop_established=drop_established, body=body))


async def asyncio(*, client: Client, drop_established: bool | None = None, body: list[str]) -> models.PolicyStatus:
    """Remove the rules for some targets."""
    return result(await client.asend(request(drop_established=drop_established, body=body)))
