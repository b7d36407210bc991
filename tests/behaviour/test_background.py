import pytest

from opensandbox.exceptions import SandboxApiException, SandboxReadyTimeoutException
from opensandbox.models.execd import RunCommandOpts

from ..support.aio import aclosing, eventually


async def start(box, command, **options):
    started = await box.commands.run(command, opts=RunCommandOpts(background=True, **options))
    assert started.exit_code is None
    return started.id


def until(name):
    return f"until [ -e /tmp/{name} ]; do sleep 0.02; done"


@pytest.mark.recorded
async def test_status_and_logs_are_read_by_cursor(shared):
    command = await start(shared, "echo out; echo err >&2; exit 5")
    status = await shared.commands.wait(command)
    assert (status.id, status.running, status.exit_code) == (command, False, 5)
    assert status.started_at <= status.finished_at
    for cursor, content in [(None, "out\nerr\n"), (4, "err\n"), (8, "")]:
        logs = await shared.commands.get_background_command_logs(command, cursor)
        assert (logs.content, logs.cursor) == (content, 8)
    assert "".join([piece async for piece in shared.commands.follow(command, cursor=4)]) == "err\n"


@pytest.mark.recorded
async def test_a_character_split_between_polls_stays_whole(shared, unique):
    command = await start(shared, rf"printf 'a\342\202'; {until(unique)}; printf '\254b\342'")

    async def first_part():
        logs = await shared.commands.get_background_command_logs(command)
        return logs.content and (logs.content, logs.cursor)

    assert await eventually(first_part) == ("a", 1)
    pieces = []
    async for piece in shared.commands.follow(command):
        pieces.append(piece)
        await shared.files.write_file(f"/tmp/{unique}", "")
    assert (pieces[0], "".join(pieces)) == ("a", "a€b\ufffd")


async def test_follow_misses_nothing_of_a_large_output(shared):
    command = await start(shared, ["seq", "300000"])
    followed = "".join([piece async for piece in shared.commands.follow(command)])
    assert followed == "".join(f"{number}\n" for number in range(1, 300_001))


async def test_giving_up_on_follow_or_wait_lets_the_command_run_until_it_is_interrupted(shared):
    command = await start(shared, "echo up; sleep 60")
    async with aclosing(shared.commands.follow(command)) as pieces:
        assert await anext(pieces) == "up\n"
    with pytest.raises(SandboxReadyTimeoutException, match=command):
        await shared.commands.wait(command, timeout=0.1)
    assert (await shared.commands.get_command_status(command)).running
    await shared.commands.interrupt(command)
    assert (await shared.commands.wait(command, timeout=20)).exit_code == -1


@pytest.mark.recorded
async def test_a_timeout_ends_a_background_command(shared):
    command = await start(shared, "sleep 60", timeout=0.2)
    assert (await shared.commands.wait(command, timeout=20)).exit_code == -1


@pytest.mark.recorded
async def test_an_unknown_command_is_not_found(shared):
    with pytest.raises(SandboxApiException) as refusal:
        await shared.commands.wait("unknown")
    assert refusal.value.kind == "not_found"
