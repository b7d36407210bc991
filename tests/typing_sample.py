"""A user's program, which mypy and pyright must accept. Each `assert_type` pins what an editor shows."""

from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import assert_type

from opensandbox import ConnectionConfig, ConnectionConfigSync, Sandbox, SandboxManagerSync, SandboxSync
from opensandbox.exceptions import ErrorKind, SandboxException
from opensandbox.models import ExecResult, Execution, RunCommandOpts, SandboxInfo, WriteEntry
from opensandbox.models.execd import ExecutionHandlers, OutputMessage
from opensandbox.models.execd_sync import ExecutionHandlersSync
from opensandbox.models.sandboxes import NetworkPolicy, NetworkRule, SandboxFilter, SandboxImageSpec
from opensandbox.pool import AcquirePolicy, PoolCreationSpec, SandboxPoolAsync, SandboxPoolSync
from opensandbox.transport import RetryPolicy


def blocking(env: Mapping[str, str]) -> None:
    config = ConnectionConfigSync(domain="local", request_timeout=5, retry_policy=RetryPolicy(overall_deadline=20))
    policy = NetworkPolicy(default_action="deny", egress=[NetworkRule(action="allow", target="example.test")])
    with SandboxSync.create(
        SandboxImageSpec("host"), connection_config=config, env=env, timeout=timedelta(minutes=1), network_policy=policy
    ) as sandbox:
        assert_type(sandbox, SandboxSync)
        handlers = ExecutionHandlersSync(on_stdout=lambda line: print(line.text))
        assert_type(sandbox.commands.run("ls", opts=RunCommandOpts(timeout=5), handlers=handlers), Execution)
        assert_type(sandbox.exec(["sort"], stdin=b"b\na\n", cwd=Path("/tmp")).stdout, bytes)
        sandbox.files.write_files([WriteEntry(path="/tmp/a", data="a", mode=644)])
        sandbox.files.upload(Path("."), "/repo", on_progress=lambda done, total: print(done / total))
        with sandbox.spawn("cat") as process:
            for chunk in process:
                assert_type(chunk.data, bytes)
        with sandbox.shell() as shell:
            assert_type(shell.run("pwd"), ExecResult)
        sandbox.commands.run(5)  # type: ignore[arg-type]
        RunCommandOpts(cwd="/")  # type: ignore[call-arg]
    with SandboxManagerSync.create(config) as manager:
        for info in manager.iter_sandboxes(SandboxFilter(states=["Running"])):
            assert_type(info, SandboxInfo)
    with SandboxPoolSync(pool_name="a", max_idle=1, creation_spec=PoolCreationSpec("host")) as pool:
        assert_type(pool.acquire(), SandboxSync)


async def with_asyncio() -> None:
    async def show(line: OutputMessage) -> None:
        print(line.text)

    pool = SandboxPoolAsync(pool_name="a", max_idle=1, creation_spec=PoolCreationSpec(image="host"))
    try:
        async with await Sandbox.create("host", connection_config=ConnectionConfig()) as sandbox:
            assert_type(await sandbox.fork(), Sandbox)
            assert_type(await sandbox.files.read_file("/tmp/a"), str)
            await sandbox.commands.run("ls", handlers=ExecutionHandlers(on_stdout=show))
            async for event in sandbox.commands.stream("ls"):
                assert_type(event.text, str | None)
        async with pool, pool.lease(policy=AcquirePolicy.WAIT, wait_timeout=5) as leased:
            assert_type(leased, Sandbox)
    except SandboxException as e:
        assert_type(e.kind, ErrorKind)
        assert_type(e.retry_after, timedelta | None)
