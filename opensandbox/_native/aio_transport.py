"""The default asyncio transport: aiohttp behind httpx's interface.

httpx's own async pool slows down as calls in flight grow. aiohttp takes long to import, so that is done on first
use, off the event loop.
"""

import asyncio
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

import httpx

from . import KEEPALIVE

if TYPE_CHECKING:
    from .aiohttp_session import Session


@cache
def _load() -> Any:
    return import_module(".aiohttp_session", __package__)


class Transport(httpx.AsyncBaseTransport):
    """Keeps a connection pool for each event loop that uses it. It can be used again after `aclose`."""

    def __init__(self, max_connections: int | None = None, max_idle: int = 100, keepalive: float = KEEPALIVE) -> None:
        self._max_connections, self._keepalive = max_connections, keepalive  # aiohttp has no limit like max_idle
        self._sessions: dict[asyncio.AbstractEventLoop, Session] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        loop = asyncio.get_running_loop()
        if not _load.cache_info().currsize:
            await asyncio.to_thread(_load)
        session = self._sessions.get(loop)
        if session is None:
            for other in list(self._sessions):
                if other.is_closed():
                    self._sessions.pop(other, None)
            session = self._sessions[loop] = _load().Session(self._max_connections, self._keepalive)
            await session.start()
        return await session.send(request)

    async def aclose(self) -> None:
        if session := self._sessions.pop(asyncio.get_running_loop(), None):
            await session.close()
