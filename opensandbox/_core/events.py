"""Decodes execd's event streams: lines of bare JSON, or standard server-sent events."""

from contextlib import suppress
from typing import Any, Literal

import msgspec

MAX_FRAME = 64 * 1024 * 1024


class StreamError(msgspec.Struct):
    """The `error` of an event."""

    ename: str | None = None
    evalue: str | int | None = None
    traceback: list[Any] | str | None = None
    exit_code: int | None = None


class StreamEvent(msgspec.Struct, gc=False):
    """An event of a running command, as `commands.stream` yields it."""

    type: str
    """init, stdout, stderr, result, error, execution_complete, or a kind that a newer server sends."""
    text: str | None = None
    """A line of output, or for init the command's id."""
    timestamp: int | None = None
    error: StreamError | None = None
    results: dict[str, Any] | None = None
    execution_count: int | None = None
    execution_time: int | None = None
    timed_out: bool = False
    truncated: bool = False
    """The line was too long to hold, and this is its start."""
    raw: dict[str, Any] | None = None
    """The whole event, when its type is not one of those above."""

    @property
    def exit_code(self) -> int | None:
        """The exit code, on a command's last event."""
        if self.error is None:
            return 0 if self.type == "execution_complete" else None
        if self.error.exit_code is not None:
            return self.error.exit_code
        with suppress(ValueError, TypeError):  # evalue is the reason instead when the command could not start
            return int(self.error.evalue)  # type: ignore[arg-type]
        return None


class _KnownEvent(StreamEvent, gc=False):
    type: Literal[
        "stdout", "stderr", "init", "ping", "status", "result", "error", "execution_count", "execution_complete"
    ]


_decode_known = msgspec.json.Decoder(_KnownEvent).decode_lines
_decode_any = msgspec.json.Decoder(dict[str, Any]).decode_lines

UNTYPED = ""
"""The type of an object that has none: a metrics sample, or an error envelope."""
INVALID = "invalid frame"
"""The type of a frame that is no event. It stands in its place, so that what came before it is not lost."""


class EventDecoder:
    """Gives the same events however the bytes are cut."""

    def __init__(self, max_frame: int = MAX_FRAME) -> None:
        self._max_frame = max_frame
        self._pending = bytearray()
        self._data: list[bytes] = []

    def feed(self, piece: bytes) -> list[StreamEvent]:
        """The events that this piece completes. An empty piece is the end of the stream."""
        end = piece.rfind(b"\n") + 1 if piece else 0
        if piece and not end:
            self._pending += piece[: self._max_frame - len(self._pending)]
            return []
        events = []
        if len(self._pending) >= self._max_frame:
            events, start = [_salvage(bytes(self._pending))], piece.find(b"\n") + 1
            lines = piece[start:end]
        else:
            lines = b"".join((self._pending, piece[:end])) if self._pending else piece[:end]
        self._pending[:] = piece[end:]
        if not self._data:
            try:
                return events + _decode_known(lines)
            except (ValueError, RecursionError, msgspec.DecodeError):
                pass
        for line in [*lines.splitlines(), *([] if piece else [b""])]:
            events += self._line(line)
        return events

    def _line(self, line: bytes) -> list[StreamEvent]:
        if line.startswith(b"data:") and sum(map(len, self._data)) < self._max_frame:
            self._data.append(line[5:])
            return []
        if line.startswith((b":", b"event:", b"id:", b"retry:")):
            return []
        frames, self._data = (b" ".join(self._data), line), []
        return [event for frame in frames for event in _frame(frame)]


def _frame(frame: bytes) -> list[StreamEvent]:
    try:
        return [_event(data) for data in _decode_any(frame)]
    except (ValueError, RecursionError, msgspec.DecodeError) as e:
        return [StreamEvent(INVALID, f"{frame[:80]!r} is not an event ({e})")]


def _event(data: dict[str, Any]) -> StreamEvent:
    kind = data.get("type", UNTYPED)
    if isinstance(kind, str) and kind not in _KnownEvent.__annotations__["type"].__args__:
        return StreamEvent(kind, raw=data)
    return msgspec.convert(data, _KnownEvent)


def _salvage(start: bytes) -> StreamEvent:
    """Close the text of a frame that was cut off, stepping back over a split character or escape."""
    start = start.removeprefix(b"data:")
    for cut in range(13):
        with suppress(ValueError, msgspec.DecodeError):
            return msgspec.structs.replace(_decode_known(start[: len(start) - cut] + b'"}')[0], truncated=True)
    return StreamEvent(INVALID, f"an event is longer than {len(start)} bytes")
