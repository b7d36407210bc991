"""Tell whether a command still runs, and how it ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/command/status/{id}"


def request(id: str) -> Call[models.CommandStatus]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_command_status", METHOD, PATH.format(id=segment("id", id)), _parse)


def _parse(response: httpx.Response) -> models.CommandStatus:
    return read_json(models.CommandStatus, response)


def sync_detailed(id: str, *, client: Client) -> Response[models.CommandStatus]:
    """Tell whether a command still runs, and how it ended."""
    return client.send(request(id))


def sync(id: str, *, client: Client) -> models.CommandStatus:
    """Tell whether a command still runs, and how it ended."""
    return result(client.send(request(id)))


async def asyncio_detailed(id: str, *, client: Client) -> Response[models.CommandStatus]:
    """Tell whether a command still runs, and how it ended."""
    return await client.asend(request(id))


async def asyncio(id: str, *, client: Client) -> models.CommandStatus:
    """Tell whether a command still runs, and how it ended."""
    return result(await client.asend(request(id)))
