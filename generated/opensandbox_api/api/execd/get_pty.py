"""Tell whether the process runs, and how much it has written."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/pty/{id}"


def request(id: str) -> Call[models.PtyStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_pty", METHOD, PATH.format(id=segment("id", id)), _parse)


def _parse(response: httpx.Response) -> models.PtyStatus:
    return read_json(models.PtyStatus, response)


def sync_detailed(id: str, *, client: Client) -> Response[models.PtyStatus]:
    """Tell whether the process runs, and how much it has written."""
    return client.send(request(id))


def sync(id: str, *, client: Client) -> models.PtyStatus:
    """Tell whether the process runs, and how much it has written."""
    return result(client.send(request(id)))


async def asyncio_detailed(id: str, *, client: Client) -> Response[models.PtyStatus]:
    """Tell whether the process runs, and how much it has written."""
    return await client.asend(request(id))


async def asyncio(id: str, *, client: Client) -> models.PtyStatus:
    """Tell whether the process runs, and how much it has written."""
    return result(await client.asend(request(id)))
