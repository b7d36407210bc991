"""Remove a snapshot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/snapshots/{snapshot_id}"


def request(snapshot_id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_snapshot", METHOD, PATH.format(snapshot_id=segment("snapshot_id", snapshot_id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(snapshot_id: str, *, client: Client) -> Response[None]:
    """Remove a snapshot."""
    return client.send(request(snapshot_id))


def sync(snapshot_id: str, *, client: Client) -> None:
    """Remove a snapshot."""
    return result(client.send(request(snapshot_id)))


async def asyncio_detailed(snapshot_id: str, *, client: Client) -> Response[None]:
    """Remove a snapshot."""
    return await client.asend(request(snapshot_id))


async def asyncio(snapshot_id: str, *, client: Client) -> None:
    """Remove a snapshot."""
    return result(await client.asend(request(snapshot_id)))
