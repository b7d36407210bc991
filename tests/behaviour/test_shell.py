# ruff: noqa: F401, F811  # fixtures are imported
import shlex
from functools import partial

import pytest

from opensandbox.exceptions import (
    CommandFailedException,
    InvalidArgumentException,
    SandboxException,
    SandboxStateException,
)

from ..support.aio import eventually, interrupted_after, together
from .processes import AWKWARD, running, sb, shared_options


@pytest.fixture
async def sh(sb):
    async with await sb.shell() as shell:
        yield shell


def outcome(result):
    return result.exit_code, result.stdout, result.stderr


async def test_it_keeps_directory_variables_functions_and_status(sh):
    assert outcome(await sh.run('cd /tmp; plain=1; export told=2; f() { echo "f$1"; }; (exit 6)')) == (6, b"", b"")
    assert (await sh.run("echo $? $PWD $plain $(f x); sh -c 'echo $told'")).text == "6 /tmp 1 fx\n2\n"


async def test_it_starts_where_it_is_told_and_shells_are_apart(sb, sh):
    await sh.run("mine=1")
    async with await sb.shell(cwd="/etc", env={"A": "$b"}) as other:
        assert (await other.run('echo "$PWD $A $mine"')).text == "/etc $b \n"


async def test_results_are_exact(sh):
    assert outcome(await sh.run(r"printf 'a\r\0\377'; printf e >&2; false")) == (1, b"a\r\0\xff", b"e")
    assert (await sh.run(shlex.join(["printf", r"%s\0", *AWKWARD]))).text.split("\0") == [*AWKWARD, ""]
    assert (await sh.run('cat <<E\n\t"a!b"\nE\n# comment')).text == '\t"a!b"\n'
    assert outcome(await sh.run("head -c 5000000 /dev/zero >&2")) == (0, b"", bytes(5_000_000))
    assert (await sh.run(f"echo {'é' * 70_000}")).text == "é" * 70_000 + "\n"


@pytest.mark.parametrize(
    "command", ["if then", "echo 'open", "true &&", "no-such-program", "-x", ". /no/file", "set -u; echo $nothing"]
)
async def test_it_survives_a_mistake(sh, command):
    await sh.run("kept=yes")
    result = await sh.run(command)
    assert result.exit_code
    assert result.stderr
    assert outcome(await sh.run("echo $kept")) == (0, b"yes\n", b"")


@pytest.mark.parametrize(
    "command", ["cat", "read x", "exec >/dev/null 2>&1 </dev/null", "return", "PS1=x PATH= IFS=1", "set -eu", "kill $$"]
)
async def test_a_command_cannot_upset_the_next(sh, command):
    assert (await sh.run(command, timeout=60)).stdout == b""
    assert outcome(await sh.run("echo out; echo err >&2")) == (0, b"out\n", b"err\n")


@pytest.mark.parametrize(
    "stuck",
    [
        "sleep 600",
        "f() { while :; do sleep 600; done; }; f",
        "f() { while :; do :; done; }; f",
        "x=$(sleep 600 | cat)",
        "sleep 600 & wait",
        "sh -c \"trap '' INT TERM; sleep 600\"",
        "set -e; sleep 600",
    ],
)
async def test_it_survives_a_timeout(sb, sh, stuck):
    await sh.run("cd /tmp; g() { echo $PWD $before $after; }")
    result = await sh.run(f"before=1; echo so far; {stuck}; after=1", timeout=0.7)
    assert (result.timed_out, *outcome(result)) == (True, 137, b"so far\n", b"")
    assert outcome(await sh.run("g")) == (0, b"/tmp 1\n", b"")
    assert not await running(sb, "sleep")


async def test_a_timeout_at_the_very_end_does_not_hit_the_next_command(sh):
    for number in range(12):
        await sh.run("sleep 0.02", timeout=0.012 + number / 1000)
        assert outcome(await sh.run(f"sleep 0.01; echo {number}")) == (0, b"%d\n" % number, b"")


async def test_an_earlier_job_survives_a_timeout_but_not_the_shell(sb, sh):
    assert outcome(await sh.run("sleep 600 & job=$!")) == (0, b"", b"")
    assert (await sh.run("sleep 600", timeout=0.2)).timed_out
    pid = int((await sh.run("echo $job")).text)
    assert await eventually(lambda: running(sb, "sleep")) == [f"{pid} (sleep)"]


async def test_a_job_that_ends_between_runs_writes_into_the_next_result(sb, sh, unique):
    await sh.run(f"(until [ -e /tmp/{unique} ]; do sleep 0.02; done; echo late; rm /tmp/{unique}) &")
    await sb.exec(f"touch /tmp/{unique}; while [ -e /tmp/{unique} ]; do sleep 0.1; done")
    assert outcome(await sh.run("wait; echo next")) == (0, b"late\nnext\n", b"")


async def test_it_outlives_many_jobs_that_end_while_it_is_idle(sb, sh):
    await sh.run("for n in $(seq 10 69); do sleep 0.$n & done")

    async def all_ended():
        return not await running(sb, "sleep")

    await eventually(all_ended)
    assert outcome(await sh.run("wait; echo $n")) == (0, b"69\n", b"")


async def test_an_interrupted_caller_stops_the_command_and_keeps_the_shell(sb, sh):
    await sh.run("kept=yes")
    for delay in (0.002, 0.01, 0.3):
        assert await interrupted_after(delay, lambda: sh.run("sleep 600; kept=no"))
        assert not await running(sb, "sleep")
    assert outcome(await sh.run("echo $kept")) == (0, b"yes\n", b"")


async def test_check(sh):
    with pytest.raises(CommandFailedException, match="code 1: why"):
        await sh.run("echo why >&2; false", check=True)
    with pytest.raises(CommandFailedException, match="timed out"):
        await sh.run("sleep 600", timeout=0.1, check=True)
    assert (await sh.run("echo fine", check=True)).text == "fine\n"


async def test_calls_take_turns(sh):
    results = await together(*(partial(sh.run, f"echo {number}; sleep 0.01; echo {number}") for number in range(8)))
    assert [result.text for result in results] == [f"{number}\n{number}\n" for number in range(8)]


@pytest.mark.parametrize(("command", "code"), [("exit 3", 3), ("set -e; false; echo no", 1), ("exec true", 0)])
async def test_a_command_that_ends_the_shell_gives_its_result(sh, command, code):
    assert outcome(await sh.run(f"echo last; {command}")) == (code, b"last\n", b"")
    with pytest.raises(SandboxException, match=f"ended with code {code}") as caught:
        await sh.run("true")
    assert caught.value.kind == "session_error"


async def test_a_closed_shell_and_bad_arguments_are_refused(sh):
    for command, options in [("", {}), (["ls"], {}), ("a\0", {}), ("true", {"timeout": -1})]:
        with pytest.raises(InvalidArgumentException):
            await sh.run(command, **options)
    await sh.close()
    with pytest.raises(SandboxException, match="ended"):
        await sh.run("true")


async def test_it_survives_a_pause_and_runs_nothing_that_was_refused(box, manager):
    async with await box.shell() as sh:
        await sh.run("kept=yes")
        await box.pause()
        with pytest.raises(SandboxStateException):
            await sh.run("kept=no")
        await manager.resume_sandbox(box.id)
        assert (await sh.run("echo $kept")).text == "yes\n"
