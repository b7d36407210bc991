"""Interactive processes over a WebSocket, on a terminal or on pipes."""

import asyncio
import signal
import termios
import uuid
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web

from ..api import EXECD, ApiError, answer, body, detach, number, routes, unsupported
from ..process import UNREAD_PAUSE, Process
from ..sandbox import running
from .files import Permission

STDIN, STDOUT, STDERR, REPLAY = b"\0", b"\1", b"\2", b"\3"
REPLAY_SIZE = 1 << 20
TAKEN_OVER = 4001


class Options(msgspec.Struct):
    cwd: str | None = None
    command: str | None = None


class Frame(msgspec.Struct):
    type: str
    data: str = ""
    signal: str = ""
    cols: int = 0
    rows: int = 0


class Terminal:
    """Output is kept for replay. While a client is attached, the process goes no faster than it reads."""

    def __init__(self, options: Options) -> None:
        self.id, self.options = str(uuid.uuid4()), options
        self.process: Process | None = None
        self.holder: web.WebSocketResponse | None = None
        self.attaching = asyncio.Lock()
        self.offset = 0
        self._recent = bytearray()
        self._live: web.WebSocketResponse | None = None
        self._sending: asyncio.Task[None] | None = None
        self._finished = False

    def follow(self, process: Process) -> None:
        self.process = process
        detach(self._pump(process))

    async def _pump(self, process: Process) -> None:
        async for stream, data in process.output(process.exited):
            self.offset += len(data)
            self._recent += data
            del self._recent[:-REPLAY_SIZE]
            if self._live is not None:
                self._sending = detach(_send(self._live, (STDERR if stream == "stderr" else STDOUT) + data))
                await asyncio.wait([self._sending])
            else:
                await asyncio.sleep(UNREAD_PAUSE)
        self._finished = True
        process.release()
        if self._live is not None:
            await _say_exit(self._live, process)

    async def end(self) -> None:
        async with self.attaching:  # The process may be starting.
            if self.process and not self.process.exited.done():
                await self.process.kill()

    def let_go(self) -> None:
        self.holder = self._live = None
        if self._sending:
            self._sending.cancel()

    async def attach(self, socket: web.WebSocketResponse, process: Process, since: int) -> None:
        while since < self.offset:
            start = max(since, self.offset - len(self._recent))
            replay, since = self._recent[start - self.offset :], self.offset
            await socket.send_bytes(REPLAY + start.to_bytes(8) + replay)
        if self.holder is not socket:
            return
        self._live, finished = socket, self._finished
        mode = "pty" if "terminal" in process.pipes else "pipe"
        await socket.send_json({"type": "connected", "session_id": self.id, "mode": mode, "role": "holder"})
        if finished:  # execd would run the command a second time.
            await _say_exit(socket, process)


async def _send(socket: web.WebSocketResponse, data: bytes) -> None:
    with suppress(ConnectionError):
        await socket.send_bytes(data)


async def _say_exit(socket: web.WebSocketResponse, process: Process) -> None:
    with suppress(ConnectionError):
        if process.exited.result() is None:
            await _say_error(socket, "SESSION_GONE", "the sandbox ended")
        else:
            await socket.send_json({"type": "exit", "exit_code": process.exit_code})
        await socket.close(message=b"process exited")


async def _say_error(socket: web.WebSocketResponse, code: str, error: object) -> None:
    await socket.send_json({"type": "error", "code": code, "error": str(error)})


async def _obey(socket: web.WebSocketResponse, process: Process, frame: Frame) -> None:
    if frame.type == "stdin":
        await process.write(frame.data.encode())
    elif frame.type == "signal" and frame.signal in signal.Signals.__members__:
        await process.signal(signal.Signals[frame.signal])
    elif frame.type == "resize":
        if "terminal" in process.fds and 0 < frame.rows < 1 << 16 and 0 < frame.cols < 1 << 16:
            termios.tcsetwinsize(process.fds["terminal"], (frame.rows, frame.cols))
    elif frame.type == "ping":
        await socket.send_json({"type": "pong"})
    else:
        await _say_error(socket, "INVALID_FRAME", f"unknown frame {frame.type} {frame.signal}".strip())


async def _listen(socket: web.WebSocketResponse, process: Process) -> None:
    async for message in socket:
        try:
            if message.type == WSMsgType.BINARY and message.data[:1] == STDIN:
                await process.write(message.data[1:])
            elif message.type == WSMsgType.TEXT:
                await _obey(socket, process, msgspec.json.decode(message.data, type=Frame))
        except msgspec.DecodeError as error:
            await _say_error(socket, "INVALID_FRAME", error)
        except OSError as error:
            if not process.exited.done():  # Otherwise the exit frame says it all.
                await _say_error(socket, "STDIN_WRITE_FAILED", error)


def _find(request: web.Request) -> Terminal:
    if not (terminal := running(request).table(Terminal).get(name := request.match_info["id"])):
        raise ApiError(404, "CONTEXT_NOT_FOUND", f"pty session {name} not found")
    return terminal


@routes.post(EXECD + "/pty")
async def create(request: web.Request) -> web.Response:
    sandbox, terminal = running(request), Terminal(await body(request, Options))
    if terminal.options.cwd:  # execd makes the directory too.
        await sandbox.container.call("make_directories", entries={terminal.options.cwd: Permission()})
    sandbox.table(Terminal)[terminal.id] = terminal
    return answer({"session_id": terminal.id}, 201)


@routes.get(EXECD + "/pty/{id}")
async def status(request: web.Request) -> web.Response:
    terminal = _find(request)
    alive = bool(terminal.process and not terminal.process.exited.done())
    return answer({"session_id": terminal.id, "running": alive, "output_offset": terminal.offset})


@routes.delete(EXECD + "/pty/{id}")
async def delete(request: web.Request) -> web.Response:
    terminal = _find(request)
    del running(request).table(Terminal)[terminal.id]
    await asyncio.shield(detach(terminal.end()))
    return answer(None)


@routes.get(EXECD + "/pty/{id}/ws")
async def connect(request: web.Request) -> web.StreamResponse:
    terminal, container, since = _find(request), running(request).container, number(request, "since", 0)
    if request.query.get("mode") == "viewer":
        raise unsupported("read-only viewers of a terminal")
    if terminal.holder is not None and request.query.get("takeover") != "1":
        raise ApiError(409, "ALREADY_CONNECTED", f"another client is already connected to pty session {terminal.id}")
    socket = web.WebSocketResponse(compress=False, max_msg_size=64 << 20)
    await socket.prepare(request)
    if terminal.holder is not None:
        detach(terminal.holder.close(code=TAKEN_OVER, message=b"TAKEN_OVER", drain=False))
        terminal.let_go()
    terminal.holder = socket
    try:
        async with terminal.attaching:
            if not (process := terminal.process):
                _find(request)  # It may have been deleted during the handshake.
                piped, options = request.query.get("pty") == "0", terminal.options
                pipes, envs = (["stdin", "stdout", "stderr"], {}) if piped else (["terminal"], {"TERM": "xterm"})
                process = await Process.start(
                    container, pipes, script=options.command or None, cwd=options.cwd, envs=envs
                )
                terminal.follow(process)
        await terminal.attach(socket, process, since)
        await _listen(socket, process)
    except ApiError as error:
        await _say_error(socket, "START_FAILED", error)
    finally:
        if terminal.holder is socket:
            terminal.let_go()
    return socket
