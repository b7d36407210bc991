import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import SandboxReadyTimeoutException, SandboxStateException
from opensandbox.models.execd import RunCommandOpts


@pytest.mark.recorded
async def test_processes_and_files_survive_a_pause(box, config):
    waiter = "until [ -e /tmp/go ]; do sleep 0.02; done; echo went"
    started = await box.commands.run(waiter, opts=RunCommandOpts(background=True))
    await box.pause()
    assert (await box.get_info()).status.state == "Paused"
    async with await Sandbox.resume(box.id, connection_config=config) as resumed:
        await resumed.files.write_file("/tmp/go", "")
    assert [piece async for piece in box.commands.follow(started.id)] == ["went\n"]


async def test_a_paused_sandbox_refuses_calls_and_runs_none_of_them_later(box, manager):
    await box.pause()
    with pytest.raises(SandboxStateException, match="Resume it first"):
        await box.commands.run("touch /tmp/ran")
    with pytest.raises(SandboxStateException):
        await box.pause()
    with pytest.raises(SandboxReadyTimeoutException, match="Paused"):
        await box.wait_until_running(timeout=0.1)
    assert not await box.is_healthy()
    await manager.resume_sandbox(box.id)
    assert not await box.files.exists("/tmp/ran")


async def test_connect_does_not_resume_and_resume_needs_a_pause(box, manager, config):
    with pytest.raises(SandboxStateException):
        await Sandbox.resume(box.id, connection_config=config)
    await manager.pause_sandbox(box.id)
    with pytest.raises(SandboxStateException, match="Paused"):
        await Sandbox.connect(box.id, connection_config=config)
    await box.kill()
    with pytest.raises(SandboxStateException, match="deleted"):
        await box.wait_until_running()
