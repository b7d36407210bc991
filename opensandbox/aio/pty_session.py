"""One wrapped process on execd's PTY route: the mechanism under `exec`, `spawn` and `shell`."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic
from typing import Self

from opensandbox._core import wrapper
from opensandbox._core.output import Backlog, Marks, Stream
from opensandbox._native import GRACE, STALL
from opensandbox._native.aio import Event, Lock, Worker, shielded
from opensandbox.exceptions import (
    CommandFailedException,
    ErrorKind,
    SandboxConnectionException,
    SandboxError,
    SandboxException,
    SandboxFileNotFoundException,
    SandboxInternalException,
    SandboxTimeoutException,
)
from opensandbox.models.processes import ExecResult
from opensandbox_api import models
from opensandbox_api.api import execd

from .link import Link
from .pty_socket import PtySocket
from .run import silence_limit

PIECE = 4 * 1024 * 1024
"""How much input the sandbox holds for a process, and how much output is read ahead of a loop."""
STEP = 1.5
"""Seconds that each step of stopping a process may take before a harsher one follows."""
_FRAME = 128 * 1024
_KILLED = 137


def session_error(message: str, kind: ErrorKind = ErrorKind.SESSION_ERROR) -> SandboxException:
    return SandboxInternalException(message, is_retryable=False).but(kind=kind)


class PtySession:
    """A background reader takes all that arrives, since execd drops a client that stops reading."""

    def __init__(self, link: Link, stdin: wrapper.Input = "none", *, ordered: bool = False) -> None:
        self._link, self._sandbox_id = link, link.id
        self.pty, self._relayed = (pty := stdin == "terminal"), stdin == "relayed"
        self.wrapper, self._socket = wrapper.Wrapper(stdin), PtySocket(link.execd)
        streams: list[Stream] = ["stdout"] if pty else ["stdout", "stderr"]
        self._scanners = {stream: Marks(self.wrapper.token, pty) for stream in streams}
        self._marks: dict[Stream, dict[str, list[int]]] = {stream: {} for stream in streams}
        self._before_start = b""
        self.output = Backlog(link.config.max_output_bytes, ordered)
        self.loops = 0
        """How many loops are taking output. While there is one, the process is held to its pace."""
        self.failure: SandboxException | None = None
        self._creator: Worker[models.CreateSessionResponse] | None = None
        self._changed, self._abandoned, self._writing, self._closing = Event(), Event(), Lock(), Lock()
        self._taken = True
        self._may_run = self._killed = self._gone = self._quiet = False
        self._heard_at = monotonic()

    def mark(self, name: str) -> list[int] | None:
        """A mark's numbers, once it has come on every stream, and so has all output before it."""
        numbers = self._marks["stdout"].get(name)
        return numbers if all(seen.get(name) == numbers for seen in self._marks.values()) else None

    @property
    def exit_code(self) -> int | None:
        return end[0] if (end := self.mark("end")) else None

    def is_running(self) -> bool:
        return self.exit_code is None and not self.failure

    async def start(self, setting: str, program: str, size: tuple[int, int] | None = None) -> Self:
        """Nothing runs until the script is sent, and that is done once."""
        port, (waiting, script) = self._link.execd, self.wrapper.script(setting, program)
        call = execd.create_pty.request(body=models.CreatePtyRequest(command=waiting))
        target = await port.target()
        try:
            self._link.sessions.add(self)
            self._creator = Worker(lambda: port.call(call, repeatable=True, abandoned=self._abandoned), finish=True)
            with suppress(OSError):  # connecting meanwhile saves a round trip
                await self._socket.connect(target, STALL)
            await self._creator.wait()
            await self._socket.open(
                execd.attach_pty.request(self._creator.result().session_id, pty=None if self.pty else 0)
            )
            Worker(self._read)
            if size:
                await self.expect("ready")
                await self.tell(type="resize", cols=size[0], rows=size[1])
            self._may_run = True
            await self._send(script)
            await self.expect("start")
        except BaseException:
            await self.aclose()
            raise
        return self

    async def expect(self, name: str) -> None:
        await self.until(lambda: self.mark(name) is not None, silence_limit(self._link.execd))
        if self.mark(name) is None:
            said = self._last_words() or "it gave no sign"
            if "cd: " in said:
                raise SandboxFileNotFoundException(error=SandboxError("FILE_NOT_FOUND", said[said.index("cd: ") :]))
            raise session_error(f"The process did not start: {said}")

    def _last_words(self) -> str:
        return " ".join(self._before_start.decode(errors="replace").split())

    async def until(self, ready: Callable[[], object] = bool, timeout: float | None = None) -> bool:
        """Wait for a condition or for the process's end; False if `timeout` passes first."""
        began = monotonic()
        deadline = began + (inf if timeout is None else timeout)
        while True:
            changed = self._changed
            if ready() or self.exit_code is not None:
                return True
            if self.failure:
                raise self.failure
            if (left := deadline - monotonic()) <= 0:
                return False
            if not await changed.wait(min(left, STALL / 2)) and left > STALL / 2:
                silence = monotonic() - max(self._heard_at, began)
                if silence > STALL * 1.25:
                    await self._link.on_stall()
                if silence > silence_limit(self._link.execd):
                    raise SandboxTimeoutException("The sandbox stopped answering", is_retryable=False)
                if not self._socket.sending.locked():
                    self._quiet = True
                    await self.tell(type="ping")

    def result(self, exit_code: int | None, check: bool = False) -> ExecResult:
        """What has been written since the last result. No exit code means a timeout."""
        stdout, stderr, cut = self.output.take_all()
        code = _KILLED if exit_code is None else exit_code
        result = ExecResult(exit_code=code, stdout=stdout, stderr=stderr, timed_out=exit_code is None, truncated=cut)
        if check and code:
            raise CommandFailedException(exit_code=code, stderr=result.error_text, result=result)
        return result

    @contextmanager
    def keeping_output(self) -> Iterator[None]:
        """Give a failure the output so far, as its `result`."""
        try:
            yield
        except SandboxException as e:
            e.but(result=self.result(-1))
            raise

    def notify(self) -> None:
        changed, self._changed = self._changed, Event()
        changed.set()

    def fail(self, failure: SandboxException) -> None:
        self.failure = self.failure or failure
        self.notify()

    async def _read(self) -> None:
        try:
            unpaced = 0
            while self.exit_code is None:
                unpaced += sum(map(self._take, await self._socket.receive()))
                self._heard_at = monotonic()
                self.notify()
                if unpaced > PIECE and self.exit_code is None:
                    # execd waits 10 s for a reader, so a slow loop gets a burst well before that
                    unpaced = 0
                    await self._pause(lambda: not self.loops or len(self.output) < PIECE, STALL)
        except Exception as e:
            if self.is_running():
                self.fail(await self._explained(e))
        finally:
            self._gone = True
            self.notify()
            await self.free()

    async def _pause(self, ready: Callable[[], object], timeout: float) -> None:
        deadline = monotonic() + timeout
        while (changed := self._changed) and not ready() and not self._gone and monotonic() < deadline:
            await changed.wait(deadline - monotonic())

    def _take(self, message: str | bytes) -> int:
        if isinstance(message, str):
            frame = json.loads(message)
            if frame["type"] == "pong" and self._quiet:
                for stream, scanner in self._scanners.items():
                    self._keep(stream, scanner.release())
            elif frame["type"] in ("exit", "error") and self.exit_code is None:
                reason = "its process group was killed, so its last output may be missing"
                if "start" not in self._marks["stdout"]:
                    reason = self._last_words() or "it did not start; the image needs a `dd` that has iflag=fullblock"
                reason = frame.get("error") or reason
                raise session_error(f"The sandbox ended the process's session: {reason}")
        elif message[0] in (1, 2, 3):  # stdout, stderr, and a replay, which has an offset
            self._quiet = False
            stream = "stderr" if message[0] == 2 else "stdout"
            for data, words in self._scanners[stream].split(message[9 if message[0] == 3 else 1 :]):
                self._keep(stream, data)
                if words and words[0] != "took":
                    self._marks[stream][words[0]] = [int(word) for word in words[1:]]
                elif words and "end" not in self._marks[stream]:
                    self._taken = True
                    if words[1] != "0":
                        raise session_error("Input was lost: the sandbox needs a `dd` that has iflag=fullblock")
        return len(message)

    def _keep(self, stream: Stream, data: bytes) -> None:
        if "start" not in self._marks[stream]:
            self._before_start = (self._before_start + data)[-1000:]
        elif "end" not in self._marks[stream]:
            self.output.add(stream, data)

    async def _explained(self, e: Exception) -> SandboxException:
        try:
            await self._link.verify()
        except SandboxException as reason:
            return reason
        if isinstance(e, SandboxException):
            return e
        if not isinstance(e, OSError):
            return session_error(f"The sandbox sent what cannot be read: {type(e).__name__}").but(__cause__=e)
        error = SandboxConnectionException(f"The connection to the process was lost: {e!r}", e, is_retryable=False)
        return error.but(kind=ErrorKind.ATTACH_CLOSED if self._may_run else ErrorKind.ATTACH_FAILED)

    async def tell(self, **frame: object) -> None:
        await self._send(json.dumps(frame))

    async def _send(self, data: str | bytes) -> None:
        """A failure shows in the next wait. Half a message cannot be taken back, so it ends the session."""
        try:
            if isinstance(data, str):
                await self._socket.send(data)
                return
            for start in range(0, len(data), _FRAME):
                await self._socket.send(b"\0" + data[start : start + _FRAME])
                self._heard_at = monotonic()
        except ConnectionError:
            await self._pause(bool, STEP)  # the reader has the rest of the output, and the cause
            self._socket.close()
        except OSError as e:
            self.fail(await self._explained(e))
            self._socket.close()
        except BaseException:
            self.fail(session_error("The process was stopped, since sending was interrupted", ErrorKind.ATTACH_CLOSED))
            self._socket.close()
            raise

    async def write(self, data: bytes | None) -> None:
        """Send input, or its end. Input for a process that has ended is dropped."""
        if self._link.in_doubt and self.exit_code is None:  # a paused sandbox would take it on resume
            await self._link.verify()
        async with self._writing:
            if data is None:
                await self._send(wrapper.END_OF_INPUT)
                return
            for start in range(0, len(data), PIECE):
                await self.until(lambda: self._taken and not self.failure)
                if self.exit_code is None:
                    piece, self._taken = data[start : start + PIECE], not self._relayed
                    await self._send(b"%d\n%b" % (len(piece), piece) if self._relayed else piece)
            if self.failure and self.exit_code is None:
                raise self.failure

    async def signal(self, name: str, spared: list[int] | None = None) -> None:
        """Another process does this: execd's own signal frame knows five names, and would hit the wrapper too."""
        if (start := self.mark("start")) and self.exit_code is None and self._link.id == self._sandbox_id:
            self._killed = self._killed or (name == "KILL" and spared is None)
            helper = PtySession(self._link)
            helper._killed = True
            await helper.start("", wrapper.signalling(start[0], name, spared))
            try:
                await helper.until()
            finally:
                await helper.aclose()

    async def aclose(self) -> None:
        """Kill the process unless it has ended. What is left to do for one that has ended need not be waited for."""
        if self.exit_code is None:
            await self.free()
        elif self in self._link.sessions:
            Worker(self.free, finish=True)

    async def free(self) -> None:
        """Kill the process unless it has ended, and give up the session and the connection."""
        await shielded(self._free)

    async def _free(self) -> None:
        async with self._closing:
            if self not in self._link.sessions:
                return
            self._abandoned.set()
            if self._may_run and not self._killed:  # only its process id leads to children outside its group
                await self._pause(lambda: self.mark("start") or self.exit_code is not None, STEP)
            deletable = True
            if self.exit_code is not None and not self._killed and not self.pty:
                deletable = await self._say_goodbye()
            elif self.exit_code is None and self.mark("start"):
                await Worker(lambda: self.signal("KILL")).wait(GRACE)
                await self._pause(lambda: self.exit_code is not None or not self._killed, STEP / 3)
            self.fail(session_error("The process was closed before it ended", ErrorKind.ATTACH_CLOSED))
            self._socket.close()
            if deletable and self._creator and await self._creator.wait(STEP):
                with suppress(SandboxException):
                    call = execd.delete_pty.request(self._creator.result().session_id)
                    await self._link.execd.call(call, probe=True, timeout=STEP)
            self._link.sessions.discard(self)

    async def _say_goodbye(self) -> bool:
        """Whether the wrapper has left. Until it has, deleting the session would kill what the command left running."""
        await self._pause(bool, STEP)
        give_up = monotonic() + GRACE
        try:
            async with self._writing:
                await self._socket.send(b"\0" + wrapper.GOODBYE)
            while monotonic() < give_up:
                await self._socket.receive(GRACE)
        except OSError as e:
            return not isinstance(e, TimeoutError)
        return False
