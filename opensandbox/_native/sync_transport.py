"""The default blocking transport: the standard library's HTTP client behind httpx's interface.

It needs no import beyond httpx's own, and reads in large pieces where httpcore takes 64 KiB through a Python parser.
"""

import http.client
import os
import socket
import threading
import weakref
from contextlib import suppress
from time import monotonic, sleep
from typing import Self

import httpx

from . import BUSY_PIECES, GATHER, KEEPALIVE, MAX_PARKED, STALL
from .sockets import readable
from .tls import tls_context

_Origin = tuple[str, str, int | None]
_FAILURES = (OSError, http.client.HTTPException)


def _readable(connection: http.client.HTTPConnection, timeout: float = 0) -> bool:
    recorded = hasattr(connection, "real_connection")  # vcrpy's stand-in sends only when it is asked for the answer
    return recorded or readable(connection.sock, timeout)


def _as_httpx(error: Exception) -> httpx.TransportError:
    if isinstance(error, TimeoutError):
        return httpx.ReadTimeout("the other side stayed silent")
    return (httpx.RemoteProtocolError if isinstance(error, http.client.HTTPException) else httpx.ReadError)(repr(error))


class _Exchange(httpx.SyncByteStream):
    """One request on one connection, and then the body of its answer."""

    response: http.client.HTTPResponse

    def __init__(self, transport: "Transport", origin: _Origin, connection: http.client.HTTPConnection) -> None:
        self.transport: Transport | None = transport
        self.origin, self.connection = origin, connection
        self.ended = self.in_events = False
        self.pieces = 0
        self.deadline: float | None = None
        self.idle_since = 0.0

    def send(self, request: httpx.Request) -> httpx.Response:
        connection, limits = self.connection, request.extensions.get("timeout", {})
        self.timeout: float | None = limits.get("read")
        if connection.sock is None:
            connection.timeout = limits.get("connect")
            try:
                connection.connect()
            except OSError as e:
                raise (httpx.ConnectTimeout if isinstance(e, TimeoutError) else httpx.ConnectError)(str(e)) from e
        self.sock = connection.sock
        self._wait_at_most(self.timeout)
        body = request.read() if isinstance(request.stream, httpx.ByteStream) else iter(request.stream)  # type: ignore[arg-type]
        try:
            # A server that refuses a large body may answer and hang up before all of it is sent.
            with suppress(BrokenPipeError, ConnectionResetError):
                connection.request(
                    request.method,
                    request.url.raw_path.decode(),
                    body or None,
                    {name.decode(): value.decode("latin-1") for name, value in request.headers.raw},
                    encode_chunked="transfer-encoding" in request.headers,
                )
            if (on_stall := request.extensions.get("on_stall")) and self.timeout:
                give_up = monotonic() + self.timeout
                while not _readable(connection, min(STALL, give_up - monotonic())):
                    if monotonic() >= give_up:
                        raise TimeoutError
                    on_stall()
            self.response = response = connection.getresponse()
        except _FAILURES as e:
            raise _as_httpx(e) from e
        headers = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in response.getheaders()]
        return httpx.Response(response.status, headers=headers, stream=self, extensions={"native": self})

    def _wait_at_most(self, seconds: float | None) -> None:
        if self.sock is not None:
            self.sock.settimeout(seconds)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> bytes:
        try:
            if self.deadline and not self.response.isclosed() and self.timeout:
                self._wait_at_most(max(min(self.timeout, self.deadline - monotonic()), 0.001))
            self.pieces += 1
            if self.in_events and self.pieces > BUSY_PIECES and not _readable(self.connection):
                sleep(GATHER)
            # execd sends each event as a chunk, and read1 gives one at a time: take all that have arrived whole.
            events = self.response.fp.peek().count(b"\n\n\r\n") if self.in_events else 0
            if data := b"".join(map(self.response.read1, [256 * 1024] * (events or 1))):
                self.in_events = data.endswith(b"\n\n") and self.response.fp is not None and self.response.chunked
                return data
            if isinstance(missing := self.response.length, int) and missing:  # vcrpy leaves the header's text there
                raise http.client.IncompleteRead(b"", missing)
        except _FAILURES as e:
            raise _as_httpx(e) from e
        self.response.close()
        self.ended = True
        raise StopIteration

    def park(self) -> None:
        """All that matters has been read: keep the connection for when the server ends the stream."""
        if self.transport and isinstance(self.connection.sock, socket.socket):
            transport, self.transport = self.transport, None
            transport._put(self)

    def has_end_arrived(self) -> bool:
        if self.ended:
            return True
        self._wait_at_most(0)
        with suppress(OSError):  # the response's own peek would take a chunk that has not come yet for the end
            return self.response.isclosed() or _readable(self.connection) or b"0\r\n\r\n" in self.response.fp.peek()
        return False

    def is_reusable(self) -> bool:
        with suppress(httpx.TransportError):
            self.deadline = None
            self._wait_at_most(0)
            for _ in self if not self.ended else ():
                pass
        return self.ended and not _readable(self.connection)

    def drop(self) -> None:
        self.connection.close()
        if hasattr(self, "response"):
            self.response.close()

    def close(self) -> None:
        if self.transport:
            transport, self.transport = self.transport, None
            transport._put(self, keep=self.ended and self.connection.sock is not None)


