"""Begin to build a template from an image."""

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
PATH = "/templates"


def request(*, body: models.CreateTemplateRequest) -> Call[models.TemplateInfo]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_template", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.TemplateInfo:
    return read_json(models.TemplateInfo, response)


def sync_detailed(*, client: Client, body: models.CreateTemplateRequest) -> Response[models.TemplateInfo]:
    """Begin to build a template from an image."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CreateTemplateRequest) -> models.TemplateInfo:
    """Begin to build a template from an image."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(*, client: Client, body: models.CreateTemplateRequest) -> Response[models.TemplateInfo]:
    """Begin to build a template from an image."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CreateTemplateRequest) -> models.TemplateInfo:
    """Begin to build a template from an image."""
    return result(await client.asend(request(body=body)))
