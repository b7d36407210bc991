"""End every context of a language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/code/contexts"


def request(*, language: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_contexts", METHOD, PATH, _parse, params=present({"language": language}))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, language: str) -> Response[None]:
    """End every context of a language."""
    return client.send(request(language=language))


def sync(*, client: Client, language: str) -> None:
    """End every context of a language."""
    return result(client.send(request(language=language)))


async def asyncio_detailed(*, client: Client, language: str) -> Response[None]:
    """End every context of a language."""
    return await client.asend(request(language=language))


async def asyncio(*, client: Client, language: str) -> None:
    """End every context of a language."""
    return result(await client.asend(request(language=language)))
