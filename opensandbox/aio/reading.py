"""A file's content as it arrives."""

import re
from contextlib import suppress
from typing import Self, TypeVar

import httpx

from opensandbox.exceptions import ErrorKind, SandboxApiException, SandboxError, SandboxException
from opensandbox.models.filesystem import ByteRange, ReadBytesResponse
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .http import Reply
from .link import Port

T = TypeVar("T")


class AsyncReadBytesStream:
    """A file in pieces of `chunk_size` bytes. It raises if the file is cut short. Close it if you stop early."""

    def __init__(self, port: Port, reply: Reply, chunk_size: int, call: Call[bytes]) -> None:
        self._execd, self._reply, self._size, self._call = port, reply, chunk_size, call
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
                await _check_is_file(self._execd, self._call, e)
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


async def fetch_file(port: Port, call: Call[bytes]) -> httpx.Response:
    try:
        response = await port.fetch(call)
    except SandboxException as e:
        await _check_is_file(port, call, e)
        raise
    if not response.content and call.params.keys() & {"offset", "limit"}:
        await _check_is_file(port, call)
    return response


async def open_file(port: Port, call: Call[bytes]) -> Reply:
    try:
        if call.params.keys() & {"offset", "limit"}:
            await _check_is_file(port, call)
        return await port.open(call)
    except SandboxException as e:
        await _check_is_file(port, call, e)
        raise


async def _check_is_file(port: Port, call: Call[bytes], error: SandboxException | None = None) -> None:
    """execd answers 200 for a directory, and then sends no lines, or less than it announced."""
    if error and error.kind not in (ErrorKind.NETWORK_ERROR, ErrorKind.NODE_ERROR, ErrorKind.INTERNAL):
        return
    path, found = call.params["path"], None
    ask = execd.get_files_info.request(path=[path])
    ask.path = call.path.removesuffix(execd.download_file.PATH) + ask.path
    with suppress(SandboxException):
        found = (await port.call(ask, probe=True, timeout=port.link.probe_timeout)).get(path)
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
