"""Start an interpreter that keeps its state between runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/code/context"


def request(*, body: models.CodeContextRequest) -> Call[models.CodeContext]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_context", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.CodeContext:
    return read_json(models.CodeContext, response)


def sync_detailed(*, client: Client, body: models.CodeContextRequest) -> Response[models.CodeContext]:
    """Start an interpreter that keeps its state between runs."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CodeContextRequest) -> models.CodeContext:
    """Start an interpreter that keeps its state between runs."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(*, client: Client, body: models.CodeContextRequest) -> Response[models.CodeContext]:
    """Start an interpreter that keeps its state between runs."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CodeContextRequest) -> models.CodeContext:
    """Start an interpreter that keeps its state between runs."""
    return result(await client.asend(request(body=body)))
