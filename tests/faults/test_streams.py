"""What a command's stream can do wrong."""

import threading

import pytest

from opensandbox.exceptions import (
    CommandFailedException,
    SandboxApiException,
    SandboxConnectionException,
    SandboxTimeoutException,
)
from opensandbox.models.execd import ExecutionHandlers, RunCommandOpts

from ..support.aio import aclosing, eventually
from ..support.scripted import DONE, PING, drop, end, exits, init, refuses, reset, says, stall, stdout, streams


def interrupted(server):
    return [request["query"]["id"] for request in server.sent("interrupt_command")]


def pings(x):
    while not x.hung_up(0.2):
        x.emit(PING)


async def test_a_stream_held_open_does_not_delay_the_result_or_leak_its_socket(server, box):
    server.always("run_command", streams(init(), stdout("hi"), DONE, then=stall))
    for _ in range(30):
        assert (await box.commands.run("echo hi")).text == "hi"
    await eventually(lambda: len(server.connections) <= 10)
    await box.close()
    await eventually(lambda: not server.connections)
    assert interrupted(server) == []


async def test_a_held_stream_gives_its_connection_back_when_it_ends(server, box):
    ended = threading.Semaphore(0)
    server.always("run_command", streams(init(), DONE, then=lambda x: (x.hung_up(0.02), end(x), ended.release())))
    before = server.accepted
    for _ in range(10):
        await box.commands.run("true")
        await eventually(lambda: ended.acquire(blocking=False))
    assert server.accepted - before < 5


@pytest.mark.parametrize("last", [DONE, exits(3)])
async def test_a_drop_after_the_last_event_is_a_normal_result(server, box, last):
    server.next("run_command", streams(init(), stdout("hi"), last, then=drop))
    result = await box.commands.run("echo hi")
    assert (result.text, result.exit_code) == ("hi", 0 if last is DONE else 3)


@pytest.mark.parametrize("then", [end, drop, lambda x: (x.emit(b'{"type":"execution_com'), end(x))])
@pytest.mark.parametrize("operation", ["run_command", "run_in_session"])
async def test_a_stream_without_a_last_event_raises_with_what_came(server, box, operation, then):
    server.next(operation, streams(init("c-7"), stdout("so far"), then=then))
    with pytest.raises(SandboxConnectionException) as caught:
        await (box.commands.run("x") if operation == "run_command" else box.commands.run_in_session("s", "x"))
    error = caught.value
    assert (error.execution.id, error.execution.text, error.execution.exit_code) == ("c-7", "so far", None)
    assert (error.code, error.status, error.is_retryable) == ("INTERNAL_UNKNOWN_ERROR", 0, False)
    assert "c-7" in str(error)
    assert len(server.sent(operation)) == 1
    assert interrupted(server) == ["c-7"]


@pytest.mark.parametrize("frame", [b"{not json}\n\n", b"[1]\n\n", b'{"type":"stdout","text":5}\n\n', b"\xff\xfe\n\n"])
async def test_an_event_that_cannot_be_read_raises(server, box, frame):
    server.next("run_command", streams(init(), stdout("before"), frame, DONE))
    with pytest.raises(SandboxApiException) as caught:
        await box.commands.run("x")
    assert (caught.value.code, caught.value.execution.text) == ("UNEXPECTED_RESPONSE", "before")


@pytest.mark.parametrize("before", [(), (init(), stdout("a"))])
async def test_an_error_object_inside_a_stream_raises_with_its_code(server, box, before):
    server.next("run_command", streams(*before, b'{"code":"RUNTIME_ERROR","message":"no such directory"}'))
    with pytest.raises(SandboxApiException) as caught:
        await box.commands.run("x")
    assert (caught.value.code, caught.value.error.message) == ("RUNTIME_ERROR", "no such directory")


@pytest.mark.parametrize("then", [pings, stall])
async def test_a_timeout_that_the_server_ignores_is_enforced(server, box, then):
    server.next("run_command", streams(init("c-7"), stdout("so far"), then=then))
    result = await box.commands.run("x", opts=RunCommandOpts(timeout=0.1))
    assert (result.timed_out, result.exit_code, result.text) == (True, -1, "so far")
    assert interrupted(server) == ["c-7"]


async def test_closing_the_handle_interrupts_a_stream_that_is_still_held(server, box):
    server.next("run_command", streams(init("c-7"), then=pings))
    async with aclosing(box.commands.stream("x")) as events:
        await anext(events)
        await box.close()
        assert interrupted(server) == ["c-7"]
    assert interrupted(server) == ["c-7"]


async def test_a_silent_stream_raises(server, connect):
    box = await connect(request_timeout=0.5)
    server.next("run_command", streams(init("c-7"), stdout("so far"), then=stall))
    with pytest.raises(SandboxTimeoutException) as caught:
        await box.commands.run("x")
    assert (caught.value.kind, caught.value.execution.text) == ("timeout", "so far")
    assert interrupted(server) == ["c-7"]


