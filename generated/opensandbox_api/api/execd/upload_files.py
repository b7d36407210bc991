"""Write files, making their directories as needed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import models
from ..._calls import form, read_nothing
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/files/upload"


def request(*, body: Sequence[models.FileUpload] | None = None) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("upload_files", METHOD, PATH, _parse, files=form(body))


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(*, client: Client, body: Sequence[models.FileUpload] | None = None) -> Response[None]:
    """Write files, making their directories as needed."""
    return client.send(request(body=body))


def sync(*, client: Client, body: Sequence[models.FileUpload] | None = None) -> None:
    """Write files, making their directories as needed."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(*, client: Client, body: Sequence[models.FileUpload] | None = None) -> Response[None]:
    """Write files, making their directories as needed."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: Sequence[models.FileUpload] | None = None) -> None:
    """Write files, making their directories as needed."""
    return result(await client.asend(request(body=body)))
