from pathlib import PurePosixPath

import pytest

from opensandbox.exceptions import CommandFailedException, SandboxApiException
from opensandbox.models.execd import ExecutionHandlers


@pytest.mark.recorded
async def test_a_session_keeps_its_directory_and_exports_to_itself(shared):
    commands = shared.commands
    one, two = await commands.create_session(working_directory=PurePosixPath("/usr")), await commands.create_session()
    await commands.run_in_session(one, "cd lib; export A='a b'")
    assert (await commands.run_in_session(one, 'pwd; echo "$A"')).text == "/usr/lib\na b"
    assert (await commands.run_in_session(two, 'pwd; echo "[$A]"', working_directory="/etc")).text == "/etc\n[]"


@pytest.mark.recorded
async def test_a_failure_is_a_result_and_the_session_goes_on(shared):
    session, lines = await shared.commands.create_session(), []
    handlers = ExecutionHandlers(on_stdout=lambda line: lines.append(line.text.strip()))
    result = await shared.commands.run_in_session(session, "echo out; echo err >&2; (exit 3)", handlers=handlers)
    assert (result.exit_code, lines) == (3, ["out", "err"])
    with pytest.raises(CommandFailedException):
        await shared.commands.run_in_session(session, "false", check=True)
    assert (await shared.commands.run_in_session(session, "true")).exit_code == 0


@pytest.mark.parametrize("forever", ["while :; do :; done", "sleep 60"])
async def test_a_timeout_is_a_result_with_the_output_so_far(shared, forever):
    session = await shared.commands.create_session()
    result = await shared.commands.run_in_session(session, f"echo so far; {forever}", timeout=1)
    assert (result.text, result.exit_code, result.timed_out) == ("so far", -1, True)


@pytest.mark.recorded
async def test_a_deleted_session_is_gone(shared):
    session = await shared.commands.create_session()
    await shared.commands.delete_session(session)
    with pytest.raises(SandboxApiException, match="not found"):
        await shared.commands.run_in_session(session, "true")
    with pytest.raises(SandboxApiException) as refusal:
        await shared.commands.delete_session(session)
    assert refusal.value.kind == "not_found"
