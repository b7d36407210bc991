"""The multipart body of an upload, streamed in flat memory and with its length known beforehand.

The length matters: through the server's proxy, a chunked body can be lost with a 200.
"""

import io
import os
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack
from typing import IO, NamedTuple, Self

import msgspec

from opensandbox._native.aio import MaybeResult, resolve, sleep, to_thread
from opensandbox.exceptions import ExceptionConverter, InvalidArgumentException, SandboxInternalException
from opensandbox.models.filesystem import WriteEntry
from opensandbox_api import models

PIECE = 1024 * 1024


class _Source(NamedTuple):
    file: IO[bytes]
    size: int


class Form:
    """The parts that execd wants: for each file, its metadata and then its content, both as file parts."""

    def __init__(self, on_sent: Callable[[int], MaybeResult[object]] | None = None) -> None:
        self._boundary = os.urandom(16).hex()
        self._parts: list[bytes | bytearray | _Source] = [bytearray()]
        self._on_sent = on_sent

    async def add(self, entry: WriteEntry, cleanup: ExitStack) -> None:
        with ExceptionConverter.translating():
            content = await _content(entry, cleanup)
        metadata = models.FileMetadata(path=entry.path, owner=entry.owner, group=entry.group, mode=entry.mode)
        self._append(self._heading("metadata", "application/json") + msgspec.json.encode(metadata.to_dict()) + b"\r\n")
        self._append(self._heading("file", "application/octet-stream"))
        self._append(content)
        self._append(b"\r\n")

    def _heading(self, name: str, content_type: str) -> bytes:
        disposition = f'Content-Disposition: form-data; name="{name}"; filename="{name}"'
        return f"--{self._boundary}\r\n{disposition}\r\nContent-Type: {content_type}\r\n\r\n".encode()

    def _append(self, part: bytes | _Source) -> None:
        """Small parts are joined, so that many small files go out in few writes."""
        last = self._parts[-1]
        if isinstance(part, _Source) or len(part) > PIECE // 16:
            self._parts.append(part)
        elif isinstance(last, bytearray):
            last += part
        else:
            self._parts.append(bytearray(part))

    def finish(self) -> tuple[dict[str, str], Self | bytes]:
        """The request's headers and body."""
        self._append(f"--{self._boundary}--\r\n".encode())
        size = sum(part.size if isinstance(part, _Source) else len(part) for part in self._parts)
        headers = {"content-type": f"multipart/form-data; boundary={self._boundary}", "content-length": str(size)}
        only = self._parts[0]
        return headers, bytes(only) if isinstance(only, bytearray) and len(only) == size <= PIECE else self

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for part in self._parts:
            for start in range(0, part.size if isinstance(part, _Source) else len(part), PIECE):
                if isinstance(part, _Source):
                    yield await to_thread(_read, part, start)
                    if self._on_sent:
                        await resolve(self._on_sent(min(start + PIECE, part.size)))
                else:
                    yield bytes(part[start : start + PIECE])
                    await sleep(0)  # a fast connection would never give other tasks a turn


async def _content(entry: WriteEntry, cleanup: ExitStack) -> bytes | _Source:
    data = entry.data
    if isinstance(data, str):
        return encoded(data, entry.encoding)
    if isinstance(data, bytes | bytearray | memoryview):
        return bytes(data)
    if isinstance(data, io.TextIOBase) or not hasattr(data, "read"):
        given = "a text file" if hasattr(data, "read") else type(data).__name__
        raise InvalidArgumentException(f"The data for {entry.path} must be text, bytes or a binary file, not {given}")
    return await to_thread(_measured, data, cleanup)


def encoded(text: str, encoding: str) -> bytes:
    try:
        return text.encode(encoding)
    except LookupError as e:
        raise InvalidArgumentException(str(e), e) from e


def _measured(file: IO[bytes], cleanup: ExitStack) -> _Source:
    """A pipe, or a file like those in /proc, has no size until it is read: that goes through a temporary file."""
    try:
        file.seek(0, os.SEEK_END)
        if size := file.tell():
            return _Source(file, size)
    except (OSError, AttributeError):
        pass
    import shutil
    import tempfile

    copy = cleanup.enter_context(tempfile.SpooledTemporaryFile(PIECE))  # noqa: SIM115
    shutil.copyfileobj(file, copy, PIECE)
    return _Source(copy, copy.tell())


def _read(source: _Source, start: int) -> bytes:
    wanted, piece = min(PIECE, source.size - start), b""
    with ExceptionConverter.translating():
        source.file.seek(start)
        while len(piece) < wanted and (more := source.file.read(wanted - len(piece))):
            piece += more
    if len(piece) < wanted:
        raise SandboxInternalException("The file shrank while it was being sent")
    return piece
