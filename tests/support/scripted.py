"""A lifecycle server and an execd on real sockets, whose every answer a test can replace.

Unless told otherwise they behave well: `server.next("run_command", reset)` spoils one call, and `server.always` all.
An answer is a function of the `Exchange`.
"""

import json
import re
import socket
import struct
import threading
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qs, parse_qsl, urlsplit

from opensandbox_api.api import diagnostics, egress, execd, lifecycle

KEY = "key-4a81c0ffee"
NOW = "2027-01-01T00:00:00Z"


def _routes(*groups):
    modules = [(name, getattr(group, name)) for group in groups for name in group.__all__]
    modules.sort(key=lambda pair: pair[1].PATH.count("{"))
    return [(name, m.METHOD, re.compile(re.sub(r"\{\w+\}", "([^/]+)", m.PATH))) for name, m in modules]


class Exchange(BaseHTTPRequestHandler):
    """One connection. While an answer runs, its fields describe the request."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        self.script = self.server.script
        self.script.connections.add(self.connection)
        self.script.accepted += 1
        try:
            with suppress(OSError):
                super().handle()
        finally:
            self.script.connections.discard(self.connection)

    def serve(self):
        url = urlsplit(self.path)
        path = url.path.removeprefix("/v1") if self.server is self.script.lifecycle else url.path
        self.query = {k: v[0] for k, v in parse_qs(url.query).items()}
        routes = self.server.routes
        if proxied := re.fullmatch(r"(?:/sandboxes/[^/]+)?/proxy/(?:44772|18080)(/.*)", path):
            path, routes = proxied[1], self.script.execd.routes
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        while self.headers.get("transfer-encoding") == "chunked":
            if not (line := self.rfile.readline()):
                raise ConnectionAbortedError("the client gave up in the middle of its body")
            size = int(line, 16)
            self.body += self.rfile.read(size + 2)[:size]
            if not size:
                break
        self.operation, self.ids = "unknown", ()
        for name, method, pattern in routes:
            if method == self.command and (found := pattern.fullmatch(path)):
                self.operation, self.ids = name, found.groups()
                break
        self.script.answer(self)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = serve

    @property
    def json(self):
        return json.loads(self.body)

    def reply(self, status=200, body=b"", headers=None):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.wfile.write(self.head(status, {"content-length": len(body), **(headers or {})}) + body)

    def head(self, status, headers):
        headers = {"content-type": "application/json", "x-request-id": "request-1", **headers}
        return "".join([f"HTTP/1.1 {status} X\r\n", *(f"{k}: {v}\r\n" for k, v in headers.items()), "\r\n"]).encode()

    def open_stream(self):
        self.wfile.write(self.head(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"}))

    def emit(self, *frames):
        data = b"".join(f if isinstance(f, bytes) else json.dumps(f).encode() + b"\n\n" for f in frames)
        self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def hung_up(self, timeout):
        """Whether the client closes the connection within `timeout`."""
        self.connection.settimeout(timeout)
        try:
            self.connection.recv(1)
        except TimeoutError:
            return False
        finally:
            self.connection.settimeout(None)
        self.close_connection = True
        return True


def end(x):
    x.emit()


def drop(x):
    x.close_connection = True


def reset(x):
    x.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    x.rfile.close()
    x.connection.close()
    x.rfile = x.wfile
    drop(x)


def stall(x):
    x.hung_up(100)


def well(x):
    x.script.behave(x)


def says(status, body=b"", **headers):
    return lambda x: x.reply(status, body, {name.replace("_", "-"): value for name, value in headers.items()})


def refuses(status, code, message="refused", **headers):
    return says(status, {"code": code, "message": message}, **headers)


def streams(*frames, then=end):
    def answer(x):
        x.open_stream()
        x.emit(*frames)
        then(x)

    return answer


def unheard(then):
    """Do what was asked, but answer with `then`."""

    def answer(x):
        x.reply = lambda *_: None
        try:
            well(x)
        finally:
            del x.reply
        then(x)

    return answer


def init(command_id="command-1"):
    return {"type": "init", "text": command_id, "timestamp": 1}


def stdout(text):
    return {"type": "stdout", "text": text, "timestamp": 1}


def exits(code):
    return {"type": "error", "timestamp": 1, "error": {"ename": "CommandExecError", "evalue": str(code)}}


PING = {"type": "ping", "text": "pong", "timestamp": 1}
DONE = {"type": "execution_complete", "execution_time": 1, "timestamp": 1}


class _Listener(ThreadingHTTPServer):
    request_queue_size = 1024
    block_on_close = False

    def __init__(self, script, routes, tls):
        super().__init__(("127.0.0.1", 0), Exchange)
        self.script, self.routes, self.address = script, routes, f"127.0.0.1:{self.server_port}"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, args=(60,), daemon=True).start()

    def stop(self):
        """Refuse connections from now on. The port stays bound, so that no other test can be given it."""
        with suppress(OSError):
            stopper = threading.Thread(target=self.shutdown)
            stopper.start()
            socket.socket.shutdown(self.socket, socket.SHUT_RDWR)
            stopper.join()


class Scripted:
    def __init__(self, tls=None):
        self.sandboxes, self.requests, self.connections, self.accepted = {}, [], set(), 0
        self._next, self._always, self._ids = defaultdict(deque), {}, count(1)
        self.lifecycle = _Listener(self, _routes(lifecycle, diagnostics), tls)
        self.execd = _Listener(self, _routes(execd, egress), tls)
        self.domain = f"{'https' if tls else 'http'}://{self.lifecycle.address}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.refuse()
        self.lifecycle.server_close()
        self.execd.server_close()

    def refuse(self, *listeners):
        for listener in listeners or (self.lifecycle, self.execd):
            listener.stop()
        self.hang_up()

    def hang_up(self):
        for connection in list(self.connections):
            with suppress(OSError):
                socket.socket.shutdown(connection, socket.SHUT_RDWR)

    def next(self, operation, *answers):
        self._next[operation].extend(answers)

    def always(self, operation, answer):
        """`operation` may be "*"."""
        self._always[operation] = answer

    def sent(self, operation):
        return [request for request in self.requests if request["operation"] == operation]

    def answer(self, x):
        headers = {name.lower(): value for name, value in x.headers.items()}
        self.requests.append(
            {"operation": x.operation, "path": x.path, "headers": headers, "query": x.query, "body": x.body}
        )
        queue = self._next[x.operation]
        (queue.popleft() if queue else self._always.get(x.operation) or self._always.get("*") or well)(x)

    def add(self, metadata=None):
        sandbox_id = f"sandbox-{next(self._ids)}"
        self.sandboxes[sandbox_id] = {
            "id": sandbox_id,
            "status": {"state": "Running"},
            "metadata": metadata or {},
            "entrypoint": ["tail"],
            "createdAt": NOW,
        }
        return self.sandboxes[sandbox_id]

    def behave(self, x):
        info = self.sandboxes.get(x.ids[0]) if x.ids else None
        match x.operation:
            case "create_sandbox":
                x.reply(202, self.add(x.json.get("metadata")))
            case "list_sandboxes":
                wanted = dict(parse_qsl(x.query.get("metadata", ""))).items()
                items = [info for info in list(self.sandboxes.values()) if wanted <= info["metadata"].items()]
                x.reply(200, _page(items))
            case "list_snapshots":
                x.reply(200, _page([]))
            case "get_sandbox" | "delete_sandbox" | "get_endpoint" | "pause_sandbox" if info is None:
                refuses(404, "DOCKER::SANDBOX_NOT_FOUND", f"Sandbox {x.ids[0]} not found.")(x)
            case "get_sandbox":
                x.reply(200, info)
            case "delete_sandbox":
                self.sandboxes.pop(info["id"], None)
                x.reply(204)
            case "pause_sandbox":
                info["status"] = {"state": "Paused"}
                x.reply(202)
            case "get_endpoint":
                proxy = f"{self.lifecycle.address}/v1/sandboxes/{info['id']}/proxy/{x.ids[1]}"
                x.reply(200, {"endpoint": proxy if x.query.get("use_server_proxy") == "true" else self.execd.address})
            case "run_command" | "run_in_session":
                streams(init(), stdout(x.json.get("command", "").removeprefix("echo ")), DONE)(x)
            case "download_file":
                x.reply(200, x.query["path"].encode(), {"content-type": "application/octet-stream"})
            case "ping" | "interrupt_command" | "upload_files":
                x.reply(200)
            case _:
                refuses(501, "NOT_SUPPORTED", f"{x.command} {x.path} has no script")(x)


def _page(items):
    facts = {"page": 1, "pageSize": 200, "totalItems": len(items), "totalPages": 1, "hasNextPage": False}
    return {"items": items, "pagination": facts}
