# ruff: noqa: F401, F811  # fixtures are imported
import random
import signal

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxException,
    SandboxTimeoutException,
)

from ..support.aio import eventually, interrupted_after, sleep, together
from .processes import running, sb, shared_options

MIB = 1024 * 1024


async def read(process, until=None):
    """The output up to some bytes, or to its end."""
    seen = bytearray()
    async for chunk in process:
        seen += chunk.data
        if until and until in seen:
            break
    return bytes(seen)


async def test_output_is_live_and_input_has_a_real_end(sb):
    async with await sb.spawn("cat; echo ended >&2; exit 7") as process:
        for word in (b"one\xff", "twö\n"):
            await process.send_stdin(word)
            sent = word.encode() if isinstance(word, str) else word
            assert await read(process, sent) == sent
        assert process.exit_code is None
        await process.close_stdin()
        assert [(chunk.stream, chunk.data) async for chunk in process] == [("stderr", b"ended\n")]
        assert await process.wait() == process.exit_code == 7


async def test_a_quick_command_runs_once_and_its_output_waits(sb, unique):
    process = await sb.spawn(f'echo $$ "$A" | tee -a {unique}', cwd="/tmp", env={"A": "b"})
    assert [await process.wait(), await process.wait()] == [0, 0]
    assert await read(process) == await sb.files.read_bytes(f"/tmp/{unique}") == b"%d b\n" % process.pid
    assert await read(process) == b""
    await process.send_stdin("too late")
    await process.close_stdin()
    await process.kill()
    assert process.exit_code == 0


async def test_much_input_can_be_sent_before_any_output_is_read(sb):
    data = random.Random(1).randbytes(9 * MIB)
    async with await sb.spawn(["cat"]) as process:
        await process.send_stdin(data[:5])
        await process.send_stdin(data[5:])
        await process.close_stdin()
        assert await read(process) == data


async def test_one_caller_may_write_while_another_reads(sb):
    pieces = [random.Random(seed).randbytes(50_000) for seed in range(40)]

    async def write():
        for piece in pieces:
            await process.send_stdin(piece)
        await process.close_stdin()

    async with await sb.spawn(["cat"]) as process:
        assert (await together(write, lambda: read(process)))[1] == b"".join(pieces)


async def test_a_loop_gets_more_than_the_limit_of_a_result(sb, config):
    small = config.model_copy(update={"max_output_bytes": 16 * MIB})
    async with await Sandbox.connect(sb.id, connection_config=small) as box:
        process, size = await box.spawn(f"read x; head -c {40 * MIB} /dev/zero"), 0
        await process.send_stdin("\n")
        async for chunk in process:
            if not size:
                await sleep(1)
            size += len(chunk.data)
    assert size == 40 * MIB


async def test_output_that_nobody_reads_is_never_lost_silently(sb, config):
    small = config.model_copy(update={"max_output_bytes": 1000})
    async with await Sandbox.connect(sb.id, connection_config=small) as box:
        process, seen = await box.spawn("head -c 5000 /dev/zero"), b""
        assert await process.wait() == 0
        with pytest.raises(SandboxException, match="max_output_bytes") as caught:  # noqa: PT012
            async for chunk in process:
                seen += chunk.data
    assert (caught.value.kind, seen) == ("session_error", bytes(1000))


async def test_input_after_its_end_is_refused(sb):
    async with await sb.spawn("sleep 600") as process:
        await process.close_stdin()
        await process.close_stdin()
        with pytest.raises(SandboxException) as caught:
            await process.send_stdin("more")
        assert (caught.value.kind, process.exit_code) == ("stdin_closed", None)


@pytest.mark.parametrize(("sent", "code"), [("SIGKILL", 137), ("term", 143), (signal.SIGINT, 130), (10, 138)])
@pytest.mark.parametrize("pty", [False, True])
async def test_a_signal_ends_it(sb, sent, code, pty):
    async with await sb.spawn(["sleep", "600"], pty=pty) as process:
        await eventually(lambda: running(sb, "sleep"))
        await process.kill(sent)
        assert (await process.wait(), await read(process)) == (code, b"")


async def test_a_signal_can_be_handled_and_does_not_queue_behind_input(sb):
    async with await sb.spawn("trap 'echo caught; exit 9' TERM; echo ready; while :; do sleep 0.05; done") as process:
        await read(process, b"ready\n")
        await process.send_stdin(b"x" * 2 * MIB)
        await process.kill("SIGTERM")
        assert await process.wait() == 9
        assert b"caught\n" in await read(process)


