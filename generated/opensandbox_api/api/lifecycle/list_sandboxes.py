"""List one page of sandboxes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/sandboxes"


def request(
    *,
    state: list[str] | None = None,
    metadata: str | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> Call[models.PagedSandboxInfos]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "list_sandboxes",
        METHOD,
        PATH,
        _parse,
        params=present({"state": state, "metadata": metadata, "page": page, "pageSize": page_size}),
    )


def _parse(response: httpx.Response) -> models.PagedSandboxInfos:
    return read_json(models.PagedSandboxInfos, response)


def sync_detailed(
    *,
    client: Client,
    state: list[str] | None = None,
    metadata: str | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> Response[models.PagedSandboxInfos]:
    """List one page of sandboxes."""
    return client.send(request(state=state, metadata=metadata, page=page, page_size=page_size))


def sync(
    *,
    client: Client,
    state: list[str] | None = None,
    metadata: str | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> models.PagedSandboxInfos:
    """List one page of sandboxes."""
    return result(client.send(request(state=state, metadata=metadata, page=page, page_size=page_size)))


async def asyncio_detailed(
    *,
    client: Client,
    state: list[str] | None = None,
    metadata: str | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> Response[models.PagedSandboxInfos]:
    """List one page of sandboxes."""
    return await client.asend(request(state=state, metadata=metadata, page=page, page_size=page_size))


async def asyncio(
    *,
    client: Client,
    state: list[str] | None = None,
    metadata: str | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> models.PagedSandboxInfos:
    """List one page of sandboxes."""
    return result(await client.asend(request(state=state, metadata=metadata, page=page, page_size=page_size)))
