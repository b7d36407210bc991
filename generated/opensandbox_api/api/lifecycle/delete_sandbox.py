"""End a sandbox for good."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/sandboxes/{sandbox_id}"


def request(sandbox_id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_sandbox", METHOD, PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(sandbox_id: str, *, client: Client) -> Response[None]:
    """End a sandbox for good."""
    return client.send(request(sandbox_id))


def sync(sandbox_id: str, *, client: Client) -> None:
    """End a sandbox for good."""
    return result(client.send(request(sandbox_id)))


async def asyncio_detailed(sandbox_id: str, *, client: Client) -> Response[None]:
    """End a sandbox for good."""
    return await client.asend(request(sandbox_id))


async def asyncio(sandbox_id: str, *, client: Client) -> None:
    """End a sandbox for good."""
    return result(await client.asend(request(sandbox_id)))