async def test_a_wait_that_ends_early_leaves_it_running(sb):
    async with await sb.spawn("cat") as process:
        with pytest.raises(SandboxTimeoutException, match="still running"):
            await process.wait(timeout=0.05)
        assert await interrupted_after(0.05, process.wait)
        assert await interrupted_after(0.05, lambda: read(process))
        await process.send_stdin("alive")
        assert await read(process, b"alive") == b"alive"


@pytest.mark.parametrize("pty", [False, True])
async def test_leaving_the_block_kills_it_and_its_children(sb, pty):
    with pytest.raises(KeyError):  # noqa: PT012
        async with await sb.spawn("setsid sleep 600 & echo ready; sleep 600", pty=pty) as process:
            await read(process, b"ready")
            raise KeyError


async def test_closing_the_handle_kills_it(sb, config):
    async with await Sandbox.connect(sb.id, connection_config=config) as box:
        await box.spawn("sleep 600")
        await eventually(lambda: running(sb, "sleep"))


@pytest.mark.parametrize("pty", [False, True])
async def test_an_interrupted_start_leaves_nothing(sb, pty):
    async def start():
        async with await sb.spawn("sleep 600", pty=pty) as process:
            await process.wait()

    for delay in (0.0005, 0.002, 0.005, 0.01, 0.02, 0.05):
        assert await interrupted_after(delay, start)


async def test_a_terminal_has_a_size_that_can_change(sb):
    command = "[ -t 0 ] && [ -t 2 ] && echo $TERM >&2; stty size; read x; stty size"
    async with await sb.spawn(command, pty=True, cols=100, rows=30) as process:
        assert await read(process, b"30 100\r\n") == b"xterm\r\n30 100\r\n"
        await process.resize(120, 40)
        await process.send_stdin("typed\n")
        assert await read(process) == b"typed\r\n40 120\r\n"
        assert await process.wait() == 0


@pytest.mark.parametrize("typed", ["line\n", "half a line"])
async def test_a_terminals_input_ends_too(sb, typed):
    async with await sb.spawn("wc -c", pty=True) as process:
        await process.send_stdin(typed)
        await process.close_stdin()
        assert (await read(process)).endswith(b"%d\r\n" % len(typed))


async def test_ctrl_c_on_a_terminal_interrupts(sb):
    async with await sb.spawn(["sleep", "600"], pty=True) as process:
        await eventually(lambda: running(sb, "sleep"))
        await process.send_stdin("\x03")
        assert await process.wait() == 130


async def test_an_interactive_shell_on_a_terminal(sb):
    async with await sb.spawn(["sh", "-i"], pty=True) as process:
        await process.send_stdin("echo $((6 * 7))x; exit 3\n")
        assert b"42x\r\n" in await read(process)
        assert await process.wait() == 3


async def test_a_terminals_last_output_is_not_lost_and_its_command_may_be_long(sb):
    async with await sb.spawn(f"seq 30000 #{'é' * 10_000}", pty=True) as process:
        assert await read(process) == b"".join(b"%d\r\n" % number for number in range(1, 30001))


async def test_the_death_of_the_sandbox_is_never_an_exit_code(box, manager):
    async with await box.spawn("echo so far; sleep 600") as process:
        assert await read(process, b"\n") == b"so far\n"
        await manager.kill_sandbox(box.id)
        with pytest.raises(SandboxException) as caught:
            await process.wait()
    assert caught.value.kind in ("not_found", "invalid_state", "attach_closed")  # the server may learn of it last


async def test_bad_arguments_are_refused(sb):
    with pytest.raises(InvalidArgumentException, match="cols"):
        await sb.spawn("cat", pty=True, cols=0)
    async with await sb.spawn("cat") as process:
        for call, cause in [
            (lambda: process.kill("SIGNOPE; id"), "signal"),
            (lambda: process.resize(80, 24), "pty=True"),
            (lambda: process.send_stdin(5), "bytes or text"),
            (lambda: process.send_stdin("\ud800"), "surrogate"),
        ]:
            with pytest.raises(InvalidArgumentException, match=cause):
                await call()
        assert process.exit_code is None
