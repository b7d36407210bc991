"""Check that the daemon answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/ping"


def request() -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("ping", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client) -> Response[None]:
    """Check that the daemon answers."""
    return client.send(request())


def sync(*, client: Client) -> None:
    """Check that the daemon answers."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[None]:
    """Check that the daemon answers."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> None:
    """Check that the daemon answers."""
    return result(await client.asend(request()))
