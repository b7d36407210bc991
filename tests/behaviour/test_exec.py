# ruff: noqa: F401, F811  # fixtures are imported
import io
import os
import random
from datetime import timedelta
from functools import partial
from pathlib import PurePosixPath

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    CommandFailedException,
    InvalidArgumentException,
    SandboxException,
    SandboxFileNotFoundException,
    SandboxNotFoundException,
    SandboxStateException,
)

from ..support.aio import eventually, interrupted_after, sleep, together
from .processes import ALL_BYTES, AWKWARD, running, sb, shared_options

MIB = 1024 * 1024


async def test_the_streams_are_exact_and_apart(sb):
    result = await sb.exec(r"printf 'a\r\n\n\0\377'; printf '\376e' >&2; exit 3")
    assert (result.exit_code, result.stdout, result.stderr) == (3, b"a\r\n\n\0\xff", b"\xfee")
    assert (result.text, result.error_text) == ("a\r\n\n\0\ufffd", "\ufffde")
    assert not result.timed_out
    assert not result.truncated


@pytest.mark.parametrize("size", [1, 4096, 65537, 4 * MIB, 9 * MIB + 1])
@pytest.mark.parametrize("stream", ["stdout", "stderr"])
async def test_binary_input_comes_back_whole(sb, size, stream):
    data = random.Random(size).randbytes(size - 1) + b"\xff"
    result = await sb.exec("cat" if stream == "stdout" else "cat >&2", stdin=data, check=True)
    assert getattr(result, stream) == data
    assert len(result.stdout + result.stderr) == size


async def test_input_may_be_text_a_buffer_or_a_file(sb, tmp_path):
    (path := tmp_path / "input").write_bytes(data := "eof\nbye\né".encode())
    with path.open("rb") as binary, path.open(encoding="utf-8") as text:
        for stdin in (data.decode(), bytearray(data), memoryview(data), io.BytesIO(data), binary, text):
            assert (await sb.exec(["cat"], stdin=stdin)).stdout == data


@pytest.mark.parametrize("stdin", [None, b"", io.BytesIO()], ids=["none", "bytes", "file"])
async def test_no_input_is_an_end_of_input(sb, stdin):
    assert (await sb.exec("cat; echo end", stdin=stdin)).stdout == b"end\n"


@pytest.mark.parametrize(("command", "stdout"), [("echo hi", b"hi\n"), ("head -c 2", b"xx"), ("exec <&-; echo", b"\n")])
async def test_input_may_be_left_unread(sb, command, stdout):
    result = await sb.exec(command, stdin=b"x" * 9 * MIB)
    assert (result.exit_code, result.stdout, result.stderr) == (0, stdout, b"")


@pytest.mark.parametrize("mode", ["rb", "r"])
async def test_a_pipe_is_not_read_once_the_command_has_ended(sb, mode):
    ends = os.pipe()
    with open(ends[0], mode) as pipe, open(ends[1], "wb", buffering=0) as writer:
        writer.write(b"first\n")
        assert (await sb.exec("head -1", stdin=pipe)).stdout == b"first\n"
        writer.write(b"second\n")
        await sleep(0.1)
        writer.close()
        assert pipe.read() in (b"second\n", "second\n")


@pytest.mark.parametrize("mode", ["rb", "r"])
async def test_what_a_pipe_has_buffered_is_sent(sb, mode):
    ends = os.pipe()
    with open(ends[0], mode) as pipe, open(ends[1], "wb", buffering=0) as writer:
        writer.write(b"heading\nrest\n")
        pipe.readline()
        if mode == "r":  # text that was read ahead comes out only with the end
            writer.close()
        assert (await sb.exec("head -1", stdin=pipe)).stdout == b"rest\n"


async def test_the_callers_field_separator_is_only_a_variable(sb):
    assert "IFS=:" in (await sb.exec(["env"], env={"IFS": ":"})).text.splitlines()


async def test_a_file_that_fails_is_never_taken_for_the_whole_input(sb, unique):
    class Broken(io.BytesIO):
        def read1(self, size):
            if piece := super().read1(size):
                return piece
            raise OSError("the disk failed")

    with pytest.raises(SandboxException, match="the disk failed"):
        await sb.exec(f"cat; touch /tmp/{unique}", stdin=Broken(b"half"))
    assert not await sb.files.exists(f"/tmp/{unique}")


