"""How a sandbox is doing: its health, metrics, log and history."""

import time

import msgspec
from aiohttp import web

from ..api import EXECD, ApiError, answer, routes, unsupported
from ..container import Container
from ..sandbox import LOG_SIZE, find, running

SCOPES = {"logs": ("container", "all"), "events": ("runtime", "all")}


@routes.get(EXECD + "/ping")
async def ping(request: web.Request) -> web.Response:
    running(request)
    return answer(None)


async def _measure(container: Container, interval: float) -> dict[str, float]:
    cores, memory = await container.call("metrics", interval=interval)
    return {
        "cpu_count": container.limits.cpu,
        "cpu_used_pct": min(100 * cores / container.limits.cpu, 100),
        "mem_total_mib": container.limits.memory / 2**20,
        "mem_used_mib": memory / 2**20,
        "timestamp": time.time_ns() // 10**6,
    }


@routes.get(EXECD + "/metrics")
async def metrics(request: web.Request) -> web.Response:
    return answer(await _measure(running(request).container, 0.1))


@routes.get(EXECD + "/metrics/watch")
async def watch(request: web.Request) -> web.StreamResponse:
    container, interval = running(request).container, 0.1
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    while True:
        await response.write(msgspec.json.encode(await _measure(container, interval)) + b"\n")
        interval = 1


@routes.get("/v1/sandboxes/{sandbox}/diagnostics/context")
async def context(request: web.Request) -> web.Response:
    sandbox = find(request)
    identifiers = {"image": sandbox.image, "cgroupControllers": ",".join(sorted(sandbox.container.controllers))}
    fields = {"sandboxId": sandbox.id, "state": sandbox.state, "backendType": "bubblewrap"}
    return answer(fields | {"backendIdentifiers": identifiers})


@routes.get("/v1/sandboxes/{sandbox}/diagnostics/{kind:logs|events}")
async def content(request: web.Request) -> web.Response:
    sandbox, kind, scope = find(request), request.match_info["kind"], request.query.get("scope", "all")
    if scope not in SCOPES[kind]:
        message = f"Unsupported {kind} diagnostics scope {scope!r}. Use {' or '.join(SCOPES[kind])}."
        raise ApiError(400, "DIAGNOSTICS_SCOPE_UNSUPPORTED", message)
    if kind == "logs":
        text = sandbox.log.decode(errors="replace")
    else:
        text = "".join("{lastTransitionAt:%FT%T.%fZ} {state}: {message}\n".format(**each) for each in sandbox.history)
    return answer(
        {
            "sandboxId": sandbox.id,
            "kind": kind,
            "scope": scope,
            "delivery": "inline",
            "contentType": "text/plain; charset=utf-8",
            "content": text,
            "contentLength": len(text.encode()),
            "truncated": kind == "logs" and len(sandbox.log) >= LOG_SIZE,
        }
    )


@routes.get(EXECD + "/v1/isolated/capabilities")
async def capabilities(request: web.Request) -> web.Response:
    running(request)
    flags = ["available", "setpriv_available", "userns_available", "commit_supported", "diff_supported"]
    return answer({"message": unsupported("isolated sessions").message, **dict.fromkeys(flags, False)})
