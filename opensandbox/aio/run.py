"""Reads the event stream of one command, and stops the command if the reader leaves before its end."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import Any, Self

from opensandbox._core.collector import Collector
from opensandbox._core.events import INVALID, MAX_FRAME, UNTYPED, EventDecoder, StreamError, StreamEvent
from opensandbox._core.wire import stream_refusal, unexpected
from opensandbox._native.aio import Event, guarded, resolve, shielded, sleep
from opensandbox.exceptions import (
    CommandFailedException,
    SandboxConnectionException,
    SandboxException,
    SandboxTimeoutException,
)
from opensandbox.models.execd import Execution, ExecutionHandlers
from opensandbox_api.types import Call

from .http import Reply
from .link import Port

_OVERTIME = 1.5
"""How long after a command's timeout the server may take to report it."""
_BATCH = 1000
"""Events handled before other tasks get a turn. More would also live long enough to cause full garbage collections."""
_NOT_OUTPUT = frozenset({"init", "error", "execution_complete", UNTYPED, INVALID})


def silence_limit(execd: Port) -> float:
    """execd pings every 3 s, so a shorter silence says nothing, whatever `request_timeout` is."""
    return max(execd.config.request_timeout.total_seconds(), 3.5)


def _timed_out(reason: str) -> StreamEvent:
    return StreamEvent("error", error=StreamError("CommandExecError", "-1", [reason]), timed_out=True)


class Run:
    """One streamed call. `interrupt` makes the call that stops a run by its id.

    A command's last event is final, so the reader does not wait while execd holds the stream open. Code contexts
    send output even after theirs, and need `to_the_end`.
    """

    def __init__(
        self,
        execd: Port,
        call: Call[Any],
        interrupt: Callable[[str], Call[Any]] | None,
        timeout: float | None = None,
        to_the_end: bool = False,
    ) -> None:
        self._execd, self._call, self._interrupt = execd, call, interrupt
        self._timeout, self._to_the_end = timeout, to_the_end
        self._decoder = EventDecoder(max(MAX_FRAME, execd.config.max_output_bytes))
        self._reply: Reply | None = None
        self._ready: list[StreamEvent] = []
        self._failure: SandboxException | None = None
        self._ended = self._over = False
        self._extensions = 2
        self._id: str | None = None

    async def __aenter__(self) -> Self:
        # Until the first event there is no id to interrupt, so the start has to outlive a cancelled caller.
        if self._interrupt:
            await guarded(self._start, lambda _: self.__aexit__())
        else:
            await self._start(Event())
        return self

    async def _start(self, abandoned: Event) -> None:
        silence = silence_limit(self._execd)
        if not self._interrupt:  # an isolated run has no pings, nor even headers before its first line
            silence += self._timeout or 7 * 24 * 3600
        self._sent_at = monotonic()
        self._reply = await self._execd.open(self._call, timeout=silence, abandoned=abandoned)
        self._left_at = monotonic()
        self._deadline = self._timeout and self._left_at + self._timeout + _OVERTIME
        if self._interrupt:
            try:
                await self._fill(self._reply)
            except BaseException:
                await self._reply.aclose()
                raise

    async def __aexit__(self, *failure: object) -> None:
        if self._reply:
            await self._reply.aclose(finished=self._ended)
        await self.free()

    async def free(self) -> None:
        """Stop the command, unless it has ended."""
        if not self._ended and self._id and self._interrupt:
            await shielded(self._stop)
            self._interrupt = None

    async def _stop(self) -> None:
        with suppress(SandboxException):  # it is a 500 if the command has just ended
            if self._interrupt:
                await self._execd.call(self._interrupt(self._id or ""), probe=True, timeout=2.5)

    async def read(self) -> list[StreamEvent]:
        """The next events; none at the end."""
        assert self._reply
        if self._deadline:  # a slow reader must not make a punctual command look late
            self._deadline += monotonic() - self._left_at
        await self._fill(self._reply)
        if len(self._ready) > _BATCH:
            await sleep(0)
        events = self._ready[:_BATCH]
        del self._ready[:_BATCH]
        if not events and self._failure:
            error = self._failure.but(operation=self._call.operation, execution=Execution(id=self._id))
            await self._execd.explain(error)
            command = f"Command {self._id}" if self._id else "The command"
            raise error.but(_retryable=False, hint=f"{command} may have run; `execution` has its output so far.")
        self._left_at = monotonic()
        return events

    async def _fill(self, reply: Reply) -> None:
        while not self._ready and not self._over:
            failure = None
            try:
                piece = await reply.read(self._deadline or None)
            except SandboxException as e:
                piece, failure = b"", e
            self._ready = self._decoder.feed(piece) if not failure else []
            if any(event.type in _NOT_OUTPUT for event in self._ready):
                self._inspect(reply, at_end=not piece)
            late = self._deadline and monotonic() > self._deadline - 0.01
            if late and piece and self._extensions:  # this reader may have been held up, and the end be near
                self._deadline, self._extensions = monotonic() + 1, self._extensions - 1
            elif late and not self._over and (piece or isinstance(failure, SandboxTimeoutException)):
                self._ready.append(_timed_out("The server did not stop the command in time"))
                self._over = True
            elif not piece and not self._over:
                self._over = True
                if not self._ended:
                    self._failure = failure or SandboxConnectionException("The stream ended before its last event")

    def _inspect(self, reply: Reply, at_end: bool) -> None:
        for index, event in enumerate(self._ready):
            if event.type == "init":
                self._id = event.text
            elif event.type in ("error", "execution_complete"):
                self._ended = True
                # A timeout and a signal both give -1, so only the clock tells them apart.
                killed = event.exit_code == -1 or event.text == "context deadline exceeded"  # an isolated run's words
                event.timed_out = killed and monotonic() - self._sent_at >= (self._timeout or 1e99)
                if not self._to_the_end:
                    del self._ready[index + 1 :]
                    self._over = True
            elif event.type == INVALID or (event.type == UNTYPED and event.raw):
                if event.raw:
                    # The run is over. An interrupt would end its session, or the run that a busy context has.
                    self._ended = True
                    if self._timeout and "timeout after" in str(event.raw.get("message")):  # a session's timeout
                        self._ready[index:] = [_timed_out(event.raw["message"])]
                        self._over = True
                        return
                    self._failure = stream_refusal(self._call.operation, reply.response, event.raw)
                elif at_end:
                    self._failure = SandboxConnectionException("The stream ended inside an event")
                else:
                    self._failure = unexpected(self._call.operation, reply.response, event.text or "")
                del self._ready[index:]
                self._over = True

    async def execute(self, handlers: ExecutionHandlers | None, check: bool = False) -> Execution:
        """Start, and then `collect`."""
        handlers = None if handlers is None else ExecutionHandlers.model_validate(handlers)
        async with self:
            return await self.collect(handlers, check)

    async def collect(self, handlers: ExecutionHandlers | None, check: bool) -> Execution:
        """Read to the end, calling the handlers on the way."""
        collector = Collector(self._execd.config.max_output_bytes, handlers)
        execution = collector.execution
        while True:
            try:
                events = await self.read()
            except SandboxException as e:
                e.execution = execution
                raise
            if not events:
                break
            for handler, payload in collector.add(events):
                await resolve(handler(payload))
        if check and execution.error:
            stderr = execution.error_text or (execution.error.value if execution.exit_code is None else "")
            raise CommandFailedException(exit_code=execution.exit_code, stderr=stderr, result=execution)
        return execution
