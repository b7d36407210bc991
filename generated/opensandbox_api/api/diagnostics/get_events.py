"""Read the runtime's events for a sandbox."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/sandboxes/{sandbox_id}/diagnostics/events"


def request(sandbox_id: str, *, scope: str) -> Call[models.DiagnosticContent]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "get_events",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)),
        _parse,
        params=present({"scope": scope}),
    )


def _parse(response: httpx.Response) -> models.DiagnosticContent:
    return read_json(models.DiagnosticContent, response)


def sync_detailed(sandbox_id: str, *, client: Client, scope: str) -> Response[models.DiagnosticContent]:
    """Read the runtime's events for a sandbox."""
    return client.send(request(sandbox_id, scope=scope))


def sync(sandbox_id: str, *, client: Client, scope: str) -> models.DiagnosticContent:
    """Read the runtime's events for a sandbox."""
    return result(client.send(request(sandbox_id, scope=scope)))


async def asyncio_detailed(sandbox_id: str, *, client: Client, scope: str) -> Response[models.DiagnosticContent]:
    """Read the runtime's events for a sandbox."""
    return await client.asend(request(sandbox_id, scope=scope))


async def asyncio(sandbox_id: str, *, client: Client, scope: str) -> models.DiagnosticContent:
    """Read the runtime's events for a sandbox."""
    return result(await client.asend(request(sandbox_id, scope=scope)))