async def test_an_argument_list_is_literal(sb):
    result = await sb.exec(["printf", r"%s\0", *AWKWARD, PurePosixPath("/a b")])
    assert result.text.split("\0") == [*AWKWARD, "/a b", ""]


@pytest.mark.parametrize("command", ["no-such-program", ["no-such-program"], ["echo no-such-program"]])
async def test_a_missing_program_is_127(sb, command):
    result = await sb.exec(command)
    assert (result.exit_code, result.stdout) == (127, b"")
    assert "no-such-program" in result.error_text


async def test_a_command_may_be_over_128_kib(sb):
    word = "é" * 200_000
    result = await sb.exec(f"echo '{word}'; cat; exit 4", stdin="in")
    assert (result.exit_code, result.text) == (4, f"{word}\nin")
    words = [letter * 100_000 for letter in "abc"]
    assert (await sb.exec(["echo", *words])).text.split() == words


async def test_the_directory_and_variables_are_literal(sb, unique):
    folder = f"/tmp/{unique} $HOME 'é"
    await sb.exec(["mkdir", folder], check=True)
    env = {f"V{number}": value for number, value in enumerate(AWKWARD)}
    result = await sb.exec(r'printf "%s\0" "$PWD" ' + " ".join(f'"${name}"' for name in env), cwd=folder, env=env)
    assert result.text.split("\0") == [folder, *AWKWARD, ""]
    assert (await sb.exec('[ "$PWD" = ~ ]', cwd="~")).exit_code == 0


async def test_a_missing_directory_runs_nothing_and_is_not_made(sb, unique):
    with pytest.raises(SandboxFileNotFoundException, match=unique):
        await sb.exec(["mkdir", f"/tmp/{unique}"], cwd=f"/tmp/{unique}")
    assert not await sb.files.exists(f"/tmp/{unique}")


async def test_the_sandboxs_variables_are_there(create):
    box = await create(env={"MADE": "with it"})
    values = {"PLAIN": "a=b #c", "DOLLAR": "$HOME x", "QUOTE": "it's $x", "LINES": "1\n2", "OWN": "stored"}
    for name, value in values.items():
        await box.commands.set_env(name, value)
    result = await box.exec(["env", "-0"], env={"OWN": "given"})
    found = dict(item.split("=", 1) for item in result.text.split("\0")[:-1])
    assert found.items() >= (values | {"MADE": "with it", "OWN": "given"}).items()
    assert not [name for name in found if name.startswith("_os")]


async def test_a_timeout_keeps_the_output_and_kills_all_children(sb):
    command = "echo out; echo err >&2; trap '' TERM; setsid sleep 600 & (sleep 600 &); sleep 600"
    result = await sb.exec(command, timeout=timedelta(seconds=1.5))
    assert (result.timed_out, result.exit_code, result.stdout, result.stderr) == (True, 137, b"out\n", b"err\n")


async def test_a_timeout_stops_a_command_that_reads_no_input_or_never_stops_writing(sb):
    assert (await sb.exec("sleep 600", stdin=b"x" * 9 * MIB, timeout=0.3)).timed_out
    assert (await sb.exec("yes", timeout=0.3)).timed_out


@pytest.mark.parametrize(
    ("command", "code"), [("kill -9 $$", 137), ("kill $$", 143), ("kill 0", 143), ("exit 137", 137)]
)
@pytest.mark.parametrize("stdin", [None, "x"])
async def test_a_signal_is_not_a_timeout(sb, command, code, stdin):
    result = await sb.exec(f"echo before; {command}; echo after", stdin=stdin, timeout=60)
    assert (result.timed_out, result.exit_code, result.stdout, result.stderr) == (False, code, b"before\n", b"")


async def test_killing_the_whole_process_group_is_a_session_error(sb):
    with pytest.raises(SandboxException, match="output may be missing") as caught:
        await sb.exec("kill -9 0")
    assert (caught.value.kind, caught.value.is_retryable) == ("session_error", False)


