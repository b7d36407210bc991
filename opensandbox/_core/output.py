"""A process's output: the wrapper's marks taken out, and the rest kept within bounds."""

import threading
from collections import deque
from io import BytesIO
from typing import Literal, TypeAlias

from opensandbox.models.processes import OutputChunk

Stream: TypeAlias = Literal["stdout", "stderr"]

_PIPE_BUF = 4096
_MAX_CHUNKS = 10_000


class Marks:
    """Splits one stream into output and marks."""

    def __init__(self, token: bytes, pty: bool) -> None:
        self._token, self._pty, self._held = token, pty, b""

    def split(self, frame: bytes) -> list[tuple[bytes, list[str]]]:
        """Pieces of output, each with the words of the mark after it. What may be half a mark is held back."""
        data, self._held, found = self._held + frame, b"", []
        while (start := data.find(self._token)) >= 0 and (end := data.find(b";", start, start + _PIPE_BUF)) >= 0:
            found.append((data[:start], data[start + len(self._token) : end].decode("latin-1").split()))
            data = data[end + 1 :]
        if start >= 0 and len(data) - start >= _PIPE_BUF:
            raise ValueError("a mark has no end")
        # A mark enters a pipe whole, so only a read that filled execd's buffer can cut one.
        if start < 0 and (self._pty or len(frame) >= _PIPE_BUF):
            start = data.rfind(self._token[:1], -len(self._token))
        if start >= 0 and self._token.startswith(data[start : start + len(self._token)]):
            data, self._held = data[:start], data[start:]
        return [*found, (data, [])]

    def release(self) -> bytes:
        """What was held back, once it is known that nothing followed it."""
        held, self._held = self._held, b""
        return held


class Backlog:
    """Output that nobody has taken yet. A stream that passes `limit` is cut there, until `take_all`."""

    def __init__(self, limit: int, ordered: bool) -> None:
        self._limit, self._most_chunks = limit, _MAX_CHUNKS if ordered else 0
        self._lock = threading.Lock()
        self._chunks: deque[tuple[Stream, BytesIO]] = deque()
        self._latest: dict[Stream, BytesIO] = {}
        self._sizes = {"stdout": 0, "stderr": 0}
        self.cut: set[Stream] = set()

    def __len__(self) -> int:
        return sum(self._sizes.values())

    def add(self, stream: Stream, data: bytes) -> None:
        with self._lock:
            room = 0 if stream in self.cut else self._limit - self._sizes[stream]
            if len(data) > room:
                self.cut.add(stream)
            if data := data[:room]:
                if stream not in self._latest or len(self._chunks) < self._most_chunks:
                    self._latest[stream] = BytesIO()
                    self._chunks.append((stream, self._latest[stream]))
                self._sizes[stream] += self._latest[stream].write(data)

    def take(self) -> OutputChunk | None:
        with self._lock:
            if not self._chunks:
                return None
            stream, chunk = self._chunks.popleft()
            if chunk is self._latest[stream]:
                del self._latest[stream]
            self._sizes[stream] -= chunk.tell()
            return OutputChunk(stream, chunk.getvalue())

    def take_all(self) -> tuple[bytes, bytes, bool]:
        """Both streams of an unordered backlog, which are not copied, and whether one was cut."""
        streams = dict(iter(self.take, None))
        cut, self.cut = self.cut, set()
        return streams.get("stdout", b""), streams.get("stderr", b""), bool(cut)
