"""The other end of the benchmark: a scripted server, or a relay in front of a real one.

The scripted server does as little as it can, so that the client is the limit. What cannot be scripted (files, tar and
the PTY route) really happens, on this machine and with no isolation. So it listens on loopback, and wants a key.
"""

import asyncio
import json
import os
import re
import shutil
import signal
import socket
import ssl
import stat
import subprocess
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path
from time import monotonic
from typing import Any

from aiohttp import web

from opensandbox_api.api import diagnostics, egress, execd, lifecycle

from .answers import FIXED, LISTED, NOW, SANDBOX, SNAPSHOT, page
from .relay import relay

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]
_KEY = "OPEN-SANDBOX-API-KEY"
_REPEATED = re.compile(r"echo hi|seq \d+")


def serve(listener: socket.socket, key: str, real: tuple[str, int] | None, rtt: float, pem: Path | None) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # the driver needs it for its clean-up, and then kills it
        signal.signal(number, signal.SIG_IGN)
    tls = None
    if pem:
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(pem)

    async def main() -> None:
        await (relay(listener, *real, rtt, tls) if real else Scripted(key, rtt, tls).start(listener))
        await asyncio.Event().wait()

    asyncio.run(main())


class Scripted:
    """A method with an operation's name answers it. Any other answer is in `answers`."""

    def __init__(self, key: str, rtt: float, tls: ssl.SSLContext | None) -> None:
        self._key, self._rtt, self._tls = key, rtt, tls
        self._sandboxes: dict[str, dict[str, Any]] = {}
        self._commands: dict[str, str] = {}
        self._logs: dict[str, bytes] = {}

    async def start(self, listener: socket.socket) -> None:
        app = web.Application(client_max_size=2**26)
        for group in (execd, egress, lifecycle, diagnostics):
            prefix = "/v1" if group in (lifecycle, diagnostics) else "/in/{sandbox_id}"
            for name in group.__all__:
                route = getattr(group, name)
                name = "diagnostics.get_context" if route is diagnostics.get_context else name
                app.router.add_route(route.METHOD, prefix + route.PATH, self._handler(name.removeprefix("identity_")))
        self._runner = web.AppRunner(app, access_log=None)
        await self._runner.setup()
        await self._listen(inner := socket.create_server(("127.0.0.1", 0)), direct=True)
        self._port = inner.getsockname()[1]
        await self._listen(listener)

    async def _listen(self, listener: socket.socket, direct: bool = False) -> None:
        if direct or not self._rtt:
            await web.SockSite(self._runner, listener, backlog=4096, ssl_context=None if direct else self._tls).start()
        else:
            await relay(listener, "127.0.0.1", self._port, self._rtt, self._tls)

    def _handler(self, name: str) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            if request.headers.get(_KEY) != self._key:
                raise web.HTTPUnauthorized
            sandbox = self._sandboxes.get(request.match_info.get("sandbox_id", ""))
            if sandbox and "ready-after" not in sandbox["metadata"]:
                if name != "ping":
                    sandbox["asked"] += 1
                elif since := sandbox.get("listening"):
                    sandbox["metadata"] |= {"ready-after": str(monotonic() - since), "asked": str(sandbox["asked"])}
            return await method(request) if method else _fixed(name, request.query.get("pageSize"))

        method: Handler | None = getattr(self, name, None)
        return handle

    async def create_sandbox(self, request: web.Request) -> web.StreamResponse:
        """With the metadata `boot`, execd gets a port of its own that refuses connections for so many seconds."""
        body, name = await request.json(), os.urandom(8).hex()
        sandbox: dict[str, Any] = {"metadata": body.get("metadata") or {}, "host": request.host, "asked": 1}
        sandbox["hold"] = int((body.get("env") or {}).get("EXECD_API_GRACE_SHUTDOWN", "0").removesuffix("ms")) / 1000
        self._sandboxes[name] = sandbox

        async def boot(port: socket.socket) -> None:
            await asyncio.sleep(float(sandbox["metadata"]["boot"]))
            sandbox["listening"] = monotonic()
            await self._listen(port)

        if "boot" in sandbox["metadata"]:
            (port := socket.socket()).bind(("127.0.0.1", 0))
            sandbox["host"], sandbox["booting"] = f"127.0.0.1:{port.getsockname()[1]}", asyncio.create_task(boot(port))
        return web.json_response(SANDBOX | {"id": name}, status=202)

    async def get_sandbox(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["sandbox_id"]
        return web.json_response(SANDBOX | {"id": name, "metadata": self._sandboxes[name]["metadata"]})

    async def get_snapshot(self, request: web.Request) -> web.StreamResponse:
        return web.json_response(SNAPSHOT | {"sandboxId": request.match_info["snapshot_id"]})

    async def get_endpoint(self, request: web.Request) -> web.StreamResponse:
        name = request.match_info["sandbox_id"]
        endpoint = f"{self._sandboxes[name]['host']}/in/{name}"
        return web.json_response({"endpoint": endpoint, "headers": {_KEY: self._key}})

    async def run_command(self, request: web.Request) -> web.StreamResponse:
        body, name = await request.json(), os.urandom(8).hex()
        command = body.get("command") or body["code"]
        if body.get("background") and "code" in body:
            return _fixed("start_isolated_run")
        # Any other command that sets a variable or waits for a port would act on this machine.
        known = "EXECD_ENVS" in command or "/proc/net/tcp" in command or request.path.endswith("/code")
        command = "echo hi" if known else command
        output, frames = _remembered(command) if _REPEATED.fullmatch(command) else _run(command)
        if body.get("background"):
            self._logs[name], frames = output, _frame("execution_complete", execution_time=1)
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write(_frame("init", text=name).split(b"\r\n")[1])
            for start in range(0, len(frames), 2**16):
                await request.writer.drain()
                if request.transport:
                    request.transport.write(frames[start : start + 2**16])
            await asyncio.sleep(self._sandboxes[request.match_info["sandbox_id"]]["hold"])
        return response

    run_in_session = run_isolated = run_code = run_command

    async def get_command_logs(self, request: web.Request) -> web.StreamResponse:
        output = self._logs.get(request.match_info.get("id", ""), b"hi\n")
        cursor = dict.fromkeys(["EXECD-COMMANDS-TAIL-CURSOR", "EXECD-ISOLATED-TAIL-CURSOR"], str(len(output)))
        rest = output[int(request.query.get("cursor", 0)) :]
        return web.Response(body=rest, content_type="text/plain", headers=cursor)

    get_isolated_run_logs = get_command_logs

    async def watch_metrics(self, request: web.Request) -> web.StreamResponse:
        return web.Response(body=_encoded("get_metrics", 1)[1] + b"\n", content_type="text/event-stream")

    async def create_pty(self, request: web.Request) -> web.StreamResponse:
        self._commands[name := os.urandom(8).hex()] = (await request.json())["command"]
        return web.json_response({"session_id": name}, status=201)

    async def attach_pty(self, request: web.Request) -> web.StreamResponse:
        await (peer := web.WebSocketResponse(compress=False)).prepare(request)
        command, pipe = self._commands.pop(request.match_info["id"]), subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            "bash", "-c", command, stdin=pipe, stdout=pipe, stderr=pipe, limit=2**20, start_new_session=True
        )
        assert process.stdin

        async def pour(tag: bytes, stream: Any) -> None:
            while piece := await stream.read(2**18):
                await peer.send_bytes(tag + piece)

        async def report() -> None:
            with suppress(ConnectionError):
                await asyncio.gather(pour(b"\1", process.stdout), pour(b"\2", process.stderr))
                await peer.send_json({"type": "exit", "exit_code": await process.wait()})
                await peer.close()

        reporting = asyncio.create_task(report())
        async for message in peer:
            if isinstance(message.data, bytes):
                process.stdin.write(message.data[1:])
        process.stdin.close()
        await reporting
        return peer

    async def upload_files(self, request: web.Request) -> web.StreamResponse:
        mark, rest = b"\r\n--" + request.headers["content-type"].partition("boundary=")[2].encode(), bytearray(b"\r\n")

        async def until(end: bytes, write: Callable[[bytearray], object]) -> None:
            while (found := rest.find(end)) < 0:
                write(rest[: -len(end)])
                del rest[: -len(end)]
                if not (piece := await request.content.readany()):
                    raise EOFError
                rest.extend(piece)
            write(rest[:found])
            del rest[: found + len(end)]

        with suppress(EOFError):
            while True:
                await until(b"\r\n\r\n", len)
                await until(mark, (metadata := bytearray()).extend)
                await until(b"\r\n\r\n", len)
                path = json.loads(metadata)["path"]
                os.makedirs(os.path.dirname(path), exist_ok=True)
                with ExitStack() as stack:  # nothing reads a sink again, so the disk is spared
                    await until(mark, len if "/sink" in path else stack.enter_context(open(path, "wb")).write)
        return web.Response()

    async def download_file(self, request: web.Request) -> web.StreamResponse:
        path = request.query["path"]
        if "Range" in request.headers or os.path.getsize(path) > 2**16:
            return web.FileResponse(path)
        return web.Response(body=Path(path).read_bytes(), content_type="application/octet-stream")

    async def get_files_info(self, request: web.Request) -> web.StreamResponse:
        try:
            return web.json_response({path: _facts(path) for path in request.query.getall("path")})
        except FileNotFoundError as e:
            return web.json_response({"code": "FILE_NOT_FOUND", "message": str(e)}, status=404)

    async def search_files(self, request: web.Request) -> web.StreamResponse:
        return web.Response(body=_listing(request.query["path"]), content_type="application/json")

    list_directory = search_files

    async def replace_content(self, request: web.Request) -> web.StreamResponse:
        return web.json_response({path: {"replacedCount": 1} for path in await request.json()})

    async def remove_dirs(self, request: web.Request) -> web.StreamResponse:
        for path in request.query.getall("path"):
            if path.startswith("/tmp/.opensandbox-"):  # a transfer's scratch folder
                shutil.rmtree(path, ignore_errors=True)
        return web.Response()


