"""List the contexts of a language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/code/contexts"


def request(*, language: str) -> Call[list[models.CodeContext]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("list_contexts", METHOD, PATH, _parse, params=present({"language": language}))


def _parse(response: httpx.Response) -> list[models.CodeContext]:
    return read_json(list[models.CodeContext], response)


def sync_detailed(*, client: Client, language: str) -> Response[list[models.CodeContext]]:
    """List the contexts of a language."""
    return client.send(request(language=language))


def sync(*, client: Client, language: str) -> list[models.CodeContext]:
    """List the contexts of a language."""
    return result(client.send(request(language=language)))


async def asyncio_detailed(*, client: Client, language: str) -> Response[list[models.CodeContext]]:
    """List the contexts of a language."""
    return await client.asend(request(language=language))


async def asyncio(*, client: Client, language: str) -> list[models.CodeContext]:
    """List the contexts of a language."""
    return result(await client.asend(request(language=language)))