async def test_a_quiet_command_runs_on_while_pings_come(server, connect):
    def quiet(x):
        for _ in range(8):
            x.hung_up(0.5)
            x.emit(PING)
        x.emit(DONE)

    box = await connect(request_timeout=1)
    server.next("run_command", streams(init(), then=quiet))
    assert (await box.commands.run("x")).exit_code == 0


@pytest.mark.parametrize("failure", [ValueError("mine"), OSError("mine"), TimeoutError("mine")])
async def test_what_a_handler_raises_stops_the_command_and_comes_out_unchanged(server, box, failure):
    def handler(_):
        raise failure

    server.next("run_command", streams(init("c-7"), stdout("a"), then=pings))
    with pytest.raises(type(failure)) as caught:
        await box.commands.run("x", handlers=ExecutionHandlers(on_stdout=handler))
    assert caught.value is failure
    assert interrupted(server) == ["c-7"]


async def test_leaving_an_iterator_early_stops_the_command(server, box):
    server.always("run_command", streams(init("c-7"), stdout("a"), then=pings))
    async for _ in box.commands.stream("x"):
        break
    await eventually(lambda: interrupted(server) == ["c-7"])
    async with aclosing(box.commands.stream("x")) as events:
        await anext(events)
    assert interrupted(server) == ["c-7", "c-7"]


@pytest.mark.parametrize("answer", [says(502), says(503), refuses(504, "BACKEND_TIMEOUT"), reset, drop])
async def test_a_command_that_may_have_run_is_sent_once(server, box, answer):
    server.next("run_command", answer)
    with pytest.raises((SandboxApiException, SandboxConnectionException)) as caught:
        await box.commands.run("x")
    assert not caught.value.is_retryable
    assert len(server.sent("run_command")) == 1


async def test_output_is_capped_for_each_stream(server, connect):
    box = await connect(max_output_bytes=1000)
    server.next("run_command", streams(init(), *[stdout("é" * 99)] * 50, {"type": "stderr", "text": "kept"}, DONE))
    seen = []
    result = await box.commands.run("x", handlers=ExecutionHandlers(on_stdout=seen.append))
    assert (result.truncated, result.exit_code, result.error_text, len(seen)) == (True, 0, "kept", 50)
    assert sum(len(line.text.encode()) for line in result.logs.stdout) == 1000


async def test_the_default_cap_holds_against_one_endless_line(server, box):
    def flood(x):
        for _ in range(70):
            x.emit(b"x" * 2**20)
        x.emit(b'"}\n\n', DONE)

    server.next("run_command", streams(init(), b'{"type":"stdout","text":"', then=flood))
    result = await box.commands.run("x")
    assert (result.truncated, result.exit_code) == (True, 0)
    assert 60 * 2**20 < len(result.text) <= 64 * 2**20


async def test_a_newer_server_s_events_are_kept(server, box):
    frames = [
        {"type": "init", "text": "c", "timestamp": None, "shiny": 1},
        {"type": "progress", "percent": 5},
        {"type": "stdout", "text": "a\n", "error": None, "results": None},
        {"type": "error", "error": {"ename": "E", "evalue": "exit status 4", "exit_code": 4, "traceback": None}},
    ]
    server.always("run_command", streams(*frames))
    result = await box.commands.run("x")
    assert (result.text, result.exit_code) == ("a", 4)
    assert [event.raw async for event in box.commands.stream("x") if event.type == "progress"] == [frames[1]]


async def test_standard_server_sent_events_are_read(server, box):
    body = b': hello\r\nevent: x\r\ndata: {"type":"stdout",\r\ndata: "text":"a\xe2\x80\xa8b"}\r\n\r\n'
    server.next("run_command", streams(body, b'data: {"type":"execution_complete"}\n\n'))
    assert (await box.commands.run("x")).text == "a\u2028b"


async def test_a_non_zero_exit_raises_only_with_check(server, box):
    server.always("run_command", streams(init(), {"type": "stderr", "text": "no rule"}, exits(2)))
    assert (await box.commands.run("make")).exit_code == 2
    with pytest.raises(CommandFailedException, match="exited with code 2: no rule") as caught:
        await box.commands.run("make", check=True)
    error = caught.value
    assert (error.status, error.code, error.kind) == (0, "command_failed", "command_failed")
    assert (error.exit_code, error.stderr, error.result.exit_code) == (2, "no rule", 2)


async def test_an_argument_list_runs_on_an_execd_without_argv(server, box):
    server.next("run_command", refuses(400, "INVALID_REQUEST_BODY"))
    result = await box.commands.run(["printf", "%s", "a b; $HOME"])
    assert result.text == "exec printf %s 'a b; $HOME'"
