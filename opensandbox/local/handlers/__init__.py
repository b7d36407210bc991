"""The routes. Importing a module adds its own to the table; `fallback` takes what is left."""

from aiohttp import web

from ...constants import DEFAULT_EGRESS_PORT
from ..api import EXECD, ApiError, unsupported
from ..sandbox import find
from . import code, commands, diagnostics, files, lifecycle, proxy, sessions, snapshots, terminals

__all__ = ["code", "commands", "diagnostics", "fallback", "files", "lifecycle", "sessions", "snapshots", "terminals"]


def _refuse(path: str, what: str) -> web.RouteDef:
    async def handler(request: web.Request) -> web.Response:
        if "sandbox" in request.match_info:
            find(request)
        raise unsupported(what)

    return web.route("*", path + "{rest:(/.*)?}", handler)


async def _unknown(request: web.Request) -> web.Response:
    raise ApiError(404, "SANDBOX::API_NOT_SUPPORTED", f"The embedded runtime has no {request.method} {request.path}.")


fallback = [
    _refuse("/v1/templates", "templates"),
    _refuse("/v1/pools", "server-side pools"),
    _refuse("/v1/metrics", "telemetry"),
    _refuse("/v1/sandboxes/{sandbox}/networkpolicy", "network policies"),
    _refuse("/v1/sandboxes/{sandbox}/credential-vault", "the credential vault"),
    _refuse(f"/v1/sandboxes/{{sandbox}}/proxy/{DEFAULT_EGRESS_PORT}", "network policies or the credential vault"),
    _refuse(EXECD + "/v1/isolated", "isolated sessions"),
    _refuse(EXECD + "/v1/filesystem", "file operations as another user"),
    web.route("*", EXECD + "{rest:(/.*)?}", _unknown),
    web.route("*", r"/v1/sandboxes/{sandbox}/proxy/{port:\d{1,5}}{rest:(/.*)?}", proxy.forward),
    web.route("*", "/{rest:.*}", _unknown),
]
