"""exec, spawn and shell on an execd that fails."""

import json
import pickle
import re
import threading
import time

import pytest
from websockets.frames import Frame, Opcode
from websockets.utils import accept_key

from opensandbox.exceptions import SandboxException, SandboxNotFoundException, SandboxStateException

from ..support.aio import eventually, interrupted_after
from ..support.scripted import KEY, drop, refuses, reset, says, stall


@pytest.fixture(autouse=True)
def sessions(server):
    """Attachments after the first, such as the one that kills the process, are refused."""
    server.always("create_pty", says(201, {"session_id": "s-1"}))
    server.always("delete_pty", says(200))
    server.always("attach_pty", refuses(500, "RUNTIME_ERROR"))


def received(x):
    size = x.rfile.read(2)[1] & 127
    size = size if size < 126 else int.from_bytes(x.rfile.read(2))
    mask = x.rfile.read(4)
    return bytes(byte ^ mask[index % 4] for index, byte in enumerate(x.rfile.read(size)))


def attached(*messages, then=stall):
    """Take the script, and send messages. In bytes, @ starts a mark."""

    def answer(x):
        accept = accept_key(x.headers["sec-websocket-key"])
        x.wfile.write(x.head(101, {"upgrade": "websocket", "connection": "upgrade", "sec-websocket-accept": accept}))
        x.token = token = b"\xff" + re.search(rb"\\377(\w{24})", received(x))[1]
        for message in messages:
            if isinstance(message, dict):
                message = Frame(Opcode.TEXT, json.dumps(message).encode())
            elif isinstance(message, bytes):
                message = Frame(Opcode.BINARY, message.replace(b"@", token))
            x.wfile.write(message.serialize(mask=False))
        then(x)
        drop(x)

    return answer


def ignore(x):
    while x.rfile.read(1):
        pass


STARTED = b"\1@start 7;so far", b"\2@start 7;"
ENDED = b"\1@end 3;", b"\2@end 3;"


async def failure_of(call):
    with pytest.raises(SandboxException) as caught:
        await call()
    assert KEY not in repr(caught.value) + str(caught.value)
    assert pickle.loads(pickle.dumps(caught.value)).kind == caught.value.kind
    return caught.value


@pytest.mark.parametrize(
    "answer",
    [
        refuses(409, "ALREADY_CONNECTED"),
        says(502, b"<html>"),
        says(200),
        says(302, location="/x"),
        says(101),
        reset,
        drop,
    ],
)
@pytest.mark.parametrize("method", ["exec", "spawn", "shell"])
async def test_no_websocket_is_attach_failed(server, box, answer, method):
    server.next("attach_pty", answer)
    error = await failure_of(lambda: box.shell() if method == "shell" else getattr(box, method)("true"))
    assert (error.kind, error.operation) == ("attach_failed", "attach_pty")
    assert (len(server.sent("attach_pty")), len(server.sent("delete_pty"))) == (1, 1)


async def test_a_silent_handshake_is_attach_failed(server, connect):
    server.next("attach_pty", stall)
    box = await connect(request_timeout=1)
    assert (await failure_of(lambda: box.exec("true"))).kind == "attach_failed"


async def test_an_execd_that_is_not_there_or_lacks_the_route(server, box):
    server.next("create_pty", refuses(501, "NOT_SUPPORTED"))
    assert (await failure_of(lambda: box.exec("true"))).kind == "feature_unavailable"
    server.refuse(server.execd)
    assert (await failure_of(lambda: box.exec("true"))).kind == "network_error"
    assert not server.sent("attach_pty")


@pytest.mark.parametrize(
    ("last", "then", "kind"),
    [
        ([], drop, "attach_closed"),
        ([Frame(Opcode.CLOSE, b"\x0f\xa1TAKEN_OVER")], stall, "attach_closed"),
        ([ENDED[0]], drop, "attach_closed"),
        ([{"type": "exit", "exit_code": 0}], stall, "session_error"),
        ([{"type": "error", "code": "STDIN_WRITE_FAILED", "error": "broken pipe"}], stall, "session_error"),
        ([Frame(Opcode.TEXT, b"{not json")], stall, "session_error"),
        ([b"\1@end x;"], stall, "session_error"),
        ([], ignore, "timeout"),
    ],
)
async def test_a_cut_run_raises_with_its_output_and_is_not_repeated(server, connect, last, then, kind):
    server.next("attach_pty", attached(*STARTED, *last, then=then))
    box = await connect(request_timeout=1)
    error = await failure_of(lambda: box.exec("true"))
    assert (error.kind, error.is_retryable, error.result.stdout) == (kind, False, b"so far")
    assert len(server.sent("delete_pty")) == len(server.sent("create_pty")) == 2  # the second is to kill the first


