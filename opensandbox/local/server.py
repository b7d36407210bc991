"""The HTTP server: who may call, how errors look, and when it ends."""

import asyncio
import hmac
import logging
import resource
import signal
import socket
import uuid
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from . import cgroups
from .api import ApiError, answer, detach, routes
from .container import Container
from .handlers import fallback
from .handlers.proxy import KEY_HEADER, SECRET_HEADER
from .handlers.snapshots import SNAPSHOTS
from .sandbox import SANDBOXES, SETTINGS, find
from .settings import Settings

OWNER_POLL = 0.1
MAX_JSON_BODY = 64 << 20
HTTP_OPTIONS: dict[str, Any] = {"max_line_size": 1 << 20, "read_bufsize": 1 << 19, "auto_decompress": False}


def _matches(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))


def _authorize(request: web.Request) -> None:
    """The API key opens everything; a sandbox's secret opens that sandbox's ports."""
    key, secret = request.headers.get(KEY_HEADER), request.headers.get(SECRET_HEADER)
    if key and _matches(key, request.app[SETTINGS].api_key):
        return
    resource = request.match_info.route.resource
    if secret and resource and "/proxy/" in resource.canonical and _matches(secret, find(request).secret):
        return
    if key or secret:
        raise ApiError(401, "INVALID_API_KEY", "The credentials are invalid. Check the API key.")
    raise ApiError(401, "MISSING_API_KEY", f"Send the API key in {KEY_HEADER}, or the headers of the endpoint.")


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _authorize(request)
        return await handler(request)
    except ApiError as error:
        failure = error
    except web.HTTPException as error:
        failure = ApiError(error.status, "SANDBOX::INVALID_PARAMETER", error.text or error.reason)
    except ConnectionError as error:
        failure = ApiError(502, "SANDBOX::INTERNAL_ERROR", repr(error))
    except Exception as error:
        logging.getLogger(__name__).exception("%s %s failed", request.method, request.path)
        failure = ApiError(500, "SANDBOX::INTERNAL_ERROR", repr(error))
    if request.writer.output_size and request.transport:
        request.transport.abort()  # The answer has begun, and must not pass for a whole one.
    return answer(failure.body, failure.status)


async def _tag(request: web.Request, response: web.StreamResponse) -> None:
    given = request.headers.get("X-Request-ID", "")
    response.headers.setdefault("X-Request-ID", given if given and given.isascii() else uuid.uuid4().hex)


async def _outlive(owner: int, stop: asyncio.Event) -> None:
    birth = cgroups.started_at(owner)
    while birth and cgroups.started_at(owner) == birth:
        await asyncio.sleep(OWNER_POLL)
    stop.set()


async def _serve(settings: Settings, listener: socket.socket) -> None:
    app = web.Application(middlewares=[_guard], client_max_size=MAX_JSON_BODY)
    app[SETTINGS], app[SANDBOXES], app[SNAPSHOTS] = settings, {}, {}
    app.add_routes([*routes, *fallback])
    app.on_response_prepare.append(_tag)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        if number == signal.SIGTERM or signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    if settings.owner is not None:
        detach(_outlive(settings.owner, stop))
    sweeping = detach(asyncio.to_thread(cgroups.sweep))

    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1, **HTTP_OPTIONS)
    await runner.setup()
    site = web.SockSite(runner, listener, backlog=4096)
    await site.start()
    await stop.wait()
    await site.stop()
    await asyncio.gather(sweeping, Container.stop_all())
    await runner.cleanup()
    await Container.stop_all()  # Those that open connections asked for in the meantime.


def serve(settings: Settings, listener: socket.socket) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 1 << 16)), hard))
    asyncio.run(_serve(settings, listener))
