"""Code contexts: a Python interpreter or a shell session that keeps its state between runs."""

import asyncio
import os
import signal
import uuid
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from aiohttp import web

from ..agent.wire import CHUNK
from ..api import EXECD, ApiError, answer, body, detach, invalid, required, routes, unsupported
from ..channel import MAX_FRAME, ready
from ..events import Events
from ..process import Process
from ..sandbox import Sandbox, running
from . import commands, sessions
from .files import Permission

INTERPRETER = Path(__file__).parents[1] / "interpreter.py"


class Options(msgspec.Struct):
    id: str | None = None
    language: str | None = None
    cwd: str | None = None


class Run(msgspec.Struct):
    code: str = ""
    context: Options | None = None


class Outcome(msgspec.Struct):
    results: dict[str, Any] | None = None
    error: dict[str, Any] | None = None


class Python:
    """An interpreter that starts on first use, and again after it has died."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._container, self._turn = sandbox.container, asyncio.Lock()
        self._process: Process | None = None
        self._outcome: asyncio.Task[Outcome] | None = None
        sandbox.container.closed.add_done_callback(lambda _: detach(self.close()))

    async def open(self, cwd: str | None) -> Process:
        await self.close()
        self._cwd, self._count = cwd, 0
        argv, pipes = ["python3", "-u", "-c", INTERPRETER.read_text()], ["stdin", "stdout", "stderr", "results"]
        try:
            self._process = process = await Process.start(self._container, pipes, argv=argv, cwd=cwd)
        except ApiError as error:
            if error.code == "START_FAILED":
                raise unsupported(f"Python contexts in this image ({error})") from None
            raise
        self._outcome = detach(self._exchange(process, ""))  # Once it has answered, an interrupt cannot kill it.
        await asyncio.shield(self._outcome)
        return process

    async def _exchange(self, process: Process, code: str) -> Outcome:
        line = bytearray()
        with suppress(OSError, KeyError, msgspec.DecodeError):
            await process.write(msgspec.json.encode(code) + b"\n")
            while len(line) < MAX_FRAME and not process.exited.done():
                await ready([process.fds["results"]], until=process.exited)
                if not (data := os.read(process.fds["results"], CHUNK)):
                    break
                line += data
                if line.endswith(b"\n"):
                    return msgspec.json.decode(line, type=Outcome)
        await asyncio.wait([process.exited], timeout=0.2)
        cause = process.failure if process.exited.done() else "its result was unreadable or too large"
        await process.kill()
        message = f"The interpreter ended ({cause}), and the context's state is lost."
        return Outcome(error={"ename": "KernelDied", "evalue": message, "traceback": []})

    async def run(self, request: web.Request, run: sessions.Run, name: str) -> web.StreamResponse:
        async with Events(request, name) as events, self._turn:
            if self._process and self._outcome and not self._outcome.done():  # Its caller went away.
                async for _ in self._process.output(self._outcome):
                    pass
            if not (process := self._process) or process.exited.done():
                process = await self.open(self._cwd)
            self._count += 1
            self._outcome = detach(self._exchange(process, run.command))
            events.add("execution_count", execution_count=self._count)
            await events.relay(process, self._outcome)
            outcome = self._outcome.result()
            if outcome.results:
                events.add("result", results=outcome.results)
            if outcome.error:
                events.add("error", error=outcome.error)
            events.complete()
        return events.response

    async def interrupt(self) -> None:
        if self._process:
            await self._process.signal(signal.SIGINT)

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            await process.kill()
            detach(self._release(process, self._outcome))

    async def _release(self, process: Process, outcome: asyncio.Task[Outcome] | None) -> None:
        async with self._turn:  # A run may still be reading the pipes.
            if outcome:
                await outcome
            process.release()


class Context(msgspec.Struct):
    id: str
    language: str
    engine: Python | sessions.Session

    def describe(self) -> dict[str, str]:
        return {"id": self.id, "language": self.language}


async def _open(sandbox: Sandbox, options: Options, name: str) -> Context:
    if options.language not in ("python", "bash"):
        raise unsupported(f"code in the language {options.language!r}; it runs python and bash")
    engine = Python(sandbox) if options.language == "python" else sessions.Session(sandbox.container)
    if options.cwd:
        await sandbox.container.call("make_directories", entries={options.cwd: Permission()})
    await engine.open(options.cwd)
    context = sandbox.table(Context).setdefault(name, Context(name, options.language, engine))
    if context.engine is not engine:  # Another request opened the default context first.
        await engine.close()
    return context


def _find(request: web.Request, name: str) -> Context:
    if not (context := running(request).table(Context).get(name)):
        raise ApiError(404, "CONTEXT_NOT_FOUND", f"context {name} not found")
    return context


def _of_language(request: web.Request, language: str | None) -> list[Context]:
    return [context for context in running(request).table(Context).values() if language in (None, context.language)]


async def _close(request: web.Request, contexts: list[Context]) -> web.Response:
    for context in contexts:
        running(request).table(Context).pop(context.id, None)
        await context.engine.close()
    return answer(None)


@routes.post(EXECD + "/code/context")
async def create(request: web.Request) -> web.Response:
    return answer((await _open(running(request), await body(request, Options), uuid.uuid4().hex)).describe())


@routes.post(EXECD + "/code")
async def post(request: web.Request) -> web.StreamResponse:
    sandbox, run = running(request), await body(request, Run)
    options = run.context or Options()
    if not run.code:
        raise invalid(request, "code is required")
    if options.id:
        context = _find(request, options.id)
    elif options.language in (None, "", "command"):
        return await commands.execute(request, commands.Run(run.code))
    else:
        name = f"default-{options.language}"
        context = sandbox.table(Context).get(name) or await _open(sandbox, options, name)
    return await context.engine.run(request, sessions.Run(run.code), context.id)


@routes.get(EXECD + "/code/contexts")
async def list_contexts(request: web.Request) -> web.Response:
    return answer([context.describe() for context in _of_language(request, request.query.get("language") or None)])


@routes.get(EXECD + "/code/contexts/{id}")
async def get(request: web.Request) -> web.Response:
    return answer(_find(request, request.match_info["id"]).describe())


@routes.delete(EXECD + "/code/contexts")
async def delete_all(request: web.Request) -> web.Response:
    return await _close(request, _of_language(request, required(request, "language")))


@routes.delete(EXECD + "/code/contexts/{id}")
async def delete(request: web.Request) -> web.Response:
    return await _close(request, [_find(request, request.match_info["id"])])


@routes.delete(EXECD + "/code")
@routes.delete(EXECD + "/command")
async def interrupt(request: web.Request) -> web.Response:
    """As in execd, either route takes the id of a context, a session or a command."""
    sandbox, name = running(request), required(request, "id")
    context = sandbox.table(Context).get(name)
    if not (engine := context.engine if context else sandbox.table(sessions.Session).get(name)):
        return await commands.interrupt_command(request)
    await engine.interrupt()
    return answer(None)
