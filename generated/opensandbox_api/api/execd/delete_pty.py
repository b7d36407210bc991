"""Kill the process and forget it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/pty/{id}"


def request(id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_pty", METHOD, PATH.format(id=segment("id", id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(id: str, *, client: Client) -> Response[None]:
    """Kill the process and forget it."""
    return client.send(request(id))


def sync(id: str, *, client: Client) -> None:
    """Kill the process and forget it."""
    return result(client.send(request(id)))


async def asyncio_detailed(id: str, *, client: Client) -> Response[None]:
    """Kill the process and forget it."""
    return await client.asend(request(id))


async def asyncio(id: str, *, client: Client) -> None:
    """Kill the process and forget it."""
    return result(await client.asend(request(id)))
