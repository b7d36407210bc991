"""Describe a snapshot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/snapshots/{snapshot_id}"


def request(snapshot_id: str) -> Call[models.SnapshotInfo]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_snapshot", METHOD, PATH.format(snapshot_id=segment("snapshot_id", snapshot_id)), _parse)


def _parse(response: httpx.Response) -> models.SnapshotInfo:
    return read_json(models.SnapshotInfo, response)


def sync_detailed(snapshot_id: str, *, client: Client) -> Response[models.SnapshotInfo]:
    """Describe a snapshot."""
    return client.send(request(snapshot_id))


def sync(snapshot_id: str, *, client: Client) -> models.SnapshotInfo:
    """Describe a snapshot."""
    return result(client.send(request(snapshot_id)))


async def asyncio_detailed(snapshot_id: str, *, client: Client) -> Response[models.SnapshotInfo]:
    """Describe a snapshot."""
    return await client.asend(request(snapshot_id))


async def asyncio(snapshot_id: str, *, client: Client) -> models.SnapshotInfo:
    """Describe a snapshot."""
    return result(await client.asend(request(snapshot_id)))