class Transport(httpx.BaseTransport):
    """Keeps idle connections for any number of servers. It can be used again after `close`, and after a fork."""

    def __init__(self, max_connections: int | None = None, max_idle: int = 100, keepalive: float = KEEPALIVE) -> None:
        self._max_connections, self._max_idle, self._keepalive = max_connections, max_idle, keepalive
        self._idle: list[_Exchange] = []
        self._reset()
        weakref.finalize(self, _drop_all, self._idle)
        _transports.add(self)

    def _reset(self) -> None:
        self._lock = threading.RLock()
        self._slots = threading.Semaphore(self._max_connections) if self._max_connections else None
        _drop_all(self._idle)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        origin = (request.url.scheme, request.url.raw_host.decode(), request.url.port)
        if self._slots and not self._slots.acquire(timeout=request.extensions.get("timeout", {}).get("pool")):
            raise httpx.PoolTimeout("all connections are busy")
        exchange = None
        try:
            exchange = _Exchange(self, origin, self._take(origin))
            return exchange.send(request)
        except BaseException:
            if exchange:
                exchange.close()
            elif self._slots:
                self._slots.release()
            raise

    def _take(self, origin: _Origin) -> http.client.HTTPConnection:
        with self._lock:
            while self._idle and self._idle[0].idle_since < monotonic() - self._keepalive:
                self._idle.pop(0).drop()
            for exchange in self._idle[::-1]:
                if exchange.origin == origin and exchange.has_end_arrived():
                    self._idle.remove(exchange)
                    reusable = False
                    try:
                        if reusable := exchange.is_reusable():
                            return exchange.connection
                    finally:  # the check reads, so Ctrl-C can land in it
                        if not reusable:
                            exchange.drop()
        scheme, host, port = origin
        if scheme == "https":
            return http.client.HTTPSConnection(host, port or 443, context=tls_context())
        return http.client.HTTPConnection(host, port or 80)

    def _put(self, exchange: _Exchange, keep: bool = True) -> None:
        with self._lock:
            if keep and (exchange.ended or sum(not idle.ended for idle in self._idle) < MAX_PARKED):
                exchange.idle_since = monotonic()
                self._idle.append(exchange)
            else:
                exchange.drop()
            if len(self._idle) > self._max_idle:
                self._idle.pop(0).drop()
        if self._slots:
            self._slots.release()

    def close(self) -> None:
        with self._lock:
            _drop_all(self._idle)


def _drop_all(exchanges: list[_Exchange]) -> None:
    while exchanges:
        exchanges.pop().drop()


def _leave_connections_to_parent() -> None:
    for transport in _transports:
        transport._reset()


_transports: weakref.WeakSet[Transport] = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_leave_connections_to_parent)
