"""Find the address at which a port of a sandbox can be reached."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/sandboxes/{sandbox_id}/endpoints/{port}"


def request(
    sandbox_id: str, port: int, *, use_server_proxy: bool | None = None, expires: str | None = None
) -> Call[models.SandboxEndpoint]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "get_endpoint",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id), port=segment("port", port)),
        _parse,
        params=present({"use_server_proxy": use_server_proxy, "expires": expires}),
    )


def _parse(response: httpx.Response) -> models.SandboxEndpoint:
    parsed = read_json(models.SandboxEndpoint, response)
    parsed.origin = response.headers.get("OPEN-SANDBOX-ORIGIN") or None
    return parsed


def sync_detailed(
    sandbox_id: str, port: int, *, client: Client, use_server_proxy: bool | None = None, expires: str | None = None
) -> Response[models.SandboxEndpoint]:
    """Find the address at which a port of a sandbox can be reached."""
    return client.send(request(sandbox_id, port, use_server_proxy=use_server_proxy, expires=expires))


def sync(
    sandbox_id: str, port: int, *, client: Client, use_server_proxy: bool | None = None, expires: str | None = None
) -> models.SandboxEndpoint:
    """Find the address at which a port of a sandbox can be reached."""
    return result(client.send(request(sandbox_id, port, use_server_proxy=use_server_proxy, expires=expires)))


async def asyncio_detailed(
    sandbox_id: str, port: int, *, client: Client, use_server_proxy: bool | None = None, expires: str | None = None
) -> Response[models.SandboxEndpoint]:
    """Find the address at which a port of a sandbox can be reached."""
    return await client.asend(request(sandbox_id, port, use_server_proxy=use_server_proxy, expires=expires))


async def asyncio(
    sandbox_id: str, port: int, *, client: Client, use_server_proxy: bool | None = None, expires: str | None = None
) -> models.SandboxEndpoint:
    """Find the address at which a port of a sandbox can be reached."""
    return result(await client.asend(request(sandbox_id, port, use_server_proxy=use_server_proxy, expires=expires)))
