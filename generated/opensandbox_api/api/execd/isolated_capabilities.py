"""Tell what isolation this sandbox can give."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/v1/isolated/capabilities"


def request() -> Call[models.IsolatedCapabilities]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("isolated_capabilities", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.IsolatedCapabilities:
    return read_json(models.IsolatedCapabilities, response)


def sync_detailed(*, client: Client) -> Response[models.IsolatedCapabilities]:
    """Tell what isolation this sandbox can give."""
    return client.send(request())


def sync(*, client: Client) -> models.IsolatedCapabilities:
    """Tell what isolation this sandbox can give."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.IsolatedCapabilities]:
    """Tell what isolation this sandbox can give."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.IsolatedCapabilities:
    """Tell what isolation this sandbox can give."""
    return result(await client.asend(request()))
