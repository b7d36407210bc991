"""A file's content as it arrives."""

import re
from typing import Self, TypeVar

import httpx

from opensandbox.exceptions import SandboxException
from opensandbox.models.filesystem import ByteRange, ReadBytesResponse

from .http import Reply
from .link import Port

T = TypeVar("T")


class AsyncReadBytesStream:
    """A file in pieces of `chunk_size` bytes. It raises if the file is cut short. Close it if you stop early."""

    def __init__(self, execd: Port, reply: Reply, chunk_size: int) -> None:
        self._execd, self._reply, self._size = execd, reply, chunk_size
        self._rest = memoryview(b"")
        self._closed = False

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> bytes:
        parts, missing = [], self._size
        try:
            while missing and not self._closed:
                self._rest = self._rest or memoryview(await self._reply.read())
                if not self._rest:
                    await self.aclose()
                parts.append(self._rest[:missing])
                self._rest, missing = self._rest[missing:], missing - len(parts[-1])
        except BaseException as e:
            await self.aclose()
            if isinstance(e, SandboxException):
                await self._execd.explain(e)
            raise
        if missing == self._size:
            raise StopAsyncIteration
        return b"".join(parts)

    async def aclose(self) -> None:
        """Stop reading, and give up the connection."""
        self._closed = True
        await self._reply.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.aclose()


def with_facts(body: T, response: httpx.Response, by_lines: bool) -> ReadBytesResponse[T]:
    headers, status = response.headers, response.status_code
    length = int(raw) if (raw := headers.get("content-length", "")).isdecimal() else -1
    total, span = -1 if by_lines or status == 206 else length, None
    if status == 206 and (raw := headers.get("content-range", "")):
        found = re.fullmatch(r"bytes +(\d{1,19})-(\d{1,19})/(?:(\d{1,19})|\*)", raw)
        start, end, total = map(int, found.groups("-1")) if found else (-1, -1, -1)
        span = ByteRange(start, end, total, raw)
    if headers.get("content-encoding", "identity") != "identity":
        total = -1
    return ReadBytesResponse(
        body, status, headers.get("content-type"), headers.get("content-disposition"), length, total, span
    )
