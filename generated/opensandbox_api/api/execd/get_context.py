"""Describe a context."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/code/contexts/{context_id}"


def request(context_id: str) -> Call[models.CodeContext]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_context", METHOD, PATH.format(context_id=segment("context_id", context_id)), _parse)


def _parse(response: httpx.Response) -> models.CodeContext:
    return read_json(models.CodeContext, response)


def sync_detailed(context_id: str, *, client: Client) -> Response[models.CodeContext]:
    """Describe a context."""
    return client.send(request(context_id))


def sync(context_id: str, *, client: Client) -> models.CodeContext:
    """Describe a context."""
    return result(client.send(request(context_id)))


async def asyncio_detailed(context_id: str, *, client: Client) -> Response[models.CodeContext]:
    """Describe a context."""
    return await client.asend(request(context_id))


async def asyncio(context_id: str, *, client: Client) -> models.CodeContext:
    """Describe a context."""
    return result(await client.asend(request(context_id)))
