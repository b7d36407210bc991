"""Builds a run's result from its events."""

from collections.abc import Callable
from typing import Any

from opensandbox.models.execd import (
    Execution,
    ExecutionComplete,
    ExecutionError,
    ExecutionHandlers,
    ExecutionInit,
    ExecutionResult,
    OutputMessage,
)

from .events import StreamEvent

_BYTES_A_LINE = 32
"""A kept line costs memory however short it is, so a cap of N bytes also allows only N / 32 lines."""
_LEAST_LINES = 65536


class Collector:
    def __init__(self, cap: int, handlers: ExecutionHandlers | None) -> None:
        self.execution = Execution()
        self._handlers = handlers
        self._keep = not (handlers and handlers.skip_accumulation)
        self._room = {"stdout": cap, "stderr": cap, "result": cap}
        self._most_lines = max(cap // _BYTES_A_LINE, _LEAST_LINES)

    def add(self, events: list[StreamEvent]) -> list[tuple[Callable[[Any], Any], Any]]:
        """Take in events, and give the caller's handlers that are due, each with its argument."""
        execution, handlers, room, new = self.execution, self._handlers, self._room, object.__new__
        due = []
        for event in events:
            kind = event.type
            payload: Any
            if kind == "stdout" or kind == "stderr":
                payload = new(OutputMessage)  # the checking constructor would take most of the time of a long run
                payload.text = text = event.text or ""
                payload.timestamp = event.timestamp or 0
                payload.is_error = is_error = kind == "stderr"
                if self._keep:
                    kept = execution.logs.stderr if is_error else execution.logs.stdout
                    left = room[kind] - (len(text) if text.isascii() else len(text.encode()))
                    if left >= 0 and len(kept) < self._most_lines:
                        room[kind] = left
                        kept.append(payload)
                    else:
                        self._overflow(kind, kept, payload)
                if event.truncated:
                    execution.truncated = True
            else:
                payload = self._other(event)
            if handlers and payload and (handler := getattr(handlers, "on_" + kind)):
                due.append((handler, payload))
        return due

    def _overflow(self, kind: str, kept: list[OutputMessage], message: OutputMessage) -> None:
        if self._room[kind] > 0 and len(kept) < self._most_lines:
            start = message.text.encode()[: self._room[kind]].decode(errors="ignore")
            kept.append(message.model_copy(update={"text": start}))
        self._room[kind] = -1
        self.execution.truncated = True

    def _other(self, event: StreamEvent) -> Any:
        execution, timestamp = self.execution, event.timestamp or 0
        match event.type:
            case "init":
                execution.id = event.text or ""
                return ExecutionInit(id=execution.id, timestamp=timestamp)
            case "execution_count":
                execution.execution_count = event.execution_count
            case "result":
                forms = dict(event.results or {})
                self._room["result"] -= len(str(forms))
                text = forms.pop("text", None) or forms.pop("text/plain", "")
                result = ExecutionResult(text=str(text), timestamp=timestamp, extra_properties=forms)
                if self._room["result"] >= 0:
                    execution.result.append(result)
                else:
                    execution.truncated = True
                return result
            case "error":
                error = event.error
                trace = (error and error.traceback) or []
                execution.error = ExecutionError(
                    name=(error and error.ename) or "",
                    value="" if not error or error.evalue is None else str(error.evalue),
                    timestamp=timestamp,
                    traceback=[trace] if isinstance(trace, str) else [str(line) for line in trace],
                    exit_code=error.exit_code if error else None,
                )
                execution.exit_code, execution.timed_out = event.exit_code, event.timed_out
                return execution.error
            case "execution_complete":
                took = event.execution_time or 0
                execution.complete = ExecutionComplete(timestamp=timestamp, execution_time_in_millis=took)
                if execution.error is None:
                    execution.exit_code = 0
                return execution.complete
        return None
