"""One event loop's aiohttp session, taking httpx requests and giving httpx responses and errors."""

import asyncio
import weakref
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Callable
from time import monotonic
from typing import Any, Self

import aiohttp
import httpx
from aiohttp.http import HttpProcessingError
from yarl import URL

from . import BUSY_PIECES, GATHER, MAX_PARKED, STALL
from .aio import Worker
from .sockets import readable
from .tls import tls_context

_FAILURES = (aiohttp.ClientError, HttpProcessingError, OSError)


def _as_httpx(error: Exception) -> httpx.TransportError:
    if isinstance(error, aiohttp.ConnectionTimeoutError):
        return httpx.ConnectTimeout("timed out")
    if isinstance(error, aiohttp.ClientConnectorError):
        return httpx.ConnectError(str(error))
    if isinstance(error, TimeoutError):
        return httpx.ReadTimeout("the other side stayed silent")
    return (httpx.ReadError if isinstance(error, OSError) else httpx.RemoteProtocolError)(str(error))


class _Watch:
    """Limits the silence before an answer starts. aiohttp's own limit does not cover sending the body."""

    def __init__(self, timeout: asyncio.Timeout, seconds: float, on_stall: Callable[[], Any] | None) -> None:
        self._timeout, self._seconds, self._on_stall = timeout, seconds, on_stall
        self._give_up = monotonic() + seconds
        self._timer: asyncio.TimerHandle | None = None
        self.failure: Exception | None = None
        self._schedule()

    def _schedule(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(min(STALL, self._give_up - monotonic()), self._tick)

    def _tick(self) -> None:
        if monotonic() >= self._give_up:
            self._abort(None)
            return
        self._schedule()
        if self._on_stall:
            Worker(self._ask)

    async def _ask(self) -> None:
        try:
            await self._on_stall()  # type: ignore[misc]
        except Exception as e:
            self._abort(e)

    def _abort(self, failure: Exception | None) -> None:
        if self._timer:
            self.stop()
            self.failure = failure
            self._timeout.reschedule(0)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def feed(self, body: AsyncIterable[bytes]) -> AsyncIterator[bytes]:
        async for piece in body:
            self._give_up = monotonic() + self._seconds
            yield piece


class _Body(httpx.AsyncByteStream):
    def __init__(self, session: "Session", response: aiohttp.ClientResponse) -> None:
        self._session: Session | None = session
        self._response = response
        self.deadline: float | None = None
        self._pieces, self._caught_up = 0, False

    def __aiter__(self) -> Self:
        return self

    async def _gather(self) -> None:
        transport = self._response.connection and self._response.connection.transport
        if transport and not transport.is_closing() and transport.is_reading():
            transport.pause_reading()
            try:
                await asyncio.sleep(GATHER)
            finally:
                if not transport.is_closing():
                    transport.resume_reading()

    async def _read_until(self, deadline: float) -> bytes:
        try:
            async with asyncio.timeout(deadline - monotonic()):
                return await self._response.content.readany()
        except TimeoutError:  # a loop that was held up sees the data and the deadline at once
            if data := self._response.content.read_nowait():
                return data
            raise

    async def __anext__(self) -> bytes:
        if self._caught_up and self._pieces > BUSY_PIECES:
            await self._gather()
        try:
            data = await (self._read_until(self.deadline) if self.deadline else self._response.content.readany())
        except _FAILURES as e:
            raise _as_httpx(e) from e
        if not data:
            raise StopAsyncIteration
        self._pieces, self._caught_up = self._pieces + 1, len(data) < 32 * 1024 and data.endswith(b"\n\n")
        return data

    def park(self) -> None:
        """All that matters has been read: aiohttp takes the connection back when the server ends the stream."""
        if self._session and not self._response.closed and len(parked := self._session.parked) < MAX_PARKED:
            response = self._response

            def unpark() -> None:
                parked.discard(response)
                timer.cancel()
                response.close()

            parked.add(response)
            timer = asyncio.get_running_loop().call_later(STALL, unpark)
            response.content.on_eof(unpark)

    async def aclose(self) -> None:
        if self._session:
            session, self._session = self._session, None
            if self._response not in session.parked:
                self._response.close()
            await session.leave()


class _Connector(aiohttp.TCPConnector):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._used: weakref.WeakSet[object] = weakref.WeakSet()

    async def connect(self, *args: Any, **kwargs: Any) -> aiohttp.connector.Connection:
        """A busy loop may not have seen yet that the server hung up, and a command sent there could not be retried."""
        while True:
            connection = await super().connect(*args, **kwargs)
            protocol, transport = connection.protocol, connection.transport
            if protocol not in self._used or (transport and not readable(transport.get_extra_info("socket"))):
                self._used.add(protocol)
                return connection
            connection.close()

    def __del__(self, _warnings: Any = None) -> None:
        """A program that drops a handle and its loop without closing either gets no complaint on stderr."""


class Session:
    def __init__(self, max_connections: int | None, keepalive: float) -> None:
        self._connector = _Connector(limit=max_connections or 0, keepalive_timeout=keepalive)
        self._client = aiohttp.ClientSession(
            connector=self._connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            auto_decompress=False,
            read_bufsize=256 * 1024,
        )
        self._client._retry_connection = False  # the retry policy alone decides what is sent twice
        self.parked: set[aiohttp.ClientResponse] = set()
        self._lifetime = _lifetime(self._connector, self.parked)
        weakref.finalize(self, self._client.detach)  # or aiohttp complains of a handle that was never closed
        self._busy = 0
        self._closing = False
        self._has_tls = False

    async def start(self) -> None:
        await anext(self._lifetime)

    async def send(self, request: httpx.Request) -> httpx.Response:
        self._busy += 1
        try:
            response = await self._request(request)
        except BaseException:
            await self.leave()
            raise
        body = _Body(self, response)
        return httpx.Response(response.status, headers=response.raw_headers, stream=body, extensions={"native": body})

    async def _request(self, request: httpx.Request) -> aiohttp.ClientResponse:
        limits, secure = request.extensions.get("timeout", {}), request.url.scheme == "https"
        if secure and not self._has_tls:
            await asyncio.to_thread(tls_context)
            self._has_tls = True
        # A little later than the limit on connecting, which must win: it tells that nothing was sent.
        silence = (limits.get("read") or float("inf")) + 0.05
        try:
            async with asyncio.timeout(None) as timeout:
                watch = _Watch(timeout, silence, request.extensions.get("on_stall"))
                body = request.read() if isinstance(request.stream, httpx.ByteStream) else watch.feed(request.stream)  # type: ignore[arg-type]
                try:
                    return await self._client.request(
                        request.method,
                        URL(str(request.url), encoded=True),
                        headers=[(name.decode(), value.decode()) for name, value in request.headers.raw],
                        data=body or None,
                        allow_redirects=False,
                        ssl=tls_context() if secure else True,
                        timeout=aiohttp.ClientTimeout(connect=limits.get("connect"), sock_read=limits.get("read")),
                    )
                finally:
                    watch.stop()
        except _FAILURES as e:
            if watch.failure:
                raise watch.failure from watch.failure.__cause__
            raise _as_httpx(e) from e

    async def leave(self) -> None:
        self._busy -= 1
        if self._closing:
            await self.close()

    async def close(self) -> None:
        """Close now, or when the last call in flight has ended."""
        self._closing = True
        if not self._busy:
            await self._lifetime.aclose()


async def _lifetime(connector: aiohttp.TCPConnector, parked: set[aiohttp.ClientResponse]) -> AsyncGenerator[None, None]:
    """asyncio closes a suspended generator when it is dropped, or when its loop shuts down: that closes the pool."""
    try:
        yield
    finally:
        while parked:
            parked.pop().close()
        await connector.close()
