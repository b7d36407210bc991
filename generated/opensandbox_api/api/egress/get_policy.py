"""Read the egress policy in force."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/policy"


def request() -> Call[models.PolicyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_policy", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.PolicyStatus:
    return read_json(models.PolicyStatus, response)


def sync_detailed(*, client: Client) -> Response[models.PolicyStatus]:
    """Read the egress policy in force."""
    return client.send(request())


def sync(*, client: Client) -> models.PolicyStatus:
    """Read the egress policy in force."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.PolicyStatus]:
    """Read the egress policy in force."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.PolicyStatus:
    """Read the egress policy in force."""
    return result(await client.asend(request()))
