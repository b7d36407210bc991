"""Begin to pause a running sandbox."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/sandboxes/{sandbox_id}/pause"


def request(sandbox_id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("pause_sandbox", METHOD, PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(sandbox_id: str, *, client: Client) -> Response[None]:
    """Begin to pause a running sandbox."""
    return client.send(request(sandbox_id))


def sync(sandbox_id: str, *, client: Client) -> None:
    """Begin to pause a running sandbox."""
    return result(client.send(request(sandbox_id)))


async def asyncio_detailed(sandbox_id: str, *, client: Client) -> Response[None]:
    """Begin to pause a running sandbox."""
    return await client.asend(request(sandbox_id))


async def asyncio(sandbox_id: str, *, client: Client) -> None:
    """Begin to pause a running sandbox."""
    return result(await client.asend(request(sandbox_id)))
