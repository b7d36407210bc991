"""Where the runtime promises more than execd does, seen on the wire."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from .harness import eventually, out

ECHO = r"""
import base64, hashlib, re, socket
peer = socket.create_server(("127.0.0.1", 81))
open("/listening", "w").close()
peer = peer.accept()[0]
key = re.search(rb"(?i)websocket-key: (\S+)", peer.recv(9999))[1] + b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
accept = base64.b64encode(hashlib.sha1(key).digest())
peer.sendall(b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: upgrade\r\n")
peer.sendall(b"Sec-WebSocket-Accept: %s\r\n\r\n" % accept)
frame = peer.recv(99)
peer.sendall(b"\x81\x02" + bytes(a ^ b for a, b in zip(frame[6:], frame[2:])).upper())
peer.recv(99)
"""


class Execd:
    def __init__(self, runtime, box):
        self.http, self.base, self.box = runtime.http, f"/sandboxes/{box.id}/proxy/44772", box

    def socket(self, path, port=44772):
        endpoint = self.box.get_endpoint(port)
        return connect(
            f"ws://{endpoint.endpoint}{path}", additional_headers=endpoint.headers, proxy=None, max_size=None
        )

    def terminal(self, command):
        return "/pty/" + self.http.post(f"{self.base}/pty", json={"command": command}).json()["session_id"]

    def events(self, route, **body):
        with self.http.stream("POST", self.base + route, json=body) as response:
            yield from map(json.loads, filter(None, response.iter_lines()))

    def python(self, code):
        return {event["type"]: event for event in self.events("/code", code=code, context={"language": "python"})}


@pytest.fixture
def execd(runtime, box):
    return Execd(runtime, box)


@pytest.mark.parametrize("query", ["", "?pty=0"])
def test_the_exit_frame_follows_all_output_and_attaching_again_reruns_nothing(execd, box, query):
    path = execd.terminal("echo ran >>/runs; head -c 5000000 /dev/zero; exit 4") + "/ws"
    with execd.socket(path + query) as socket:
        _, *frames, last = socket
    assert sum(len(frame) - 1 for frame in frames) == 5_000_000
    assert json.loads(last) == {"type": "exit", "exit_code": 4}
    with execd.socket(path + "?since=4999998") as socket:
        replay, _, again = socket
    assert (replay, again) == (b"\3" + (4_999_998).to_bytes(8) + b"\0\0", last)
    assert out(box, "cat /runs") == "ran"


def test_takeover(execd):
    path = execd.terminal("cat") + "/ws?pty=0"
    with execd.socket(path) as first:
        first.recv()
        with pytest.raises(InvalidStatus, match="409"), execd.socket(path):
            pass
        with execd.socket(path + "&takeover=1") as second:
            second.recv()
            second.send(b"\0hi")
            assert second.recv() == b"\1hi"
            with pytest.raises(ConnectionClosed, match="4001"):
                first.recv()


def test_a_websocket_reaches_a_port(execd, box):
    box.files.write_file("/echo.py", ECHO)
    out(box, "python3 /echo.py & until [ -e /listening ]; do sleep 0.02; done")
    with execd.socket("/chat", port=81) as socket:
        socket.send("hi")
        assert socket.recv() == "HI"


def test_a_disconnect_stops_neither_a_command_nor_its_output(execd, box):
    events = execd.events("/command", command="until [ -e /go ]; do sleep 0.02; done; seq 100000 && touch /done")
    name = next(events)["text"]
    events.close()
    out(box, "touch /go")
    eventually(lambda: box.commands.get_command_status(name).exit_code == 0)
    out(box, "ls /done")


def test_a_python_context_survives_an_interrupt_and_reports_its_own_death(execd):
    execd.python("import os, time; kept = 42")
    events = execd.events("/code", code="print('asleep'); time.sleep(60)", context={"language": "python"})
    name = next(events)["text"]
    next(event for event in events if event["type"] == "stdout")
    execd.http.delete(f"{execd.base}/code", params={"id": name})
    assert [event["error"]["ename"] for event in events if event["type"] == "error"] == ["KeyboardInterrupt"]
    assert execd.python("kept")["result"]["results"] == {"text": "42"}
    assert execd.python("os._exit(1)")["error"]["error"]["ename"] == "KernelDied"
    error = execd.python("kept")["error"]["error"]
    assert (error["ename"], error["evalue"]) == ("NameError", "name 'kept' is not defined")
    assert "    kept" in error["traceback"]
