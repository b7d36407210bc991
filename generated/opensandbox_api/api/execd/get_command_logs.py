"""Read a background command's output from a cursor on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_text, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/command/{id}/logs"


def request(id: str, *, cursor: int | None = None) -> Call[str]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "get_command_logs", METHOD, PATH.format(id=segment("id", id)), _parse, params=present({"cursor": cursor})
    )


def _parse(response: httpx.Response) -> str:
    return read_text(response)


def sync_detailed(id: str, *, client: Client, cursor: int | None = None) -> Response[str]:
    """Read a background command's output from a cursor on."""
    return client.send(request(id, cursor=cursor))


def sync(id: str, *, client: Client, cursor: int | None = None) -> str:
    """Read a background command's output from a cursor on."""
    return result(client.send(request(id, cursor=cursor)))


async def asyncio_detailed(id: str, *, client: Client, cursor: int | None = None) -> Response[str]:
    """Read a background command's output from a cursor on."""
    return await client.asend(request(id, cursor=cursor))


async def asyncio(id: str, *, client: Client, cursor: int | None = None) -> str:
    """Read a background command's output from a cursor on."""
    return result(await client.asend(request(id, cursor=cursor)))
