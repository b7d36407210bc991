import os
from datetime import timedelta
from pathlib import PurePosixPath

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import CommandFailedException, InvalidArgumentException, SandboxApiException
from opensandbox.models.execd import ExecutionHandlers, RunCommandOpts

from ..support.aio import aclosing, eventually, together


async def has_ended(box, command_id):
    return not (await box.commands.get_command_status(command_id)).running


@pytest.mark.recorded
async def test_streams_and_the_exit_code_are_kept_apart(shared):
    result = await shared.commands.run("echo out; echo err >&2; exit 3")
    assert (result.text, result.error_text, result.exit_code, result.timed_out) == ("out", "err", 3, False)
    assert (result.error.value, result.complete, result.logs.stderr[0].is_error) == ("3", None, True)


@pytest.mark.recorded
async def test_check_raises_with_the_whole_result(shared):
    assert (await shared.commands.run("true", check=True)).complete
    with pytest.raises(CommandFailedException, match="exited with code 3: why") as failure:
        await shared.commands.run("echo out; echo why >&2; exit 3", check=True)
    assert (failure.value.exit_code, failure.value.stderr, failure.value.result.text) == (3, "why", "out")


@pytest.mark.parametrize(
    ("printed", "text"),
    [
        (r"a\r\nb\rc\n\nd", "a\nb\nc\n\nd"),
        (r"\n\na\n\n", "\n\na"),
        (r"\r\n\r\na", "\n\na"),
        (r"a\r\r\nb\n\r\nc", "a\n\nb\n\nc"),
        (r" a \n\t\nb", " a \n\t\nb"),
        ("é\u2028😀\u0085x", "é\u2028😀\u0085x"),
        (r"a\377b", "a\ufffdb"),
    ],
)
@pytest.mark.recorded
async def test_text_is_the_same_whether_or_not_the_server_keeps_line_ends(shared, printed, text):
    assert (await shared.commands.run(f"printf '{printed}'")).text == text


async def test_many_lines_and_a_long_one_arrive_whole(shared):
    result = await shared.commands.run("seq 5000; head -c 300000 /dev/zero | tr '\\0' x")
    assert result.text.split("\n") == [*map(str, range(1, 5001)), "x" * 300_000]


@pytest.mark.recorded
async def test_handlers_see_each_event_and_may_be_async(shared):
    seen = []

    async def on_stdout(line):
        seen.append(line.text.strip())

    handlers = ExecutionHandlers(
        on_init=lambda init: seen.append(init.id),
        on_stdout=on_stdout,
        on_error=lambda error: seen.append(error.evalue),
        skip_accumulation=True,
    )
    result = await shared.commands.run("echo a; echo b; exit 4", handlers=handlers)
    assert (seen, result.logs.stdout) == ([result.id, "a", "b", "4"], [])


@pytest.mark.recorded
async def test_an_argument_list_is_literal(shared):
    words = ["two words", "$HOME", "*", "'\"\\", "; echo no", "é", "`id`", ""]
    result = await shared.commands.run(["printf", "<%s>", *words, PurePosixPath("/a b")])
    assert result.text == "".join(f"<{word}>" for word in [*words, "/a b"])


@pytest.mark.parametrize("argv", [["no-such-program"], ["-c", "echo", "ran"], ["A=b", "echo", "ran"], ["echo ran"]])
async def test_the_first_argument_is_always_the_program(shared, argv):
    result = await shared.commands.run(argv)
    assert (result.text, bool(result.error)) == ("", True)


@pytest.mark.parametrize("directory", ["/usr/lib", PurePosixPath("/usr/lib")])
async def test_directory_and_variables_hold_for_one_command(shared, directory):
    opts = RunCommandOpts(working_directory=directory, envs={"A": "$HOME 'x'"})
    assert (await shared.commands.run('pwd; echo "$A"', opts=opts)).text == "/usr/lib\n$HOME 'x'"
    assert (await shared.commands.run(["printenv", "A"], opts=opts)).text == "$HOME 'x'"
    assert (await shared.commands.run('echo "[$A]"')).text == "[]"


@pytest.mark.recorded
async def test_a_missing_directory_is_named(shared):
    with pytest.raises(SandboxApiException, match="/absent") as refusal:
        await shared.commands.run(["pwd"], opts=RunCommandOpts(working_directory="/absent"))
    assert refusal.value.kind == "invalid_request"


async def test_a_command_runs_as_another_user(shared, pytestconfig):
    if os.geteuid() and not pytestconfig.getoption("live"):
        pytest.skip("the embedded runtime has other users only when root runs it")
    assert (await shared.commands.run("id -u; id -g", opts=RunCommandOpts(uid=1234, gid=55))).text == "1234\n55"


async def test_a_timeout_keeps_the_output_and_differs_from_a_signal(shared):
    result = await shared.commands.run("echo so far; sleep 60", opts=RunCommandOpts(timeout=timedelta(seconds=1)))
    assert (result.text, result.exit_code, result.timed_out) == ("so far", -1, True)
    await eventually(lambda: has_ended(shared, result.id))
    killed = await shared.commands.run("kill -9 $$", opts=RunCommandOpts(timeout=60))
    assert (killed.exit_code, killed.timed_out) == (-1, False)
    with pytest.raises(CommandFailedException, match="timed out"):
        await shared.commands.run("sleep 60", opts=RunCommandOpts(timeout=0.1), check=True)


async def test_a_quiet_command_outlasts_the_request_timeout(shared):
    config = shared.connection_config.model_copy(update={"request_timeout": 3.5})
    async with await Sandbox.connect(shared.id, connection_config=config) as box:
        assert (await box.commands.run("sleep 4; echo done")).text == "done"


async def test_stream_yields_events_while_the_command_runs(shared, unique):
    events = []
    async for event in shared.commands.stream(f"echo one; until [ -e /tmp/{unique} ]; do sleep 0.02; done; exit 2"):
        events.append(event)
        if event.type == "stdout":
            await shared.files.write_file(f"/tmp/{unique}", "")
    assert [event.type for event in events] == ["init", "stdout", "error"]
    assert (events[1].text.strip(), events[2].exit_code) == ("one", 2)


async def test_leaving_a_stream_stops_the_command(shared):
    async with aclosing(shared.commands.stream("sleep 60")) as events:
        command_id = (await anext(events)).text
    await eventually(lambda: has_ended(shared, command_id))


async def test_commands_at_once_and_in_turn_get_their_own_output(shared):
    async def count(name):
        return [(await shared.commands.run(f"echo {name}{number}")).text for number in range(5)]

    results = await together(*[lambda name=name: count(name) for name in "abcdef"])
    assert results == [[f"{name}{number}" for number in range(5)] for name in "abcdef"]


@pytest.mark.parametrize(
    ("command", "opts", "cause"),
    [
        (" ", {}, "blank"),
        ([], {}, "name"),
        (["echo", 1], {}, "string"),
        ("echo \0", {}, "NUL"),
        ("true", {"cwd": "/"}, "cwd"),
        ("true", {"gid": 1}, "uid"),
        ("true", {"timeout": -1}, "timeout"),
        ("true", {"working_directory": "/tmp/$HOME.d"}, r"'\$'"),
    ],
)
async def test_bad_input_is_named(shared, command, opts, cause):
    with pytest.raises(InvalidArgumentException, match=cause):
        await shared.commands.run(command, opts=RunCommandOpts(**opts))
