import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import SandboxFileNotFoundException, SandboxNotFoundException
from opensandbox.models.execd import ExecutionHandlers


@pytest.mark.recorded
async def test_a_program_is_written_run_and_streamed(box):
    await box.files.write_file("/tmp/hello.py", "print('one'); print('two')")
    lines = []
    handlers = ExecutionHandlers(on_stdout=lambda line: lines.append(line.text.strip()))
    result = await box.commands.run("python3 /tmp/hello.py", handlers=handlers)
    assert (result.exit_code, result.text, lines) == (0, "one\ntwo", ["one", "two"])
    with pytest.raises(SandboxFileNotFoundException):
        await box.files.read_file("/tmp/absent")


async def test_leaving_a_handle_kills_only_with_kill_on_exit(box, config):
    async with await Sandbox.connect(box.id, connection_config=config):
        pass
    assert (await box.get_info()).status.state == "Running"
    async with await Sandbox.connect(box.id, connection_config=config, kill_on_exit=True):
        pass
    with pytest.raises(SandboxNotFoundException):
        await box.get_info()
