"""A blocking TCP or TLS connection, for WebSockets. `aio_socket.py` is its twin, and describes each method."""

import selectors
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Self, TypeVar

from .tls import tls_context

T = TypeVar("T")
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class Connection:
    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        self._sock, self._lock = sock, threading.Lock()

    @classmethod
    def open(cls, host: str, port: int, secure: bool, timeout: float) -> Self:
        sock = socket.create_connection((host, port), timeout)
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        return cls(tls_context().wrap_socket(sock, server_hostname=host) if secure else sock)

    def _when_ready(self, event: int, timeout: float | None, step: Callable[[], T]) -> T:
        """OpenSSL allows one thread at a time on a connection, so waiting is done outside the lock."""
        while True:
            with _Selector() as selector:
                with self._lock:
                    with suppress(BlockingIOError, ssl.SSLWantReadError, ssl.SSLWantWriteError):
                        return step()
                    selector.register(self._sock, event)
                if not selector.select(timeout):
                    raise TimeoutError

    def receive(self, timeout: float | None = None) -> bytes:
        return self._when_ready(selectors.EVENT_READ, timeout, lambda: self._sock.recv(256 * 1024))

    def send(self, data: bytes, timeout: float) -> None:
        left = memoryview(data)
        while left:
            left = left[self._when_ready(selectors.EVENT_WRITE, timeout, lambda: self._sock.send(left)) :]  # noqa: B023

    def close(self) -> None:
        with self._lock, self._sock, suppress(OSError):
            self._sock.shutdown(socket.SHUT_RDWR)
