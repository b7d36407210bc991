"""Stop running code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/code"


def request(*, id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("interrupt_code", METHOD, PATH, _parse, params=present({"id": id}))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, id: str) -> Response[None]:
    """Stop running code."""
    return client.send(request(id=id))


def sync(*, client: Client, id: str) -> None:
    """Stop running code."""
    return result(client.send(request(id=id)))


async def asyncio_detailed(*, client: Client, id: str) -> Response[None]:
    """Stop running code."""
    return await client.asend(request(id=id))


async def asyncio(*, client: Client, id: str) -> None:
    """Stop running code."""
    return result(await client.asend(request(id=id)))
