"""End an isolated session."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/v1/isolated/session/{session_id}"


def request(session_id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_isolated_session", METHOD, PATH.format(session_id=segment("session_id", session_id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(session_id: str, *, client: Client) -> Response[None]:
    """End an isolated session."""
    return client.send(request(session_id))


def sync(session_id: str, *, client: Client) -> None:
    """End an isolated session."""
    return result(client.send(request(session_id)))


async def asyncio_detailed(session_id: str, *, client: Client) -> Response[None]:
    """End an isolated session."""
    return await client.asend(request(session_id))


async def asyncio(session_id: str, *, client: Client) -> None:
    """End an isolated session."""
    return result(await client.asend(request(session_id)))
