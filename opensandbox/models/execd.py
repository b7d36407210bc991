"""Commands: their options, their events and their results."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any

from opensandbox._core.arguments import OptionalDurationField, seconds
from opensandbox._core.events import StreamEvent
from opensandbox_api._lazy import lazy
from opensandbox_api.model import Model, field

if TYPE_CHECKING:
    from opensandbox_api.models import CommandStatus
else:
    __getattr__, __dir__ = lazy(__name__, {"CommandStatus": "opensandbox_api.models"})

__all__ = [
    "AsyncOutputHandler",
    "CommandLogs",
    "CommandStatus",
    "Execution",
    "ExecutionComplete",
    "ExecutionError",
    "ExecutionHandlers",
    "ExecutionHandlersSync",
    "ExecutionInit",
    "ExecutionLogs",
    "ExecutionResult",
    "OutputMessage",
    "RunCommandOpts",
    "ServerStreamEventError",
    "StreamEvent",
]

AsyncOutputHandler = Callable[[Any], Awaitable[None] | None]


class RunCommandOpts(Model):
    """How a command is run."""

    background: bool = False
    """Return once the command has started. Its output is then read with `follow` or `get_background_command_logs`."""
    working_directory: str | None = None
    timeout: OptionalDurationField = field(default=None)
    """After this long the command is killed, and the result has `timed_out` set. Zero means no limit."""
    uid: int | None = field(default=None, limits={"minimum": 0})
    gid: int | None = field(default=None, limits={"minimum": 0})
    envs: dict[str, str] | None = field(default=None, secret=True)

    def _check(self) -> None:
        if self.gid is not None and self.uid is None:
            raise ValueError("gid needs a uid as well")
        if self.timeout is not None:
            seconds(self.timeout, "timeout")


class OutputMessage(Model):
    """A line of output. Newer servers keep its line end, and older ones strip it."""

    text: str
    timestamp: int
    is_error: bool = False


class ExecutionInit(Model):
    """The start of a run, with the id that interrupts it."""

    id: str
    timestamp: int


class ExecutionResult(Model):
    """A value that code produced: its plain text, and every other MIME type in `extra_properties`."""

    text: str | None = None
    timestamp: int
    extra_properties: dict[str, Any] = field(factory=dict)


class ExecutionError(Model):
    """A failure of the code in the sandbox, such as a non-zero exit. It is part of a result, not an exception."""

    name: str = field("ename", dump_by_name=True)
    value: str = field("evalue", dump_by_name=True)
    timestamp: int
    traceback: list[str] = field(factory=list)
    exit_code: int | None = None

    @property
    def ename(self) -> str:
        """The same as `name`."""
        return self.name

    @property
    def evalue(self) -> str:
        """The same as `value`."""
        return self.value


ServerStreamEventError = ExecutionError


class ExecutionComplete(Model):
    """The successful end of a run."""

    timestamp: int
    execution_time_in_millis: int


class ExecutionLogs(Model):
    """A run's output."""

    stdout: list[OutputMessage] = field(factory=list)
    stderr: list[OutputMessage] = field(factory=list)

    def add_stdout(self, message: OutputMessage) -> None:
        self.stdout.append(message)

    def add_stderr(self, message: OutputMessage) -> None:
        self.stderr.append(message)


class Execution(Model):
    """The result of a command or of a piece of code."""

    id: str | None = None
    execution_count: int | None = None
    result: list[ExecutionResult] = field(factory=list)
    error: ExecutionError | None = None
    complete: ExecutionComplete | None = None
    exit_code: int | None = None
    """-1 after a signal or a timeout. None for a background run, for code, and for a command that could not start."""
    logs: ExecutionLogs = field(factory=ExecutionLogs)
    timed_out: bool = False
    truncated: bool = False
    """Output beyond the config's `max_output_bytes` was dropped."""

    _in_fragments = False  # a code context's messages are pieces of the stream, and a command's are lines

    def add_result(self, result: ExecutionResult) -> None:
        self.result.append(result)

    @property
    def text(self) -> str:
        """Standard output and then the results, as text, without a final line end."""
        parts = [self._join(self.logs.stdout), *((result.text or "").rstrip("\n") for result in self.result)]
        return "\n".join(filter(None, parts))

    @property
    def error_text(self) -> str:
        """Standard error as text, without a final line end."""
        return self._join(self.logs.stderr)

    def _join(self, messages: list[OutputMessage]) -> str:
        texts = [message.text for message in messages if message.text]
        if not self._in_fragments and not any(len(text) > 1 and text[-1] in "\r\n" for text in texts):
            # This server strips line ends, and sends a blank line as a lone "\n".
            texts = [text if text in ("\n", "\r") else text + "\n" for text in texts]
        return "".join(texts).replace("\r\n", "\n").replace("\r", "\n").rstrip("\n")

    def __str__(self) -> str:
        stderr = self.logs.stderr and f"[stderr]\n{self.error_text}"
        error = self.error and f"[error] {self.error.name}: {self.error.value}"
        return "\n".join(part for part in (self.text, stderr, error) if part)


class ExecutionHandlers(Model):
    """Callbacks for a run's events, plain or async. What one raises stops the command, and comes out unchanged."""

    on_stdout: AsyncOutputHandler | None = None
    on_stderr: AsyncOutputHandler | None = None
    on_result: AsyncOutputHandler | None = None
    on_execution_complete: AsyncOutputHandler | None = None
    on_error: AsyncOutputHandler | None = None
    on_init: AsyncOutputHandler | None = None
    skip_accumulation: bool = False
    """Keep no output in the result, so that memory stays flat."""


class ExecutionHandlersSync(ExecutionHandlers):
    """`ExecutionHandlers` whose callbacks are plain functions."""


class CommandLogs(Model):
    """Output of a background command, both streams merged, and the cursor from which to read on."""

    content: str
    cursor: int | None = None
