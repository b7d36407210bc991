# Generated from opensandbox/aio/reading.py by `make generate`. Do not edit.
"""A file's content as it arrives."""

import re
from contextlib import suppress
from typing import Self, TypeVar

import httpx

from opensandbox.exceptions import ErrorKind, SandboxApiException, SandboxError, SandboxException
from opensandbox.models.filesystem import ByteRange, ReadBytesResponse
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .http import ReplySync
from .link import PortSync

T = TypeVar("T")


class ReadBytesStream:
    """A file in pieces of `chunk_size` bytes. It raises if the file is cut short. Close it if you stop early."""

    def __init__(self, port: PortSync, reply: ReplySync, chunk_size: int, call: Call[bytes]) -> None:
        self._execd, self._reply, self._size, self._call = port, reply, chunk_size, call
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
                _check_is_file(self._execd, self._call, e)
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


def fetch_file(port: PortSync, call: Call[bytes]) -> httpx.Response:
    try:
        response = port.fetch(call)
    except SandboxException as e:
        _check_is_file(port, call, e)
        raise
    if not response.content and call.params.keys() & {"offset", "limit"}:
        _check_is_file(port, call)
    return response


def open_file(port: PortSync, call: Call[bytes]) -> ReplySync:
    try:
        if call.params.keys() & {"offset", "limit"}:
            _check_is_file(port, call)
        return port.open(call)
    except SandboxException as e:
        _check_is_file(port, call, e)
        raise


def _check_is_file(port: PortSync, call: Call[bytes], error: SandboxException | None = None) -> None:
    """execd answers 200 for a directory, and then sends no lines, or less than it announced."""
    if error and error.kind not in (ErrorKind.NETWORK_ERROR, ErrorKind.NODE_ERROR, ErrorKind.INTERNAL):
        return
    path, found = call.params["path"], None
    ask = execd.get_files_info.request(path=[path])
    ask.path = call.path.removesuffix(execd.download_file.PATH) + ask.path
    with suppress(SandboxException):
        found = (port.call(ask, probe=True, timeout=port.link.probe_timeout)).get(path)
    if found and found.entry_type == "directory":
        refusal = SandboxApiException(status_code=500, error=SandboxError("RUNTIME_ERROR", f"{path} is a directory"))
        hint = "Use list_directory or files.download."
        raise refusal.but(operation=call.operation, kind=ErrorKind.INVALID_REQUEST, hint=hint) from error
    if found and error and path.startswith(("/proc/", "/sys/")):
        error.hint = 'execd cannot send a file whose size is not its length: use exec(["cat", path]).'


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
