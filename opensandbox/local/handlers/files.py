"""File routes. Each is checked here and carried out by the agent, inside the sandbox."""

import os
from urllib.parse import quote

import msgspec
from aiohttp import BodyPartReader, web
from aiohttp.http import HttpProcessingError
from msgspec import Struct

from ..agent.wire import CHUNK
from ..api import EXECD, ApiError, answer, body, invalid, number, required, routes
from ..channel import Channel
from ..sandbox import running


class Permission(Struct, kw_only=True):
    mode: int | None = None
    owner: str | None = None
    group: str | None = None


class Upload(Permission):
    path: str


class Move(Struct):
    src: str
    dest: str


class Replacement(Struct):
    old: str = ""
    new: str = ""


async def _ask(request: web.Request, operation: str, **arguments: object) -> web.Response:
    return answer(await running(request).container.call(operation, **arguments))


@routes.get(EXECD + "/files/info")
async def info(request: web.Request) -> web.Response:
    return await _ask(request, "info", paths=request.query.getall("path", []))


@routes.get(EXECD + "/files/search")
async def search(request: web.Request) -> web.Response:
    return await _ask(request, "search", path=required(request, "path"), pattern=request.query.get("pattern") or "*")


@routes.get(EXECD + "/directories/list")
async def listing(request: web.Request) -> web.Response:
    return await _ask(request, "listing", path=required(request, "path"), depth=number(request, "depth", 1))


@routes.delete(EXECD + "/{kind:files|directories}")
async def remove(request: web.Request) -> web.Response:
    return await _ask(request, f"remove_{request.match_info['kind']}", paths=request.query.getall("path", []))


@routes.post(EXECD + "/directories")
async def make_directories(request: web.Request) -> web.Response:
    return await _ask(request, "make_directories", entries=await body(request, dict[str, Permission]))


@routes.post(EXECD + "/files/permissions")
async def chmod(request: web.Request) -> web.Response:
    return await _ask(request, "chmod", entries=await body(request, dict[str, Permission]))


@routes.post(EXECD + "/files/mv")
async def move(request: web.Request) -> web.Response:
    return await _ask(request, "move", entries=await body(request, list[Move]))


@routes.post(EXECD + "/files/replace")
async def replace(request: web.Request) -> web.Response:
    counts = await _ask(request, "replace", entries=await body(request, dict[str, Replacement]))
    return counts if request.query.get("verbose", "").lower() == "true" else answer(None)


@routes.post(EXECD + "/files/upload")
async def upload(request: web.Request) -> web.Response:
    with await running(request).container.open("upload") as channel:
        try:
            await _send_parts(request, channel)
        except (ValueError, AssertionError, KeyError, HttpProcessingError, msgspec.DecodeError) as error:
            raise ApiError(
                400, "INVALID_FILE", f"the upload is not pairs of metadata and file parts: {error}"
            ) from None
        await channel.write(b"")
        return answer(await channel.result())


async def _send_parts(request: web.Request, channel: Channel) -> None:
    waiting: list[Upload] = []
    count = 0
    async for part in await request.multipart():
        if not isinstance(part, BodyPartReader):
            raise ValueError("a part is nested")
        if part.name == "metadata":
            waiting.append(msgspec.json.decode(await part.read(), type=Upload))
        elif part.name == "file":
            if not waiting:
                raise ValueError("a file has no metadata")
            frames = [msgspec.json.encode(waiting.pop(0))]
            while not part.at_eof():
                if chunk := await part.read_chunk(CHUNK):
                    frames.append(chunk)
                if not part.at_eof():
                    await channel.write(*frames)
                    frames = []
            await channel.write(*frames, b"")
            count += 1
    if waiting or not count:
        raise ValueError("a file is missing")


@routes.get(EXECD + "/files/download")
async def download(request: web.Request) -> web.StreamResponse:
    path, span, lines = required(request, "path"), None, None
    if "Range" in request.headers:
        try:
            span = request.http_range.start, request.http_range.stop
        except ValueError as error:
            raise ApiError(416, "INVALID_REQUEST_BODY", f"invalid range: {error}") from None
    if request.query.get("offset") or request.query.get("limit"):
        if span:
            raise invalid(request, "line-based reading (offset/limit) and a byte range are mutually exclusive")
        lines = number(request, "offset", 1, low=1), number(request, "limit", 2**62, low=1)
    with await running(request).container.open("download", path=path, span=span, lines=lines) as channel:
        start, length, size = await channel.result()
        span = span if size else None  # As in execd, any range of an empty file is the whole of it.
        response = web.StreamResponse(status=206 if span else 200)
        response.headers["Content-Type"] = "text/plain; charset=utf-8" if lines else "application/octet-stream"
        response.headers["Content-Disposition"] = f"attachment; filename*=UTF-8''{quote(os.path.basename(path))}"
        response.headers["Accept-Ranges"] = "bytes"
        if span:
            response.headers["Content-Range"] = f"bytes {start}-{start + length - 1}/{size}"
        return await relay(request, channel, response, length)


async def relay(
    request: web.Request, channel: Channel, response: web.StreamResponse, length: int | None
) -> web.StreamResponse:
    """Send the content that follows the agent's reply to a download."""
    response.content_length = length
    await response.prepare(request)
    async for chunk in channel.chunks():
        await response.write(chunk)
    return response
