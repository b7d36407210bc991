"""The event stream that answers a command, a session's run or a piece of code."""

import asyncio
import codecs
import time
from collections import defaultdict
from contextlib import suppress
from typing import Any, Self

import msgspec
from aiohttp import web

from .api import ApiError
from .channel import ended
from .process import Process

PING_INTERVAL = 3
MAX_LINE = 16 << 20

_encoder = msgspec.json.Encoder()


def _encode(events: list[dict[str, Any]]) -> bytes:
    return _encoder.encode_lines(events).replace(b"\n", b"\n\n")


def _timestamp() -> int:
    return time.time_ns() // 10**6


class Events:
    """Events gather until the next flush; those left at the end go out in one write with the end of the response."""

    def __init__(self, request: web.Request, execution_id: str) -> None:
        self.response = web.StreamResponse(headers={"Content-Type": "text/event-stream", "Cache-Control": "no-cache"})
        self._request, self._started = request, time.monotonic()
        self._pending: list[dict[str, Any]] = []
        self._partial: dict[str, bytearray] = defaultdict(bytearray)
        self.add("init", text=execution_id)

    async def __aenter__(self) -> Self:
        await self.response.prepare(self._request)
        self._pinger = asyncio.create_task(self._ping())
        return self

    async def __aexit__(self, _: object, error: BaseException | None, __: object) -> bool:
        self._pinger.cancel()
        if isinstance(error, ApiError):
            self._pending.append(error.body)
        elif error:
            return False
        await self.response.write_eof(_encode(self._pending))
        return True

    async def _ping(self) -> None:
        with suppress(ConnectionError):
            while True:
                await asyncio.sleep(PING_INTERVAL)
                await self.response.write(_encode([{"type": "ping", "text": "pong", "timestamp": _timestamp()}]))

    def add(self, kind: str, **fields: object) -> None:
        self._pending.append({"type": kind, **fields, "timestamp": _timestamp()})

    async def flush(self) -> None:
        if self._pending:
            data, self._pending = _encode(self._pending), []
            await self.response.write(data)

    def _add_lines(self, stream: str, end: int) -> None:
        partial, timestamp = self._partial[stream], _timestamp()
        lines = (line.decode(errors="replace") for line in partial[:end].splitlines(keepends=True))
        self._pending += [{"type": stream, "text": line, "timestamp": timestamp} for line in lines]
        del partial[:end]

    async def relay(self, process: Process, until: asyncio.Future[Any]) -> None:
        """Send the process's output, one event a line."""
        await self.flush()
        async for stream, data in process.output(until):
            partial = self._partial[stream]
            partial += data
            if (last := max(data.rfind(b"\n"), data.rfind(b"\r"))) >= 0:
                self._add_lines(stream, len(partial) - len(data) + last + 1)
            elif len(partial) > MAX_LINE:
                self._add_lines(stream, codecs.utf_8_decode(partial, "replace", False)[1])
            if not until.done():
                await self.flush()
        for stream, partial in self._partial.items():
            self._add_lines(stream, len(partial))

    def complete(self) -> None:
        self.add("execution_complete", execution_time=int((time.monotonic() - self._started) * 1000))

    def fail(self, code: int | str, reason: str) -> None:
        error = {"ename": "CommandExecError", "evalue": str(code), "traceback": [reason]}
        self.add("error", error=error, **{"exit_code": code} if isinstance(code, int) else {})

    def conclude(self, process: Process) -> None:
        if process.exited.result() is None:
            raise ended()
        if process.exit_code:
            self.fail(process.exit_code, process.failure)
        else:
            self.complete()
