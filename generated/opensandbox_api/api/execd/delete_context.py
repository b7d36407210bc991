"""End a context."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/code/contexts/{context_id}"


def request(context_id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_context", METHOD, PATH.format(context_id=segment("context_id", context_id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(context_id: str, *, client: Client) -> Response[None]:
    """End a context."""
    return client.send(request(context_id))


def sync(context_id: str, *, client: Client) -> None:
    """End a context."""
    return result(client.send(request(context_id)))


async def asyncio_detailed(context_id: str, *, client: Client) -> Response[None]:
    """End a context."""
    return await client.asend(request(context_id))


async def asyncio(context_id: str, *, client: Client) -> None:
    """End a context."""
    return result(await client.asend(request(context_id)))
