"""List the isolated sessions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/sessions"


def request() -> Call[models.IsolatedSessionList]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("list_isolated_sessions", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.IsolatedSessionList:
    return read_json(models.IsolatedSessionList, response)


def sync_detailed(*, client: Client) -> Response[models.IsolatedSessionList]:
    """List the isolated sessions."""
    return client.send(request())


def sync(*, client: Client) -> models.IsolatedSessionList:
    """List the isolated sessions."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.IsolatedSessionList]:
    """List the isolated sessions."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.IsolatedSessionList:
    """List the isolated sessions."""
    return result(await client.asend(request()))