async def test_check(sb):
    assert (await sb.exec("echo fine", check=True)).text == "fine\n"
    with pytest.raises(CommandFailedException, match="code 2: why") as caught:
        await sb.exec("echo so far; echo why >&2; exit 2", check=True)
    assert (caught.value.exit_code, caught.value.stderr, caught.value.result.stdout) == (2, "why\n", b"so far\n")
    with pytest.raises(CommandFailedException, match="timed out"):
        await sb.exec("sleep 600", timeout=0.1, check=True)


@pytest.mark.parametrize(("size", "truncated"), [(1000, False), (1001, True), (5 * MIB, True)])
async def test_the_result_is_bounded(sb, config, size, truncated):
    small = config.model_copy(update={"max_output_bytes": 1000})
    async with await Sandbox.connect(sb.id, connection_config=small) as box:
        result = await box.exec(f"head -c {size} /dev/zero; echo end >&2; exit 5")
    assert (result.stdout, result.stderr, result.exit_code, result.truncated) == (bytes(1000), b"end\n", 5, truncated)


async def test_a_quiet_command_outlasts_the_request_timeout(sb, config):
    async with await Sandbox.connect(sb.id, connection_config=config.model_copy(update={"request_timeout": 2})) as box:
        assert (await box.exec("sleep 4.2; cat", stdin=ALL_BYTES * 4096)).stdout == ALL_BYTES * 4096


@pytest.mark.parametrize("stdin", [None, "x"])
async def test_a_background_child_lives_on_and_is_not_waited_for(sb, config, stdin):
    async with await Sandbox.connect(sb.id, connection_config=config) as box:
        pid = int((await box.exec("sleep 600 & echo $!", stdin=stdin)).text)
    assert await eventually(lambda: running(sb, "sleep")) == [f"{pid} (sleep)"]
    await sb.exec(f"kill {pid}", check=True)


async def test_no_file_is_made_and_no_descriptor_is_passed_on(create):
    box, listing = await create(), "find /tmp /var/tmp /dev/shm /run /root 2>/dev/null"
    before = await box.exec(listing)
    assert (await box.exec(f"{listing} #{'x' * 200_000}", stdin=b"x" * MIB)).stdout == before.stdout
    await box.exec("sleep 600", timeout=0.1)
    assert (await box.exec(listing)).stdout == before.stdout
    assert (await box.exec(["ls", "/proc/self/fd"], stdin="x")).text.split() == ["0", "1", "2", "3"]


async def test_many_at_once_keep_their_own_output(sb):
    inputs = [random.Random(seed).randbytes(70_000) for seed in range(16)]
    results = await together(*(partial(sb.exec, ["cat"], stdin=data) for data in inputs))
    assert [result.stdout for result in results] == inputs


@pytest.mark.parametrize("stdin", [None, b"x" * 9 * MIB], ids=["no input", "input"])
async def test_an_interrupted_caller_leaves_nothing_whenever_it_happens(sb, stdin):
    for delay in (0.0005, 0.002, 0.005, 0.01, 0.02, 0.05, 0.5):
        assert await interrupted_after(delay, lambda: sb.exec("setsid sleep 600 & sleep 600", stdin=stdin))
    assert (await sb.exec("echo next")).text == "next\n"


async def test_a_paused_or_dead_sandbox_says_so(box):
    await box.pause()
    with pytest.raises(SandboxStateException):
        await box.exec("true")
    await box.kill()
    with pytest.raises((SandboxNotFoundException, SandboxStateException)):
        await box.exec("true")


@pytest.mark.parametrize(
    ("command", "options", "cause"),
    [
        ("", {}, "blank"),
        ([], {}, "blank"),
        (b"ls", {}, "list"),
        (["echo", 1], {}, "string"),
        (["-c", "x"], {}, "option"),
        ("a\0b", {}, "NUL"),
        ("cat", {"stdin": 5}, "stdin"),
        ("cat", {"stdin": PurePosixPath("/etc/hosts")}, "open file"),
        ("true", {"env": {"A; id": "x"}}, "name"),
        ("true", {"env": {"A": 1}}, "string"),
        ("true", {"env": ["A=1"]}, "mapping"),
        ("true", {"cwd": ""}, "cwd"),
        ("true", {"timeout": 0}, "timeout"),
    ],
)
async def test_bad_arguments_are_refused(shared, command, options, cause):
    with pytest.raises(InvalidArgumentException, match=cause):
        await shared.exec(command, **options)
