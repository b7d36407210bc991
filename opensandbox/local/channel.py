"""The server's end of a call to an agent. Nothing that arrives is trusted: its size is bounded, and no read blocks."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any, Self

import msgspec

from .agent.wire import CHUNK, frame
from .api import ApiError

MAX_FRAME = 64 << 20
MAX_FDS = 4


class Reply(msgspec.Struct):
    result: Any = None
    error: tuple[int, str, str] | None = None


def ended() -> ApiError:
    return ApiError(409, "DOCKER::SANDBOX_NOT_RUNNING", "The sandbox ended during the call.")


async def ready(fds: Iterable[int], *, writing: bool = False, until: asyncio.Future[Any] | None = None) -> None:
    """Wait until one of the descriptors is ready, or the future is done."""
    loop = asyncio.get_running_loop()
    watch, forget = (loop.add_writer, loop.remove_writer) if writing else (loop.add_reader, loop.remove_reader)
    woken, fds = asyncio.Event(), list(fds)

    def wake(_: object = None) -> None:
        woken.set()

    for fd in fds:
        watch(fd, wake)
    if until:
        until.add_done_callback(wake)
    try:
        await woken.wait()
    finally:
        for fd in fds:
            forget(fd)
        if until:
            until.remove_done_callback(wake)


class Channel:
    def __init__(self, connection: socket.socket) -> None:
        connection.setblocking(False)
        self.socket = connection
        self._fds: list[int] = []
        self._buffer = bytearray()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()
        for fd in self.take_fds():
            os.close(fd)

    def hand_on(self) -> "Channel":
        """Move the call to a new channel, which outlives this one."""
        heir = Channel(socket.socket(fileno=self.socket.detach()))
        heir._fds, heir._buffer = self.take_fds(), self._buffer
        return heir

    def take_fds(self) -> list[int]:
        fds, self._fds = self._fds, []
        return fds

    async def write(self, *frames: bytes) -> None:
        await self.write_raw(b"".join(map(frame, frames)))

    async def write_raw(self, data: bytes) -> None:
        with suppress(ConnectionError):
            return await asyncio.get_running_loop().sock_sendall(self.socket, data)
        await self.result()  # The agent hung up, and may have said why.
        raise ended()

    async def _fill(self, size: int) -> None:
        while len(self._buffer) < size:
            try:
                wanted = min(max(size - len(self._buffer), 1 << 16), CHUNK)
                data, fds, _, _ = socket.recv_fds(self.socket, wanted, MAX_FDS)
            except BlockingIOError:
                await ready([self.socket.fileno()])
                continue
            except ConnectionError:
                raise ended() from None
            self._fds += fds
            if not data or len(self._fds) > MAX_FDS:
                raise ended()
            self._buffer += data

    async def read(self) -> bytes:
        await self._fill(4)
        if (end := 4 + int.from_bytes(self._buffer[:4])) > MAX_FRAME:
            raise ApiError(500, "RUNTIME_ERROR", f"The answer is larger than {MAX_FRAME >> 20} MiB. Ask for less.")
        await self._fill(end)
        data = bytes(memoryview(self._buffer)[4:end])
        del self._buffer[:end]
        return data

    async def chunks(self) -> AsyncIterator[bytes]:
        """The frames up to an empty one."""
        while data := await self.read():
            yield data
            await asyncio.sleep(0)  # A fast sender must not keep the loop to itself.

    async def result(self) -> Any:
        reply = msgspec.json.decode(await self.read(), type=Reply)
        if reply.error:
            raise ApiError(*reply.error)
        return reply.result
