"""Set metadata keys, and remove those whose value is null."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "PATCH"
PATH = "/sandboxes/{sandbox_id}/metadata"


def request(sandbox_id: str, *, body: Mapping[str, str | None]) -> Call[models.SandboxInfo]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "patch_metadata", METHOD, PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)), _parse, json=to_wire(body)
    )


def _parse(response: httpx.Response) -> models.SandboxInfo:
    return read_json(models.SandboxInfo, response)


def sync_detailed(sandbox_id: str, *, client: Client, body: Mapping[str, str | None]) -> Response[models.SandboxInfo]:
    """Set metadata keys, and remove those whose value is null."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: Mapping[str, str | None]) -> models.SandboxInfo:
    """Set metadata keys, and remove those whose value is null."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(
    sandbox_id: str, *, client: Client, body: Mapping[str, str | None]
) -> Response[models.SandboxInfo]:
    """Set metadata keys, and remove those whose value is null."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(sandbox_id: str, *, client: Client, body: Mapping[str, str | None]) -> models.SandboxInfo:
    """Set metadata keys, and remove those whose value is null."""
    return result(await client.asend(request(sandbox_id, body=body)))
