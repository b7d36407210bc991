"""Attach a WebSocket, starting the process if it does not run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._calls import present, read_nothing, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/pty/{id}/ws"


def request(
    id: str, *, pty: int | None = None, since: int | None = None, takeover: int | None = None, mode: str | None = None
) -> Call[None]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "attach_pty",
        METHOD,
        PATH.format(id=segment("id", id)),
        _parse,
        params=present({"pty": pty, "since": since, "takeover": takeover, "mode": mode}),
    )


def _parse(response: httpx.Response) -> None:
    return read_nothing(response)


def sync_detailed(
    id: str,
    *,
    client: Client,
    pty: int | None = None,
    since: int | None = None,
    takeover: int | None = None,
    mode: str | None = None,
) -> Response[None]:
    """Attach a WebSocket, starting the process if it does not run."""
    return client.send(request(id, pty=pty, since=since, takeover=takeover, mode=mode))


def sync(
    id: str,
    *,
    client: Client,
    pty: int | None = None,
    since: int | None = None,
    takeover: int | None = None,
    mode: str | None = None,
) -> None:
    """Attach a WebSocket, starting the process if it does not run."""
    return result(client.send(request(id, pty=pty, since=since, takeover=takeover, mode=mode)))


async def asyncio_detailed(
    id: str,
    *,
    client: Client,
    pty: int | None = None,
    since: int | None = None,
    takeover: int | None = None,
    mode: str | None = None,
) -> Response[None]:
    """Attach a WebSocket, starting the process if it does not run."""
    return await client.asend(request(id, pty=pty, since=since, takeover=takeover, mode=mode))


async def asyncio(
    id: str,
    *,
    client: Client,
    pty: int | None = None,
    since: int | None = None,
    takeover: int | None = None,
    mode: str | None = None,
) -> None:
    """Attach a WebSocket, starting the process if it does not run."""
    return result(await client.asend(request(id, pty=pty, since=since, takeover=takeover, mode=mode)))
