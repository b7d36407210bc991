"""What a fault looks like on the wire. It enters below the retries and the error translation, as a real one does."""

from __future__ import annotations

import os
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import httpx

from opensandbox.error_codes import CODES
from opensandbox.exceptions import SandboxError, SandboxException

_UNDELIVERED: dict[str, type[httpx.TransportError]] = {
    "refused": httpx.ConnectError,
    "reset": httpx.ReadError,
    "timeout": httpx.ReadTimeout,
    "INTERNAL_UNKNOWN_ERROR": httpx.ConnectError,
}
NETWORK_FAULTS = ("refused", "reset", "timeout", "lost", "cut")


@dataclass
class FaultyTransport(httpx.BaseTransport, httpx.AsyncBaseTransport):
    fault: str
    status: int | None
    message: str | None
    retry_after: float | None
    after: int | str | bytes | None
    failed: list[None] = field(default_factory=list)
    """One entry for each failed request. Copies share it."""
    real: Any = None

    def over(self, real: Any) -> FaultyTransport:
        return replace(self, real=real)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if self.fault in ("lost", "cut"):
            return self._broken(self.real.handle_request(request))
        return self._refuse()

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        if self.fault in ("lost", "cut"):
            return self._broken(await self.real.handle_async_request(request))
        return self._refuse()

    def _broken(self, real: httpx.Response) -> httpx.Response:
        status, after = real.status_code, self.after
        if self.fault == "lost":
            status, after = 200, 0  # even a refusal's status must not get through
        elif after is None:
            streamed = "event-stream" in real.headers.get("content-type", "") or "content-length" not in real.headers
            after = b"" if streamed else int(real.headers["content-length"]) // 2
        body = _CutBody(real, after.encode() if isinstance(after, str) else after, lambda: self.failed.append(None))
        headers = [(name, value) for name, value in real.headers.items() if name != "content-encoding"]
        return httpx.Response(status, headers=headers, stream=body, extensions=real.extensions)

    def _refuse(self) -> httpx.Response:
        self.failed.append(None)
        code, row = self.fault, CODES.get(self.fault)
        if code in _UNDELIVERED:
            raise _UNDELIVERED[code](self.message or f"injected: {code}")
        message = self.message or f"{row.meaning if row else code} (injected)"
        status = self.status or (row and row.status)
        if not status and code != "UNEXPECTED_RESPONSE":  # no server sends such a code: the SDK raises it itself
            cls = next((cls for cls in SandboxException.__subclasses__() if cls._code == code), None)
            raise cls(message) if cls else SandboxException(error=SandboxError(code, message))
        headers = {"X-Request-ID": f"injected-{os.urandom(4).hex()}"}
        if code == "WAKE_TIMEOUT":
            headers |= {"OpenSandbox-Wake": "expired", "Retry-After": "0"}
        if self.retry_after is not None:
            headers["Retry-After"] = f"{self.retry_after:g}"
        if code == "UNEXPECTED_RESPONSE":
            return httpx.Response(status or 400, headers=headers, text=message)
        return httpx.Response(status or 500, headers=headers, json={"code": code, "message": message})


class _CutBody(httpx.SyncByteStream, httpx.AsyncByteStream):
    """Breaks off after a number of bytes, or after the line that holds a text."""

    def __init__(self, real: httpx.Response, after: int | bytes, on_cut: Callable[[], None]) -> None:
        self._real, self._after, self._on_cut = real, after, on_cut
        self._line = b""

    def __iter__(self) -> Iterator[bytes]:
        yield from self._pass(b"")
        for piece in self._real.iter_bytes():
            yield from self._pass(piece)

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for part in self._pass(b""):
            yield part
        async for piece in self._real.aiter_bytes():
            for part in self._pass(piece):
                yield part

    def _pass(self, piece: bytes) -> Iterator[bytes]:
        if isinstance(self._after, int):
            end = self._after if self._after <= len(piece) else None
            self._after -= len(piece)
        else:
            text = self._line + piece
            found = text.find(self._after)
            stop = text.find(b"\n", found + len(self._after)) if found >= 0 else -1
            end = stop + 1 - len(self._line) if stop >= 0 else None
            self._line = text[text.rfind(b"\n") + 1 :]
        if end is not None:
            self._on_cut()  # now, since a reader that has all it needs never comes back for the error
        yield piece[:end]
        if end is not None:
            raise httpx.RemoteProtocolError("injected: the answer broke off")

    def close(self) -> None:
        self._real.close()

    async def aclose(self) -> None:
        await self._real.aclose()
