"""Processes with exact input and output."""

from __future__ import annotations

from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import suppress
from signal import Signals
from typing import IO, TYPE_CHECKING, Any, Self

from opensandbox._core import wrapper
from opensandbox._core.arguments import Duration, StrPath, seconds, whole
from opensandbox._native.aio import Worker, to_thread
from opensandbox._native.pipes import pieces
from opensandbox.exceptions import (
    ErrorKind,
    ExceptionConverter,
    InvalidArgumentException,
    SandboxException,
    SandboxTimeoutException,
)
from opensandbox.models.processes import ExecResult, OutputChunk

from .pty_session import PIECE, PtySession, session_error
from .shell import SandboxShell

if TYPE_CHECKING:
    from .link import Link

_SIGNALS = (  # noqa: SIM905
    "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG"
    " XCPU XFSZ VTALRM PROF WINCH"
).split()
"""In the order of Linux's numbers, whatever the client runs on."""


class Processes:
    """The part of a sandbox handle that runs processes with exact input and output."""

    _link: Link

    async def exec(
        self,
        command: str | Sequence[StrPath],
        *,
        stdin: bytes | str | IO[bytes] | IO[str] | None = None,
        cwd: StrPath | None = None,
        env: Mapping[str, str] | None = None,
        timeout: Duration | None = None,
        check: bool = False,
    ) -> ExecResult:
        """Run shell text, or an argument list that no shell interprets, and give exactly what it wrote.

        `env` adds to the sandbox's variables. After `timeout` the command and its children are killed. That, like a
        non-zero exit, is a result unless `check` is set. If the caller is interrupted, the command is killed.
        """
        script = wrapper.setting(cwd, env), wrapper.program(command)
        limit = None if timeout is None else seconds(timeout, "timeout", positive=True)
        source = stdin if stdin is None or hasattr(stdin, "read") else _data(stdin, "stdin")
        session = await PtySession(self._link, "relayed" if source else "none").start(*script)
        try:
            if source:
                Worker(lambda: _feed(session, source))
            with session.keeping_output():
                in_time = await session.until(timeout=limit)
        finally:
            await session.aclose()
        return session.result(session.exit_code if in_time else None, check)

    async def spawn(
        self,
        command: str | Sequence[StrPath],
        *,
        cwd: StrPath | None = None,
        env: Mapping[str, str] | None = None,
        pty: bool = False,
        cols: int = 80,
        rows: int = 24,
    ) -> SandboxProcess:
        """Start a command, as for `exec`, to talk to while it runs. With `pty` it gets a terminal of that size."""
        setting, size = "export TERM=xterm; " * bool(pty) + wrapper.setting(cwd, env), _size(cols, rows)
        session = PtySession(self._link, "terminal" if pty else "relayed", ordered=True)
        return SandboxProcess(await session.start(setting, wrapper.program(command), size if pty else None))

    async def shell(self, *, cwd: StrPath | None = None, env: Mapping[str, str] | None = None) -> SandboxShell:
        """Start one live shell: bash, or `sh` in an image that has none."""
        session = await PtySession(self._link, "direct").start(wrapper.setting(cwd, env), wrapper.LIVE_SHELL)
        try:
            await session.write(session.wrapper.shell_prelude())
            await session.expect("done")
        except BaseException:
            await session.aclose()
            raise
        return SandboxShell(session)


class SandboxProcess:
    """A running command. Iterate over it for its output. Closing it, or leaving its `with` block, kills it."""

    def __init__(self, session: PtySession) -> None:
        self._session = session
        self._stdin_closed = self._inside_line = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.close()

    @property
    def pid(self) -> int:
        """The process's id in the sandbox."""
        return (self._session.mark("start") or [0])[0]

    @property
    def exit_code(self) -> int | None:
        """None while it runs; 128 + N after signal N."""
        return self._session.exit_code

    async def __aiter__(self) -> AsyncGenerator[OutputChunk, None]:
        """Yield output as it comes, until the process ends. A later loop goes on where this one stopped."""
        session, output = self._session, self._session.output
        session.loops += 1
        try:
            while await session.until(lambda: output or output.cut) and (chunk := output.take()):
                if len(output) < PIECE <= len(output) + len(chunk.data):
                    session.notify()
                yield chunk
        finally:
            session.loops -= 1
        if output.cut:
            raise session_error("Output was dropped here, since more than max_output_bytes of it lay unread")

    async def send_stdin(self, data: bytes | str) -> None:
        """Send input; text goes as UTF-8. This waits while the process is behind, and does nothing once it ended."""
        if self._stdin_closed:
            raise session_error("send_stdin was called after close_stdin", ErrorKind.STDIN_CLOSED)
        if sent := _data(data, "data"):
            await _feed(self._session, sent, end=False)
            self._inside_line = sent[-1:] not in ("\n", "\r", b"\n", b"\r")

    async def close_stdin(self) -> None:
        """End the input, after all that was sent. On a terminal this types Ctrl-D."""
        if not self._stdin_closed:
            self._stdin_closed = True
            await self._session.write(b"\4" * (1 + self._inside_line) if self._session.pty else None)

    async def kill(self, signal: int | str = "SIGKILL") -> None:
        """Send a signal, by name or number, to the process and its descendants. Nothing happens once it ended."""
        name = (signal.name if isinstance(signal, Signals) else str(signal)).upper().removeprefix("SIG")
        name = {str(number): name for number, name in enumerate(_SIGNALS, 1)}.get(name, name)
        if name not in _SIGNALS:
            raise InvalidArgumentException(f"signal must be a name such as 'SIGTERM', or its number, not {signal!r}")
        await self._session.signal(name)

    async def resize(self, cols: int, rows: int) -> None:
        """Change the size of the terminal."""
        if not self._session.pty:
            raise InvalidArgumentException("Only a process spawned with pty=True has a size")
        cols, rows = _size(cols, rows)
        await self._session.tell(type="resize", cols=cols, rows=rows)

    async def wait(self, timeout: Duration | None = None) -> int:
        """The exit code. Unread output stays for a later loop. After `timeout` this raises; the process runs on."""
        await self._session.until(timeout=None if timeout is None else seconds(timeout, "timeout"))
        if (code := self.exit_code) is None:
            raise SandboxTimeoutException(f"Process {self.pid} is still running", is_retryable=True)
        await self.close()
        return code

    async def close(self) -> None:
        """Kill the process and its descendants unless it has ended, and free its connection."""
        await self._session.aclose()


async def _feed(session: PtySession, source: Any, end: bool = True) -> None:
    """Send bytes, text or a file, a piece at a time. With `end`, a failure goes to whoever waits on the session."""
    try:
        with ExceptionConverter.translating():
            file = hasattr(source, "read") and pieces(source, PIECE, session.is_running)
            start = 0
            while piece := await to_thread(next, file, b"") if file else source[start : (start := start + PIECE)]:
                await session.write(piece.encode() if isinstance(piece, str) else bytes(piece))
                if session.exit_code is not None:
                    return
        if end and session.is_running():
            await session.write(None)
    except SandboxException as e:
        if not end:
            raise
        session.fail(e)


def _data(value: object, name: str) -> bytes | bytearray | memoryview | str:
    if isinstance(value, bytes | bytearray | str):
        return value
    with suppress(TypeError):
        return memoryview(value).cast("B")  # type: ignore[arg-type]
    raise InvalidArgumentException(
        f"{name} must be bytes or text (exec also takes an open file), not {type(value).__name__}"
    )


def _size(cols: int, rows: int) -> tuple[int, int]:
    return whole(cols, "cols", 1, 65535), whole(rows, "rows", 1, 65535)
