"""Remove the vault and all that it holds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/credential-vault"


def request() -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_vault", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client) -> Response[None]:
    """Remove the vault and all that it holds."""
    return client.send(request())


def sync(*, client: Client) -> None:
    """Remove the vault and all that it holds."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[None]:
    """Remove the vault and all that it holds."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> None:
    """Remove the vault and all that it holds."""
    return result(await client.asend(request()))
