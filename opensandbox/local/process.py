"""A process in a sandbox, as the server sees it: its pipes and its exit."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any, Self

from .agent.wire import CHUNK
from .api import ApiError, detach, now
from .channel import Channel, ready
from .container import Container

GRACE = 3.0
UNREAD_PAUSE = 0.005  # Output that nobody waits for is read at a pace that leaves the server free.


class Process:
    def __init__(self, container: Container, channel: Channel, pid: int, pipes: Sequence[str]) -> None:
        self._container, self._pid, self.pipes = container, pid, pipes
        self.fds = dict(zip(pipes, channel.take_fds(), strict=True))
        for fd in self.fds.values():
            os.set_blocking(fd, False)
        self._outputs = {name: fd for name, fd in self.fds.items() if name not in ("stdin", "results")}
        self._writing = asyncio.Lock()
        self.started_at, self.finished_at = now(), now()
        self.timed_out = False
        self.exited = detach(self._wait(channel))
        """The exit status, negative for a signal, or None if the sandbox ended first."""

    @classmethod
    async def start(cls, container: Container, pipes: Sequence[str] = ("stdout", "stderr"), **options: object) -> Self:
        async with container.spawning:
            with await container.open("spawn", pipes=pipes, **options) as channel:
                pid = await channel.result()
                return cls(container, channel.hand_on(), pid, pipes)

    async def _wait(self, channel: Channel) -> int | None:
        try:
            with channel, suppress(ApiError):
                return int(await channel.result())
            return None
        finally:
            self.finished_at = now()

    @property
    def exit_code(self) -> int:
        """As execd reports it: -1 for any signal."""
        status = self.exited.result()
        return -1 if status is None else max(status, -1)

    @property
    def failure(self) -> str:
        status = self.exited.result()
        if status is None:
            return "the sandbox ended"
        return f"signal: {(signal.strsignal(-status) or '').lower()}" if status < 0 else f"exit status {status}"

    def limit(self, milliseconds: int | None) -> None:
        def expire() -> None:
            self.timed_out = True
            detach(self.signal(signal.SIGKILL))

        if milliseconds:
            timer = asyncio.get_running_loop().call_later(milliseconds / 1000, expire)
            self.exited.add_done_callback(lambda _: timer.cancel())

    async def signal(self, number: int) -> bool:
        """Signal the whole process group, and tell whether there still is one."""
        with suppress(ApiError):
            return bool(await self._container.call("send_signal", pid=self._pid, number=number))
        return False

    async def terminate(self) -> None:
        await self.signal(signal.SIGTERM)
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE):
                while await self.signal(0):
                    await asyncio.sleep(0.01)
        await self.kill()

    async def kill(self) -> None:
        await self.signal(signal.SIGKILL)
        await asyncio.wait([self.exited], timeout=GRACE)

    async def write(self, data: bytes) -> None:
        view = memoryview(data)
        async with self._writing:
            while view:
                if self.exited.done():
                    raise BrokenPipeError("the process has ended")
                fd = self.fds["terminal" if "terminal" in self.fds else "stdin"]
                try:
                    view = view[os.write(fd, view) :]
                except BlockingIOError:
                    await ready([fd], writing=True, until=self.exited)

    def _read(self, name: str) -> bytes:
        try:
            if data := os.read(self._outputs[name], 1 << 16):
                return data
        except BlockingIOError:
            return b""
        except OSError:  # How a terminal says that nobody holds its other end.
            pass
        del self._outputs[name]
        return b""

    async def output(self, until: asyncio.Future[Any] | None) -> AsyncIterator[tuple[str, bytes]]:
        """Everything written before `until` is done; children that hold the pipes open do not delay the end."""
        while not until.done() if until else self._outputs:
            await ready(self._outputs.values(), until=until)
            for name in list(self._outputs):
                if data := self._read(name):
                    yield name, data
        for name in list(self._outputs):
            left = CHUNK  # The most that a pipe can hold.
            while left > 0 and (data := self._read(name)):
                left -= len(data)
                yield name, data

    def release(self) -> None:
        """Stop listening. Closing the pipes now would kill whatever still writes to them."""
        detach(self._discard())

    async def _discard(self) -> None:
        async for _ in self.output(None):
            await asyncio.sleep(UNREAD_PAUSE)
        await self.exited
        async with self._writing:
            while self.fds:
                os.close(self.fds.popitem()[1])
