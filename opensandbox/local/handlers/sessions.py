"""Shell sessions. As in execd, each run is a new shell that takes over the last one's directory and exports."""

import asyncio
import uuid

from aiohttp import web
from msgspec import Struct

from ..agent.wire import STATE
from ..api import EXECD, ApiError, answer, body, invalid, routes
from ..container import Container
from ..events import Events
from ..process import Process
from ..sandbox import running
from .commands import Natural

# The command arrives as an argument and the first line holds all the rest, so line numbers in errors are its own.
SCRIPT = (
    "__save() {{ set +eux; export -p >{state}.env; pwd >{state}.cwd; }} 2>/dev/null; "
    '[ ! -f {state}.env ] || {{ . {state}.env; IFS= read -r __cwd <{state}.cwd; cd "$__cwd"; }} 2>/dev/null; '
    '[ -z "$2" ] || cd "$2"; trap __save EXIT; eval "set --; $1"; {{ __status=$?; __save; }} 2>/dev/null; '
    'exit "$__status"'
)


class Run(Struct):
    command: str = ""
    cwd: str | None = None
    timeout: Natural | None = None


class Session:
    def __init__(self, container: Container) -> None:
        self.id = str(uuid.uuid4())
        self._container, self._state = container, f"{STATE}/{self.id}"
        self._turn = asyncio.Lock()
        self._process: Process | None = None

    async def _start(self, command: str, cwd: str | None, first: bool = False) -> Process:
        arguments = [command, await self._container.call("working_directory", cwd=cwd) if cwd else ""]
        script = SCRIPT.format(state=self._state)
        return await Process.start(self._container, ["stdout"], script=script, arguments=arguments, inherit=first)

    async def open(self, cwd: str | None) -> None:
        process = await self._start(":", cwd, first=True)
        process.release()
        await asyncio.shield(process.exited)

    async def run(self, request: web.Request, run: Run, name: str) -> web.StreamResponse:
        async with Events(request, name) as events, self._turn:
            self._process = process = await self._start(run.command, run.cwd)
            process.limit(run.timeout)
            try:
                await events.relay(process, process.exited)
            finally:
                process.release()
            if process.timed_out:
                raise ApiError(500, "RUNTIME_ERROR", f"error running in session. timeout after {run.timeout}ms")
            events.conclude(process)
        return events.response

    async def interrupt(self) -> None:
        if self._process and not self._process.exited.done():
            await self._process.kill()

    async def close(self) -> None:
        await self.interrupt()
        await self._container.call("remove_files", paths=[f"{self._state}.env", f"{self._state}.cwd"])


@routes.post(EXECD + "/session")
async def create(request: web.Request) -> web.Response:
    sandbox = running(request)
    session = Session(sandbox.container)
    await session.open((await body(request, Run)).cwd)
    sandbox.table(Session)[session.id] = session
    return answer({"session_id": session.id})


@routes.post(EXECD + "/session/{id}/run")
async def post(request: web.Request) -> web.StreamResponse:
    sandbox, run = running(request), await body(request, Run)
    if not run.command:
        raise invalid(request, "command is required")
    if not (session := sandbox.table(Session).get(request.match_info["id"])):
        raise ApiError(500, "RUNTIME_ERROR", "error running in session. context not found")
    if run.cwd:  # Checked before the stream starts, so that the refusal has a status.
        await sandbox.container.call("working_directory", cwd=run.cwd)
    return await session.run(request, run, session.id)


@routes.delete(EXECD + "/session/{id}")
async def delete(request: web.Request) -> web.Response:
    if not (session := running(request).table(Session).pop(name := request.match_info["id"], None)):
        raise ApiError(404, "CONTEXT_NOT_FOUND", f"session {name} not found")
    await session.close()
    return answer(None)
