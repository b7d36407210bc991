"""A web service that runs each posted Python program in a fresh sandbox from a warm pool.

    python examples/service.py [--port 8000] [--image python:3.11] [--size 4] [--wait 10] [--timeout 10]
    curl --data-binary 'print(6 * 7)' localhost:8000/run

It uses the embedded runtime unless OPEN_SANDBOX_DOMAIN names a server. On SIGTERM or Ctrl-C it finishes the requests
under way, and kills its sandboxes. It has no authentication, so it listens on loopback only.
"""

import argparse
import logging
import os
from collections.abc import AsyncIterator

from aiohttp import web
from aiohttp.typedefs import Handler

from opensandbox import ConnectionConfig
from opensandbox.exceptions import ErrorKind, PoolNotRunningException, SandboxException
from opensandbox.pool import AcquirePolicy, PoolCreationSpec, PoolState, SandboxPoolAsync

log = logging.getLogger("service")
BUSY = (ErrorKind.NO_CAPACITY, ErrorKind.RATE_LIMITED, ErrorKind.LIMIT_REACHED)


@web.middleware
async def answer_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    """The server's status is never passed on: its 401 or 404 is about this service, not about the caller."""
    try:
        return await handler(request)
    except SandboxException as e:
        log.warning("%s %s: %s", request.method, request.path, e)  # the message may name internal hosts
        body = {"code": e.code, "kind": e.kind, "request_id": e.request_id}
        if e.kind in BUSY or isinstance(e, PoolNotRunningException):
            wait = max(round(e.retry_after.total_seconds()), 1) if e.retry_after else 1
            return web.json_response(body, status=503, headers={"Retry-After": str(wait)})
        return web.json_response(body, status=504 if e.kind is ErrorKind.TIMEOUT else 502)


def application(image: str, size: int, wait: float, timeout: float) -> web.Application:
    pool = SandboxPoolAsync(
        pool_name="service",
        max_idle=size,
        creation_spec=PoolCreationSpec(image, metadata={"app": "service"}),
        connection_config=ConnectionConfig(max_output_bytes=1024**2),
    )

    async def run(request: web.Request) -> web.Response:
        program = await request.read()
        # The short lifetime ends the sandbox even if this process is killed during the request.
        async with pool.lease(timeout + 60, AcquirePolicy.WAIT, wait_timeout=wait) as sandbox:
            result = await sandbox.exec(["python3", "-"], stdin=program, timeout=timeout)
        # A program that fails or runs too long is a result, not an error of the service.
        output = {name: getattr(result, name).decode(errors="replace") for name in ("stdout", "stderr")}
        ending = {name: getattr(result, name) for name in ("exit_code", "timed_out", "truncated")}
        return web.json_response(output | ending)

    async def health(request: web.Request) -> web.Response:
        snapshot = await pool.snapshot()
        body = {"state": snapshot.state.value, "idle": snapshot.idle_count}
        return web.json_response(body, status=200 if snapshot.state is PoolState.HEALTHY else 503)

    async def lifespan(app: web.Application) -> AsyncIterator[None]:
        async with pool:  # aiohttp leaves this block after the last request has been answered
            yield

    app = web.Application(middlewares=[answer_errors])
    app.cleanup_ctx.append(lifespan)
    app.add_routes([web.post("/run", run), web.get("/health", health)])
    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--image", default="python:3.11" if os.environ.get("OPEN_SANDBOX_DOMAIN") else "host")
    parser.add_argument("--size", type=int, default=4, help="sandboxes to keep ready")
    parser.add_argument("--wait", type=float, default=10, help="seconds that a request may queue for one")
    parser.add_argument("--timeout", type=float, default=10, help="seconds that a program may run")
    options = parser.parse_args()
    os.environ.setdefault("OPEN_SANDBOX_DOMAIN", "local")
    app = application(options.image, options.size, options.wait, options.timeout)
    web.run_app(app, host="127.0.0.1", port=options.port, shutdown_timeout=options.wait + options.timeout + 10)
