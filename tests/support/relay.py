"""A TCP relay that works until it is told to break, in one of the ways of `FAULTS`."""

import selectors
import socket
import struct
import threading
from contextlib import suppress


def answer(body, length=None):
    head = f"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: {length or len(body)}\r\n"
    return f"{head}connection: close\r\n\r\n".encode() + body


# What a request gets. The last four are whole answers, so a call that needs no body may take one for a success.
FAULTS = {
    "refuse": None,
    "reset": None,
    "stall": None,
    "truncate": answer(b'{"id": "', 1000),
    "garbage": bytes(range(255, -1, -1)) * 4,
    "not JSON": answer(b"\xff\xfe<{\n\n"),
    "null": answer(b"null"),
    "wrong list": answer(b"[1, null]"),
    "wrong object": answer(b'{"id": [], "items": 5, "status": "x", "type": {}, "/f": 1}'),
}


class Relay:
    def __init__(self, port):
        self._upstream, self._fault, self._answer = ("127.0.0.1", port), None, None
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.port = self._listener.getsockname()[1]
        self._wake, self._woken = socket.socketpair()
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._listener, selectors.EVENT_READ)
        self._selector.register(self._woken, selectors.EVENT_READ)
        self._peers = {}
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._wake.close()
        self._thread.join()
        for held in (*self._peers, self._listener, self._woken, self._selector):
            held.close()

    def answer_with(self, body):
        """Answer each request from now on with this JSON; with None, relay again."""
        self._answer = body and answer(body)

    def spoil(self, fault):
        """Break the open connections and all later ones."""
        self._fault, self._answer = fault, FAULTS[fault]
        self._wake.send(b"!")
        self._wake.recv(1)

    def _serve(self):
        while True:
            for key, _ in self._selector.select():
                if key.fileobj is self._woken:
                    if not self._woken.recv(1):
                        return
                    self._break()
                    self._woken.send(b"!")
                    break
                if key.fileobj is self._listener:
                    self._pair(self._listener.accept()[0], None)
                elif key.fileobj in self._peers:
                    self._pass_on(key.fileobj)

    def _pair(self, one, other):
        if one not in self._peers:
            one.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            one.settimeout(1)
            self._selector.register(one, selectors.EVENT_READ)
        self._peers[one] = other

    def _pass_on(self, source):
        try:
            if not (data := source.recv(65536)) or self._fault == "reset":
                raise ConnectionError
            if self._answer:  # it stays open for the rest of the request, or the answer could be lost to a reset
                with suppress(BrokenPipeError):
                    source.sendall(self._answer)
                    source.shutdown(socket.SHUT_WR)
            elif not self._fault:
                if not self._peers[source]:
                    self._pair(source, socket.create_connection(self._upstream))
                    self._pair(self._peers[source], source)
                self._peers[source].sendall(data)
        except OSError:
            self._close(self._peers[source])
            self._close(source)

    def _close(self, connection):
        if connection in self._peers:
            del self._peers[connection]
            self._selector.unregister(connection)
            if self._fault == "reset":
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            connection.close()

    def _break(self):
        if self._fault == "refuse":  # the port stays bound, so that no other test can be given it
            self._selector.unregister(self._listener)
            self._listener.shutdown(socket.SHUT_RDWR)
        for connection in list(self._peers):
            if connection.getpeername() == self._upstream if self._fault == "stall" else True:
                self._close(connection)
        self._peers = dict.fromkeys(self._peers)
