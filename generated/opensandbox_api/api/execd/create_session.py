"""Open a bash session, which keeps its directory and variables between runs."""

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
PATH = "/session"


def request(*, body: models.CreateSessionRequest | None = None) -> Call[models.CreateSessionResponse]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_session", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.CreateSessionResponse:
    return read_json(models.CreateSessionResponse, response)


def sync_detailed(
    *, client: Client, body: models.CreateSessionRequest | None = None
) -> Response[models.CreateSessionResponse]:
    """Open a bash session, which keeps its directory and variables between runs."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CreateSessionRequest | None = None) -> models.CreateSessionResponse:
    """Open a bash session, which keeps its directory and variables between runs."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.CreateSessionRequest | None = None
) -> Response[models.CreateSessionResponse]:
    """Open a bash session, which keeps its directory and variables between runs."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CreateSessionRequest | None = None) -> models.CreateSessionResponse:
    """Open a bash session, which keeps its directory and variables between runs."""
    return result(await client.asend(request(body=body)))
