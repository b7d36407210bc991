"""List one page of templates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/templates"


def request(
    *, metadata: str | None = None, page: int | None = None, page_size: int | None = None
) -> Call[models.PagedTemplateInfos]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "list_templates",
        METHOD,
        PATH,
        _parse,
        params=present({"metadata": metadata, "page": page, "pageSize": page_size}),
    )


def _parse(response: httpx.Response) -> models.PagedTemplateInfos:
    return read_json(models.PagedTemplateInfos, response)


def sync_detailed(
    *, client: Client, metadata: str | None = None, page: int | None = None, page_size: int | None = None
) -> Response[models.PagedTemplateInfos]:
    """List one page of templates."""
    return client.send(request(metadata=metadata, page=page, page_size=page_size))


def sync(
    *, client: Client, metadata: str | None = None, page: int | None = None, page_size: int | None = None
) -> models.PagedTemplateInfos:
    """List one page of templates."""
    return result(client.send(request(metadata=metadata, page=page, page_size=page_size)))


async def asyncio_detailed(
    *, client: Client, metadata: str | None = None, page: int | None = None, page_size: int | None = None
) -> Response[models.PagedTemplateInfos]:
    """List one page of templates."""
    return await client.asend(request(metadata=metadata, page=page, page_size=page_size))


async def asyncio(
    *, client: Client, metadata: str | None = None, page: int | None = None, page_size: int | None = None
) -> models.PagedTemplateInfos:
    """List one page of templates."""
    return result(await client.asend(request(metadata=metadata, page=page, page_size=page_size)))
