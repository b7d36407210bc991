"""Foreground and background commands."""

import asyncio
import uuid
from typing import Annotated, Any, NamedTuple

from aiohttp import web
from msgspec import Meta, Struct

from ..agent.wire import STATE
from ..api import EXECD, ApiError, answer, body, detach, invalid, number, required, routes
from ..events import Events
from ..process import Process
from ..sandbox import running
from .files import relay

Natural = Annotated[int, Meta(ge=0)]
REMEMBERED = 1024


class Run(Struct):
    command: str | None = None
    argv: list[str] | None = None
    cwd: str | None = None
    background: bool | None = None
    timeout: Natural | None = None
    uid: Natural | None = None
    gid: Natural | None = None
    envs: dict[str, str] | None = None


class Command(NamedTuple):
    process: Process
    content: str
    log: str | None


@routes.post(EXECD + "/command")
async def post(request: web.Request) -> web.StreamResponse:
    return await execute(request, await body(request, Run))


async def execute(request: web.Request, run: Run) -> web.StreamResponse:
    sandbox, name = running(request), uuid.uuid4().hex
    if bool(run.command) == bool(run.argv):
        raise invalid(request, "exactly one of command and argv is required")
    if run.gid is not None and run.uid is None:
        raise invalid(request, "uid is required when gid is provided")
    # A background log is one of the sandbox's own files, so that its disk limit bounds it.
    log = f"{STATE}/{name}.log" if run.background else None
    events = Events(request, name)
    options = {
        "script": run.command,
        "argv": run.argv,
        "cwd": run.cwd,
        "envs": run.envs,
        "uid": run.uid,
        "gid": run.gid,
    }
    try:
        process = await Process.start(sandbox.container, () if log else ("stdout", "stderr"), log=log, **options)
    except ApiError as error:
        if error.code != "START_FAILED":
            raise
        async with events:
            events.fail(error.message, error.message)
        return events.response

    commands = sandbox.table(Command)
    commands[name] = Command(process, run.command or " ".join(run.argv or ()), log)
    if len(commands) > REMEMBERED:
        commands.pop(
            next((key for key, old in commands.items() if old.process.exited.done() and not old.log), ""), None
        )
    process.limit(run.timeout)
    try:
        async with events:
            if log:
                events.complete()
            else:
                await events.relay(process, process.exited)
                events.conclude(process)
    finally:
        process.release()
    return events.response


def _find(request: web.Request) -> Command:
    if not (command := running(request).table(Command).get(name := request.match_info["id"])):
        raise ApiError(404, "INVALID_REQUEST_BODY", f"command not found: {name}")
    return command


@routes.get(EXECD + "/command/status/{id}")
async def status(request: web.Request) -> web.Response:
    process, content, _ = _find(request)
    fields: dict[str, Any] = {"id": request.match_info["id"], "content": content, "started_at": process.started_at}
    if done := process.exited.done():
        fields |= {"exit_code": process.exit_code, "finished_at": process.finished_at}
        fields |= {"error": process.failure} if process.exit_code else {}
    return answer(fields | {"running": not done})


@routes.get(EXECD + "/command/{id}/logs")
async def logs(request: web.Request) -> web.StreamResponse:
    if not (log := _find(request).log):
        raise invalid(request, f"command {request.match_info['id']} is not running in background")
    span = number(request, "cursor", 0), None
    with await running(request).container.open("download", path=log, span=span, clamp=True) as channel:
        _, length, size = await channel.result()
        headers = {"Content-Type": "text/plain; charset=utf-8", "EXECD-COMMANDS-TAIL-CURSOR": str(size)}
        return await relay(request, channel, web.StreamResponse(headers=headers), length)


async def interrupt_command(request: web.Request) -> web.Response:
    command = running(request).table(Command).get(name := required(request, "id"))
    if not command or command.process.exited.done():
        raise ApiError(500, "RUNTIME_ERROR", f"command session {name} is not running")
    await asyncio.shield(detach(command.process.terminate()))
    return answer(None)
