"""Replace a text wherever it occurs in each file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ... import models
from ..._calls import present, read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/v1/isolated/session/{session_id}/files/replace"


def request(
    session_id: str, *, verbose: bool | None = None, body: Mapping[str, models.ReplaceItem]
) -> Call[dict[str, models.ReplaceResult]]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "isolated_replace_content",
        METHOD,
        PATH.format(session_id=segment("session_id", session_id)),
        _parse,
        params=present({"verbose": verbose}),
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> dict[str, models.ReplaceResult]:
    return read_json(dict[str, models.ReplaceResult], response) if response.content else {}


def sync_detailed(
    session_id: str, *, client: Client, verbose: bool | None = None, body: Mapping[str, models.ReplaceItem]
) -> Response[dict[str, models.ReplaceResult]]:
    """Replace a text wherever it occurs in each file."""
    return client.send(request(session_id, verbose=verbose, body=body))


def sync(
    session_id: str, *, client: Client, verbose: bool | None = None, body: Mapping[str, models.ReplaceItem]
) -> dict[str, models.ReplaceResult]:
    """Replace a text wherever it occurs in each file."""
    return result(client.send(request(session_id, verbose=verbose, body=body)))


async def asyncio_detailed(
    session_id: str, *, client: Client, verbose: bool | None = None, body: Mapping[str, models.ReplaceItem]
) -> Response[dict[str, models.ReplaceResult]]:
    """Replace a text wherever it occurs in each file."""
    return await client.asend(request(session_id, verbose=verbose, body=body))


async def asyncio(
    session_id: str, *, client: Client, verbose: bool | None = None, body: Mapping[str, models.ReplaceItem]
) -> dict[str, models.ReplaceResult]:
    """Replace a text wherever it occurs in each file."""
    return result(await client.asend(request(session_id, verbose=verbose, body=body)))
