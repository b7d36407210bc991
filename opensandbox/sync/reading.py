# Generated from opensandbox/aio/reading.py by `make generate`. Do not edit.
"""A file's content as it arrives."""

import re
from typing import Self, TypeVar

import httpx

from opensandbox.exceptions import SandboxException
from opensandbox.models.filesystem import ByteRange, ReadBytesResponse

from .http import ReplySync
from .link import PortSync

T = TypeVar("T")


class ReadBytesStream:
    """A file in pieces of `chunk_size` bytes. It raises if the file is cut short. Close it if you stop early."""

    def __init__(self, execd: PortSync, reply: ReplySync, chunk_size: int) -> None:
        self._execd, self._reply, self._size = execd, reply, chunk_size
        self._rest = memoryview(b"")
        self._closed = False

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> bytes:
        parts, missing = [], self._size
        try:
            while missing and not self._closed:
                self._rest = self._rest or memoryview(self._reply.read())
                if not self._rest:
                    self.close()
                parts.append(self._rest[:missing])
                self._rest, missing = self._rest[missing:], missing - len(parts[-1])
        except BaseException as e:
            self.close()
            if isinstance(e, SandboxException):
                self._execd.explain(e)
            raise
        if missing == self._size:
            raise StopIteration
        return b"".join(parts)

    def close(self) -> None:
        """Stop reading, and give up the connection."""
        self._closed = True
        self._reply.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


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
