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
PATH = "/v1/isolated/session/{session_id}/files/upload"


def request(session_id: str, *, body: Sequence[models.FileUpload] | None = None) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "isolated_upload_files",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        files=form(body),
    )


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(
    session_id: str, *, client: Client, body: Sequence[models.FileUpload] | None = None
) -> Response[None]:
    """Write files, making their directories as needed."""
    return client.send(request(session_id, body=body))


def sync(session_id: str, *, client: Client, body: Sequence[models.FileUpload] | None = None) -> None:
    """Write files, making their directories as needed."""
    return result(client.send(request(session_id, body=body)))


async def asyncio_detailed(
    session_id: str, *, client: Client, body: Sequence[models.FileUpload] | None = None
) -> Response[None]:
    """Write files, making their directories as needed."""
    return await client.asend(request(session_id, body=body))


async def asyncio(session_id: str, *, client: Client, body: Sequence[models.FileUpload] | None = None) -> None:
    """Write files, making their directories as needed."""
    return result(await client.asend(request(session_id, body=body)))
