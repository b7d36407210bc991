"""Write files, making their directories as needed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ... import models
from ..._calls import form, read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/v1/filesystem/{uid}/{gid}/files/upload"


def request(uid: int, gid: int, *, body: Sequence[models.FileUpload] | None = None) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "identity_upload_files",
        METHOD,
        PATH.format(uid=segment("uid", uid), gid=segment("gid", gid)),
        _parse,
        files=form(body),
    )


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(
    uid: int, gid: int, *, client: Client, body: Sequence[models.FileUpload] | None = None
) -> Response[None]:
    """Write files, making their directories as needed."""
    return client.send(request(uid, gid, body=body))


def sync(uid: int, gid: int, *, client: Client, body: Sequence[models.FileUpload] | None = None) -> None:
    """Write files, making their directories as needed."""
    return result(client.send(request(uid, gid, body=body)))


async def asyncio_detailed(
    uid: int, gid: int, *, client: Client, body: Sequence[models.FileUpload] | None = None
) -> Response[None]:
    """Write files, making their directories as needed."""
    return await client.asend(request(uid, gid, body=body))


async def asyncio(uid: int, gid: int, *, client: Client, body: Sequence[models.FileUpload] | None = None) -> None:
    """Write files, making their directories as needed."""
    return result(await client.asend(request(uid, gid, body=body)))