@pytest.mark.parametrize("then", [drop, reset])
async def test_a_connection_lost_after_the_script_was_sent_may_have_run_it(server, box, then):
    server.next("attach_pty", attached(then=then))
    error = await failure_of(lambda: box.exec("true"))
    assert (error.kind, error.is_retryable, len(server.sent("attach_pty"))) == ("attach_closed", False, 1)


async def test_a_cut_spawn_gives_its_output_and_then_raises_at_every_call(server, box):
    server.next("attach_pty", attached(*STARTED, then=lambda x: received(x)))
    process, seen = await box.spawn("cat"), []
    await process.close_stdin()

    async def read():
        async for chunk in process:
            seen.append(chunk.data)

    assert [(await failure_of(call)).kind for call in (read, process.wait)] == ["attach_closed"] * 2
    assert (seen, process.exit_code) == ([b"so far"], None)


async def test_input_into_a_cut_connection_raises(server, box):
    server.next("attach_pty", attached(*STARTED, then=lambda x: (received(x), reset(x))))
    process = await box.spawn("cat")
    await process.send_stdin("first")
    assert (await failure_of(lambda: process.send_stdin(bytes(9_000_000)))).kind == "attach_closed"


@pytest.mark.parametrize(("state", "expected"), [(None, SandboxNotFoundException), ("Paused", SandboxStateException)])
async def test_a_dead_or_paused_sandbox_is_named(server, box, state, expected):
    def happen(x):
        if state:
            server.sandboxes[box.id]["status"] = {"state": state}
            ignore(x)
        else:
            server.sandboxes.clear()

    server.next("attach_pty", attached(*STARTED, then=happen))
    assert isinstance(await failure_of(lambda: box.exec("true")), expected)


async def test_a_mark_may_be_cut_in_two_and_a_drop_after_the_end_is_harmless(server, box):
    def cut(x):
        for frame in (b"\1" + bytes(5000) + x.token[:9], b"\1" + x.token[9:] + b"end 3;"):
            x.wfile.write(Frame(Opcode.BINARY, frame).serialize(mask=False))
            x.wfile.write(Frame(Opcode.TEXT, b'{"type": "pong"}').serialize(mask=False))

    server.next("attach_pty", attached(*STARTED, {"type": "newer"}, ENDED[1], then=cut))
    result = await box.exec("true")
    assert (result.exit_code, result.stdout) == (3, b"so far" + bytes(5000))


async def test_a_result_does_not_wait_for_the_clean_up_but_closing_the_handle_does(server, box):
    leave = threading.Event()
    server.next("attach_pty", attached(*STARTED, *ENDED, then=lambda x: leave.wait(30)))
    assert (await box.exec("true")).exit_code == 3
    assert not server.sent("delete_pty")
    leave.set()
    await box.close()
    assert [len(server.sent(name)) for name in ("create_pty", "attach_pty", "delete_pty")] == [1, 1, 1]


async def test_a_session_that_is_made_after_the_caller_left_is_deleted(server, box):
    server.next("create_pty", lambda x: (time.sleep(0.6), x.reply(201, {"session_id": "late"})))
    assert await interrupted_after(0.3, lambda: box.exec("true"))
    await eventually(lambda: len(server.sent("delete_pty")) == len(server.sent("create_pty")))
    assert not server.sent("attach_pty")


@pytest.mark.parametrize("proxy", [False, True])
async def test_the_key_goes_only_to_the_servers_proxy(server, connect, proxy):
    server.next("attach_pty", attached(*STARTED, *ENDED, then=drop))
    await (await connect(use_server_proxy=proxy, headers={"X-Mine": "1"})).exec("true")
    headers = server.sent("attach_pty")[0]["headers"]
    assert (headers.get("open-sandbox-api-key"), headers["x-mine"]) == (KEY if proxy else None, "1")
