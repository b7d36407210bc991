"""Endpoints: HTTP and WebSocket requests passed on to a port inside a sandbox."""

import asyncio
import socket

import aiohttp
from aiohttp import web
from yarl import URL

from ..api import ApiError
from ..sandbox import running

KEY_HEADER = "OPEN-SANDBOX-API-KEY"
SECRET_HEADER = "OpenSandbox-Secure-Access"
HOP_BY_HOP = {"connection", "keep-alive", "te", "trailer", "transfer-encoding", "upgrade", "expect"}
WITHHELD = HOP_BY_HOP | {KEY_HEADER.lower(), SECRET_HEADER.lower(), "host"}

WebSocket = web.WebSocketResponse | aiohttp.ClientWebSocketResponse


def port_of(request: web.Request) -> int:
    text = request.match_info["port"]
    if not (text.isdecimal() and len(text) < 6 and 0 < int(text) < 1 << 16):
        raise ApiError(400, "DOCKER::INVALID_PORT", f"A port is a number from 1 to 65535, not {text!r}.")
    return int(text)


async def forward(request: web.Request) -> web.StreamResponse:
    port = port_of(request)
    # The socket belongs to the sandbox's network, so loopback below is the sandbox's own.
    with await running(request).container.open("new_socket") as channel:
        await channel.result()
        inside = socket.socket(fileno=channel.take_fds()[0])
    path = "/" + "".join(request.rel_url.raw_path.split("/", 6)[6:])
    query = request.rel_url.raw_query_string
    url = URL.build(scheme="http", host="127.0.0.1", port=port, path=path, query_string=query, encoded=True)
    headers = [(name, value) for name, value in request.headers.items() if name.lower() not in WITHHELD]
    with inside:
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(socket_factory=lambda _: inside),
            timeout=aiohttp.ClientTimeout(),
            auto_decompress=False,
            skip_auto_headers=["Accept", "Accept-Encoding", "Content-Type", "User-Agent"],
        ) as session:
            upgrade = request.headers.get("Upgrade", "").lower() == "websocket"
            try:
                return await (_websocket if upgrade else _http)(request, session, url, headers)
            except (aiohttp.ClientError, OSError) as error:
                message = f"Port {port} of the sandbox did not answer: {error}"
                raise ApiError(502, "BAD_GATEWAY", message) from None


async def _http(
    request: web.Request, session: aiohttp.ClientSession, url: URL, headers: list[tuple[str, str]]
) -> web.StreamResponse:
    content = request.content if request.body_exists else None
    async with session.request(request.method, url, headers=headers, data=content, allow_redirects=False) as reply:
        kept = [(name, value) for name, value in reply.headers.items() if name.lower() not in HOP_BY_HOP]
        response = web.StreamResponse(status=reply.status, headers=kept)
        await response.prepare(request)
        async for chunk in reply.content.iter_any():
            await response.write(chunk)
        return response


async def _websocket(
    request: web.Request, session: aiohttp.ClientSession, url: URL, headers: list[tuple[str, str]]
) -> web.StreamResponse:
    offered = request.headers.get("Sec-WebSocket-Protocol", "").replace(",", " ").split()
    headers = [(name, value) for name, value in headers if not name.lower().startswith("sec-websocket-")]
    async with session.ws_connect(url, headers=headers, protocols=offered) as inner:
        outer = web.WebSocketResponse(protocols=[inner.protocol] if inner.protocol else [])
        await outer.prepare(request)
        await asyncio.gather(_copy(inner, outer), _copy(outer, inner), return_exceptions=True)
        return outer


async def _copy(source: WebSocket, target: WebSocket) -> None:
    try:
        async for message in source:
            if message.type == aiohttp.WSMsgType.TEXT:
                await target.send_str(message.data)
            elif message.type == aiohttp.WSMsgType.BINARY:
                await target.send_bytes(message.data)
    finally:
        code = source.close_code
        await target.close(code=1000 if not code else 1011 if code == aiohttp.WSCloseCode.ABNORMAL_CLOSURE else code)
