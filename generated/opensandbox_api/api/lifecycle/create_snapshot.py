"""Begin to take a snapshot of a sandbox."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/sandboxes/{sandbox_id}/snapshots"


def request(sandbox_id: str, *, body: models.CreateSnapshotRequest | None = None) -> Call[models.SnapshotInfo]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "create_snapshot", METHOD, PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)), _parse, json=to_wire(body)
    )


def _parse(response: httpx.Response) -> models.SnapshotInfo:
    return read_json(models.SnapshotInfo, response)


def sync_detailed(
    sandbox_id: str, *, client: Client, body: models.CreateSnapshotRequest | None = None
) -> Response[models.SnapshotInfo]:
    """Begin to take a snapshot of a sandbox."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: models.CreateSnapshotRequest | None = None) -> models.SnapshotInfo:
    """Begin to take a snapshot of a sandbox."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(
    sandbox_id: str, *, client: Client, body: models.CreateSnapshotRequest | None = None
) -> Response[models.SnapshotInfo]:
    """Begin to take a snapshot of a sandbox."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(
    sandbox_id: str, *, client: Client, body: models.CreateSnapshotRequest | None = None
) -> models.SnapshotInfo:
    """Begin to take a snapshot of a sandbox."""
    return result(await client.asend(request(sandbox_id, body=body)))
