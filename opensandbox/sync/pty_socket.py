# Generated from opensandbox/aio/pty_socket.py by `make generate`. Do not edit.
"""A WebSocket to execd, on the I/O-free core of `websockets`: no proxy, no redirect and no log of headers."""

import logging
import threading
from collections import deque
from functools import cache
from importlib import import_module
from time import monotonic
from typing import TYPE_CHECKING, Any

import httpx

from opensandbox._core import wire
from opensandbox._native import STALL
from opensandbox._native.sync import Lock, to_thread
from opensandbox._native.sync_socket import Connection
from opensandbox.exceptions import ErrorKind, SandboxConnectionException, SandboxException
from opensandbox_api.types import Call

from .link import PortSync
from .run import silence_limit

if TYPE_CHECKING:
    from websockets.client import ClientProtocol

_SILENT = logging.Logger("websockets", logging.CRITICAL)
_CONTINUATION, _TEXT, _BINARY = 0, 1, 2
_LARGEST_MESSAGE = 2 * 1024 * 1024
_NOT_FOR_AN_UPGRADE = ("accept", "accept-encoding", "connection")


@cache
def _library() -> Any:
    return import_module("websockets.client"), import_module("websockets.uri")


class PtySocketSync:
    """One caller may receive while others send. After `open`, failures are OSErrors."""

    _protocol: "ClientProtocol"

    def __init__(self, execd: PortSync) -> None:
        self._execd, self._patience = execd, silence_limit(execd)
        self._connection: Connection | None = None
        self._origin = ""
        self._state, self.sending = threading.Lock(), Lock()
        self._unsent: deque[bytes] = deque()
        self._events: list[Any] = []
        self._opcode, self._message = _BINARY, b""

    def connect(self, target: wire.Target, timeout: float) -> None:
        if self._origin != target.origin:
            self.close()
            url = httpx.URL(target.origin)
            secure = url.scheme == "https"
            self._connection = Connection.open(url.host, url.port or (443 if secure else 80), secure, timeout)
            self._origin = target.origin

    def open(self, call: Call[None]) -> None:
        target = self._execd.target()
        try:
            self._shake_hands(call, target)
        except Exception as e:
            self._execd.link.verify()
            if isinstance(e, SandboxException):
                raise e.but(operation=call.operation, kind=ErrorKind.ATTACH_FAILED)  # noqa: B904
            error = SandboxConnectionException(f"No WebSocket to {target.origin}: {e!r}", e, is_retryable=True)
            raise error.but(operation=call.operation, kind=ErrorKind.ATTACH_FAILED) from e

    def _shake_hands(self, call: Call[None], target: wire.Target) -> None:
        client, uris = _library() if _library.cache_info().currsize else to_thread(_library)
        uri = uris.parse_uri("ws" + wire.url_of(call, target).removeprefix("http"))
        self._protocol = protocol = client.ClientProtocol(uri, max_size=_LARGEST_MESSAGE, logger=_SILENT)
        request = protocol.connect()
        for name, value in target.headers.items():
            if name not in _NOT_FOR_AN_UPGRADE:
                request.headers.pop(name, None)
                request.headers[name] = value
        protocol.send_request(request)
        give_up = monotonic() + self._patience
        self.connect(target, self._patience)
        assert self._connection
        self._connection.send(b"".join(protocol.data_to_send()), self._patience)
        while not self._events and not protocol.handshake_exc:
            if monotonic() > give_up:
                raise TimeoutError("the other side stayed silent")
            try:
                self._fill(STALL)
            except TimeoutError:
                self._execd.link.verify()
        if answer := getattr(protocol.handshake_exc, "response", None):
            response = httpx.Response(answer.status_code, headers=list(answer.headers.raw_items()))
            raise wire.refusal(call, target, response, bytes(answer.body[: wire.MAX_ERROR_BODY]))
        if protocol.handshake_exc:
            raise ConnectionError("the answer is not a WebSocket handshake")  # the library's text may quote headers
        del self._events[0]

    def _fill(self, timeout: float | None) -> None:
        assert self._connection
        data = self._connection.receive(timeout)
        with self._state:
            self._protocol.receive_data(data) if data else self._protocol.receive_eof()
            self._events += self._protocol.events_received()
            self._unsent += filter(None, self._protocol.data_to_send())

    def receive(self, timeout: float | None = None) -> list[str | bytes]:
        """The next messages. Pings are answered on the way."""
        while not self._events:
            if closed := self._protocol.close_rcvd or self._protocol.parser_exc:
                raise ConnectionResetError(str(closed))
            if self._unsent and not self.sending.locked():
                self.send(None)
            self._fill(timeout)
        frames, self._events = self._events, []
        messages: list[str | bytes] = []
        for frame in frames:
            if frame.opcode <= _BINARY:
                self._opcode = frame.opcode or self._opcode
                self._message = self._message + frame.data if frame.opcode == _CONTINUATION else bytes(frame.data)
                if frame.fin:
                    messages.append(self._message.decode(errors="replace") if self._opcode == _TEXT else self._message)
        return messages

    def send(self, message: str | bytes | None) -> None:
        assert self._connection
        with self.sending:
            with self._state:
                if self._protocol.state.name != "OPEN":
                    raise ConnectionResetError("the connection is closed")
                if isinstance(message, str):
                    self._protocol.send_text(message.encode())
                elif message:
                    self._protocol.send_binary(message)
                self._unsent += self._protocol.data_to_send()
            while self._unsent:
                self._connection.send(self._unsent.popleft(), self._patience)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
