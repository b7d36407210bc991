"""Fetch an overlay's changes, where `diff_supported` is true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/session/{session_id}/diff"


def request(session_id: str) -> Call[bytes]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("diff_isolated_session", METHOD, PATH.format(session_id=segment("session_id", session_id)), _parse)


def _parse(response: httpx.Response) -> bytes:
    return response.content


def sync_detailed(session_id: str, *, client: Client) -> Response[bytes]:
    """Fetch an overlay's changes, where `diff_supported` is true."""
    return client.send(request(session_id))


def sync(session_id: str, *, client: Client) -> bytes:
    """Fetch an overlay's changes, where `diff_supported` is true."""
    return result(client.send(request(session_id)))


async def asyncio_detailed(session_id: str, *, client: Client) -> Response[bytes]:
    """Fetch an overlay's changes, where `diff_supported` is true."""
    return await client.asend(request(session_id))


async def asyncio(session_id: str, *, client: Client) -> bytes:
    """Fetch an overlay's changes, where `diff_supported` is true."""
    return result(await client.asend(request(session_id)))
