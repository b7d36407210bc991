"""Requests that are ready to send, and their answers."""

from __future__ import annotations

import json
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

if TYPE_CHECKING:
    import httpx

__all__ = ["Call", "Events", "Response"]

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Call(Generic[T_co]):
    """One request, for any HTTP client to send. `path` is relative to the API's base; `parse` reads a 2xx answer."""

    __slots__ = ("files", "headers", "json", "method", "operation", "params", "parse", "path")

    def __init__(
        self,
        operation: str,
        method: str,
        path: str,
        parse: Callable[[httpx.Response], T_co],
        *,
        params: dict[str, Any] | None = None,
        headers: dict[str, str] | None = None,
        json: Any = None,
        files: list[tuple[str, Any]] | None = None,
    ) -> None:
        self.operation, self.method, self.path, self.parse = operation, method, path, parse
        self.params, self.headers, self.json, self.files = params or {}, headers or {}, json, files

    def __repr__(self) -> str:
        return f"<Call {self.operation}: {self.method} {self.path}>"


class Response(Generic[T]):
    """An answer. `parsed` is None unless it is a success; `content` is empty for an event stream."""

    __slots__ = ("content", "headers", "parsed", "status_code")

    def __init__(self, status_code: int, content: bytes, headers: Mapping[str, str], parsed: T | None) -> None:
        self.status_code, self.content, self.headers, self.parsed = status_code, content, headers, parsed

    def __repr__(self) -> str:
        return f"<Response {self.status_code}: {self.parsed!r}>"


class Events(Generic[T]):
    """The events of a stream, as they arrive. Use `with` or `async with` if you may stop before the last one."""

    def __init__(self, response: httpx.Response, load: Callable[[Any], T]) -> None:
        self._response, self._load = response, load
        self._pending = bytearray()
        self._data: list[bytes] = []

    def __iter__(self) -> Iterator[T]:
        with self:
            for chunk in self._response.iter_bytes():
                yield from self._feed(chunk)
            yield from self._feed(b"\n\n")

    async def __aiter__(self) -> AsyncIterator[T]:
        async with self:
            async for chunk in self._response.aiter_bytes():
                for event in self._feed(chunk):
                    yield event
            for event in self._feed(b"\n\n"):
                yield event

    def _feed(self, chunk: bytes) -> Iterator[T]:
        # execd sends lines of bare JSON, without the "data:" of standard server-sent events. Both forms are read.
        # The split is on bytes because text has more line ends, such as U+2028, which JSON leaves unescaped.
        self._pending += chunk
        if b"\n" not in chunk:
            return
        *lines, self._pending = self._pending.split(b"\n")
        for line in lines:
            if line.startswith(b"data:"):
                self._data.append(bytes(line[5:]))
            elif not line.strip():
                data, self._data = b"\n".join(self._data), []
                if data.strip():
                    yield self._load(json.loads(data))
            elif not line.startswith((b":", b"event:", b"id:", b"retry:")):
                yield self._load(json.loads(line))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if not self._response.is_closed:
            self._response.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if not self._response.is_closed:
            await self._response.aclose()
