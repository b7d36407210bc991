"""Whole programs that are cancelled, get Ctrl-C, fork or just end."""

import os
import signal
import subprocess
import sys
import textwrap
import threading

import pytest

from .support.scripted import DONE, PING, Scripted, init, says, stdout, streams, well
from .support.sync import eventually

PRELUDE = "import asyncio, os, sys\nfrom opensandbox import Sandbox, SandboxSync\n"


@pytest.fixture
def server():
    with Scripted() as server:
        yield server


@pytest.fixture
def start(server):
    programs = []

    def start(source):
        programs.append(
            subprocess.Popen(
                [sys.executable, "-W", "error", "-c", PRELUDE + textwrap.dedent(source)],
                env=os.environ | {"OPEN_SANDBOX_DOMAIN": server.domain},
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                text=True,
                **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE),
            )
        )
        return programs[-1]

    yield start
    for program in programs:
        with program:
            program.kill()


def both(blocking):
    """A program in both flavours. `await` marks what the asyncio one awaits."""
    body = textwrap.dedent(blocking)
    plain = body.replace("await ", "").replace("async ", "").replace("Sandbox.", "SandboxSync.")
    source = f"async def main():\n{textwrap.indent(body, '    ')}\nasyncio.run(main())"
    return pytest.mark.parametrize("source", [plain, source], ids=["blocking", "asyncio"])


def held(server, operation, then=well):
    """Keep an operation's answer back. Gives the event that it has arrived, and the one that lets it go."""
    arrived, release = threading.Event(), threading.Event()
    server.always(operation, lambda x: (arrived.set(), release.wait(30), then(x)))
    return arrived, release


def pings(x):
    while not x.hung_up(0.2):
        x.emit(PING)


@both("await Sandbox.create('ubuntu')")
@pytest.mark.parametrize("operation", ["create_sandbox", "get_endpoint", "ping"])
def test_ctrl_c_during_create_kills_the_sandbox(server, start, source, operation):
    arrived, release = held(server, operation, well if operation == "create_sandbox" else says(502))
    program = start(source)
    assert arrived.wait(30)
    program.send_signal(signal.SIGINT)
    threading.Timer(0.3, release.set).start()
    assert program.communicate(timeout=30)[1].endswith("KeyboardInterrupt\n")
    assert (len(server.sent("delete_sandbox")), server.sandboxes) == (1, {})


@pytest.mark.parametrize("ending", ["task.cancel()", "pass"])
def test_a_create_is_killed_even_if_the_loop_ends_right_after(server, start, ending):
    arrived, release = held(server, "create_sandbox")
    program = start(f"""
        async def main():
            task = asyncio.create_task(Sandbox.create("ubuntu"))
            await asyncio.to_thread(input)
            {ending}
        asyncio.run(main())
    """)
    assert arrived.wait(30)
    threading.Timer(0.5, release.set).start()
    assert program.communicate("\n", timeout=30) == ("", "")
    assert (len(server.sent("delete_sandbox")), server.sandboxes) == (1, {})


@both("await (await Sandbox.create('ubuntu')).commands.run('sleep 600')")
@pytest.mark.parametrize("started", [True, False])
def test_ctrl_c_during_a_command_interrupts_it(server, start, source, started):
    arrived, release = held(server, "run_command", streams(init("c-7"), then=pings))
    program = start(source)
    assert arrived.wait(30)
    steps = [release.set, lambda: program.send_signal(signal.SIGINT)]
    steps.pop(not started)()
    threading.Timer(0.3, steps.pop()).start()
    assert program.communicate(timeout=30)[1].endswith("KeyboardInterrupt\n")
    assert [request["query"] for request in server.sent("interrupt_command")] == [{"id": "c-7"}]


@both("""
    box = await Sandbox.create('ubuntu')
    async for event in box.commands.stream('yes'):
        break
""")
def test_a_program_that_leaves_a_stream_and_ends_interrupts_its_command(server, start, source):
    server.always("run_command", streams(init("c-7"), stdout("y"), then=pings))
    assert start(source).communicate(timeout=30) == ("", "")
    assert [request["query"] for request in server.sent("interrupt_command")] == [{"id": "c-7"}]


@both("""
    async with await Sandbox.create('ubuntu', kill_on_exit=True) as box:
        await box.commands.run('sleep 600')
""")
def test_ctrl_c_inside_the_block_kills_the_sandbox(server, start, source):
    server.always("run_command", streams(init(), then=pings))
    program = start(source)
    eventually(lambda: server.sent("run_command"))
    program.send_signal(signal.SIGINT)
    assert program.communicate(timeout=30)[1].endswith("KeyboardInterrupt\n")
    assert server.sandboxes == {}


@both("print((await (await Sandbox.create('ubuntu')).commands.run('echo hi')).text)")
def test_a_program_that_closes_nothing_prints_only_its_own_output(server, start, source):
    server.next("create_sandbox", says(429, retry_after=0))
    assert start(source).communicate(timeout=30) == ("hi\n", "")


@pytest.mark.parametrize("call", ["{}", "asyncio.run({})"], ids=["blocking", "asyncio"])
def test_a_forked_child_uses_its_own_connections(server, start, call):
    ports = {}
    server.always("download_file", lambda x: (ports.setdefault(x.client_address, set()).add(x.query["path"]), well(x)))
    program = start(f"""
        import warnings; warnings.filterwarnings("ignore", ".*fork")
        box = {call.format(("SandboxSync" if call == "{}" else "Sandbox") + ".create('ubuntu')")}
        assert {call.format("box.files.read_file('/parent')")} == "/parent"
        name = "/parent" if (child := os.fork()) else "/child"
        assert all({call.format("box.files.read_file(name)")} == name for _ in range(50))
        sys.exit(child and os.wait()[1])
    """)
    assert (program.communicate(timeout=60), program.returncode) == (("", ""), 0)
    assert {frozenset(paths) for paths in ports.values()} == {frozenset(["/parent"]), frozenset(["/child"])}


def test_a_forked_child_that_closes_the_handle_leaves_its_parents_shell_alone(start):
    program = start("""
        import warnings; warnings.filterwarnings("ignore", ".*fork")
        os.environ["OPEN_SANDBOX_DOMAIN"] = "local"
        with SandboxSync.create("host", kill_on_exit=True) as box, box.shell() as shell:
            if not os.fork():
                box.close()
                os._exit(0)
            os.wait()
            print(shell.run("echo alive").text, end="")
    """)
    assert program.communicate(timeout=60) == ("alive\n", "")


def test_a_stream_that_a_variable_holds_is_interrupted_at_the_end(server, start):
    server.next("run_command", streams(init("c-7"), then=lambda x: x.hung_up(30)))
    program = start("events = SandboxSync.create('ubuntu').commands.stream('x'); next(events)")
    assert program.communicate(timeout=30) == ("", "")
    assert [request["query"]["id"] for request in server.sent("interrupt_command")] == ["c-7"]


def test_a_loop_that_was_held_up_does_not_make_a_punctual_command_late(server, start):
    server.next("run_command", streams(init(), then=lambda x: (x.hung_up(0.3), x.emit(stdout("hi"), DONE))))
    program = start("""
        import time
        async def main():
            box = await Sandbox.create("ubuntu")
            block = lambda _: asyncio.get_running_loop().call_later(0.05, time.sleep, 3)
            result = await box.commands.run("x", opts={"timeout": 0.5}, handlers={"on_init": block})
            print(result.exit_code, result.text)
        asyncio.run(main())
    """)
    assert program.communicate(timeout=30) == ("0 hi\n", "")
