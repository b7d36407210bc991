"""The agent's end of a call: a socket of its own that carries frames, each after its 4-byte length."""

import array  # noqa: F401  Newer Pythons import it in socket.send_fds, which is too late here.
import json
import socket
from collections.abc import Iterator, Sequence
from typing import Any

CHUNK = 1 << 20
STATE = "/run/opensandbox"


class Refusal(Exception):
    """An answer other than success: HTTP status, code and message."""


def invalid(message: str) -> Refusal:
    return Refusal(400, "INVALID_REQUEST_BODY", message)


def unsupported(message: str) -> Refusal:
    return Refusal(400, "SANDBOX::API_NOT_SUPPORTED", message)


def frame(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data


class Call:
    def __init__(self, fd: int) -> None:
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_STREAM, 0, fd)

    def _exactly(self, size: int) -> bytes:
        data = b""
        while len(data) < size:
            if not (more := self.socket.recv(size - len(data), socket.MSG_WAITALL)):
                raise ConnectionError("the caller went away")
            data += more
        return data

    def read(self) -> bytes:
        return self._exactly(int.from_bytes(self._exactly(4)))

    def chunks(self) -> Iterator[bytes]:
        """The frames up to an empty one."""
        return iter(self.read, b"")

    def write(self, data: bytes) -> None:
        self.socket.sendall(frame(data))

    def reply(self, result: Any, fds: Sequence[int] = (), key: str = "result") -> None:
        data = frame(json.dumps({key: result}).encode())
        self.socket.sendall(data[socket.send_fds(self.socket, [data], fds) if fds else 0 :])
