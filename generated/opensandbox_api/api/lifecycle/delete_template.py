"""Remove a template."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "DELETE"
PATH = "/templates/{template_id}"


def request(template_id: str) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("delete_template", METHOD, PATH.format(template_id=segment("template_id", template_id)), _parse)


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(template_id: str, *, client: Client) -> Response[None]:
    """Remove a template."""
    return client.send(request(template_id))


def sync(template_id: str, *, client: Client) -> None:
    """Remove a template."""
    return result(client.send(request(template_id)))


async def asyncio_detailed(template_id: str, *, client: Client) -> Response[None]:
    """Remove a template."""
    return await client.asend(request(template_id))


async def asyncio(template_id: str, *, client: Client) -> None:
    """Remove a template."""
    return result(await client.asend(request(template_id)))
