"""What every route shares: errors, JSON in and out, query values and paging."""

import asyncio
from collections.abc import Coroutine, Sequence
from datetime import UTC, datetime
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from ..constants import DEFAULT_EXECD_PORT

T = TypeVar("T")
EXECD = f"/v1/sandboxes/{{sandbox}}/proxy/{DEFAULT_EXECD_PORT}"

routes = web.RouteTableDef()
_tasks: set[asyncio.Task[Any]] = set()


class ApiError(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status, self.code, self.message = status, code, message

    @property
    def body(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}


def unsupported(what: str) -> ApiError:
    message = f"The embedded runtime does not support {what}. Use a full OpenSandbox server for that."
    return ApiError(400, "SANDBOX::API_NOT_SUPPORTED", message)


def invalid(request: web.Request, message: str) -> ApiError:
    to_execd = "/proxy/" in request.path
    return ApiError(400, "INVALID_REQUEST_BODY" if to_execd else "SANDBOX::INVALID_PARAMETER", message)


def answer(value: object, status: int = 200) -> web.Response:
    if value is None:
        return web.Response(status=status)
    return web.Response(body=msgspec.json.encode(value), status=status, content_type="application/json")


async def body(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read() or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise invalid(request, f"invalid request body: {error}") from None


def number(request: web.Request, name: str, default: int, low: int = 0, high: int = 2**62) -> int:
    text = request.query.get(name) or str(default)
    if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
        raise invalid(request, f"query.{name} must be a whole number from {low} to {high}, not {text!r}")
    return int(text)


def required(request: web.Request, name: str) -> str:
    if not (value := request.query.get(name)):
        raise ApiError(400, "MISSING_QUERY", f"missing query parameter '{name}'")
    return value


def page(request: web.Request, items: Sequence[dict[str, Any]]) -> web.Response:
    """One page of the items that are in the states asked for, newest first."""
    states = {state.lower() for state in request.query.getall("state", [])}
    items = [item for item in reversed(items) if not states or item["status"]["state"].lower() in states]
    index, size = number(request, "page", 1, low=1), number(request, "pageSize", 20, low=1, high=200)
    pages = -(-len(items) // size)
    totals = {"page": index, "pageSize": size, "totalItems": len(items), "totalPages": pages}
    return answer({"items": items[(index - 1) * size :][:size], "pagination": totals | {"hasNextPage": index < pages}})


def now() -> datetime:
    return datetime.now(UTC)


def status(state: str, reason: str, message: str) -> dict[str, Any]:
    return {"state": state, "reason": reason, "message": message, "lastTransitionAt": now()}


def detach(work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
    """Run work that must outlive the request that started it."""
    task = asyncio.create_task(work)
    _tasks.add(task)
    task.add_done_callback(_tasks.discard)
    return task
