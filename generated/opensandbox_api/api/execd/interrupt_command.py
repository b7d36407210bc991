"""Stop a running command."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/command"


def request(*, id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("interrupt_command", METHOD, PATH, _parse, params=present({"id": id}))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, id: str) -> Response[None]:
    """Stop a running command."""
    return client.send(request(id=id))


def sync(*, client: Client, id: str) -> None:
    """Stop a running command."""
    return result(client.send(request(id=id)))


async def asyncio_detailed(*, client: Client, id: str) -> Response[None]:
    """Stop a running command."""
    return await client.asend(request(id=id))


async def asyncio(*, client: Client, id: str) -> None:
    """Stop a running command."""
    return result(await client.asend(request(id=id)))