def _fixed(name: str, count: str | None = None) -> web.Response:
    status, body = _encoded(name, int(count or 1))
    return web.Response(status=status, body=body, content_type="application/json" if body else None)


@cache
def _encoded(name: str, count: int) -> tuple[int, bytes]:
    status, value = (200, page([LISTED[name]] * count)) if name in LISTED else FIXED[name]
    return status, b"" if value is None else json.dumps(value).encode()


def _frame(kind: str, **fields: object) -> bytes:
    """An event in an HTTP chunk of its own, as execd sends it. That costs a client more than large chunks do."""
    event = json.dumps({"type": kind, **fields, "timestamp": 1893456000000}, separators=(",", ":")).encode()
    return b"%x\r\n%b\n\n\r\n" % (len(event) + 2, event)


def _run(command: str) -> tuple[bytes, bytes]:
    """A command's output, and its events."""
    done = subprocess.run(["bash", "-s"], input=command.encode(), capture_output=True)
    streams = {"stdout": done.stdout, "stderr": done.stderr}
    frames = [_frame(kind, text=line) for kind, data in streams.items() for line in data.decode().splitlines()]
    failure = _frame("error", error={"ename": "CommandExecError", "evalue": str(done.returncode), "traceback": []})
    return done.stdout, b"".join([*frames, failure if done.returncode else _frame("execution_complete")])


_remembered = cache(_run)


def _facts(path: str) -> dict[str, object]:
    status = os.lstat(path)
    kind = "directory" if stat.S_ISDIR(status.st_mode) else "file"
    times = {"modified_at": NOW, "created_at": NOW}
    return {"path": path, "type": kind, "size": status.st_size, "mode": 644, "owner": "root", "group": "root", **times}


@cache
def _listing(folder: str) -> bytes:
    return json.dumps([_facts(f"{folder}/{name}") for name in os.listdir(folder)]).encode()
