"""List one page of snapshots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/snapshots"


def request(
    *,
    sandbox_id: str | None = None,
    name: str | None = None,
    state: list[str] | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> Call[models.PagedSnapshotInfos]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "list_snapshots",
        METHOD,
        PATH,
        _parse,
        params=present({"sandboxId": sandbox_id, "name": name, "state": state, "page": page, "pageSize": page_size}),
    )


def _parse(response: httpx.Response) -> models.PagedSnapshotInfos:
    return read_json(models.PagedSnapshotInfos, response)


def sync_detailed(
    *,
    client: Client,
    sandbox_id: str | None = None,
    name: str | None = None,
    state: list[str] | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> Response[models.PagedSnapshotInfos]:
    """List one page of snapshots."""
    return client.send(request(sandbox_id=sandbox_id, name=name, state=state, page=page, page_size=page_size))


def sync(
    *,
    client: Client,
    sandbox_id: str | None = None,
    name: str | None = None,
    state: list[str] | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> models.PagedSnapshotInfos:
    """List one page of snapshots."""
    return result(client.send(request(sandbox_id=sandbox_id, name=name, state=state, page=page, page_size=page_size)))


async def asyncio_detailed(
    *,
    client: Client,
    sandbox_id: str | None = None,
    name: str | None = None,
    state: list[str] | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> Response[models.PagedSnapshotInfos]:
    """List one page of snapshots."""
    return await client.asend(request(sandbox_id=sandbox_id, name=name, state=state, page=page, page_size=page_size))


async def asyncio(
    *,
    client: Client,
    sandbox_id: str | None = None,
    name: str | None = None,
    state: list[str] | None = None,
    page: int | None = None,
    page_size: int | None = None,
) -> models.PagedSnapshotInfos:
    """List one page of snapshots."""
    return result(
        await client.asend(request(sandbox_id=sandbox_id, name=name, state=state, page=page, page_size=page_size))
    )
