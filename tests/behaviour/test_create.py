import os
from datetime import UTC, datetime, timedelta

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxApiException,
    SandboxNotFoundException,
    SandboxReadyTimeoutException,
    SandboxUnhealthyException,
)
from opensandbox.models.sandboxes import PlatformSpec, SandboxImageSpec

from ..support.aio import eventually


async def test_the_options_reach_the_sandbox(create, image, unique):
    entrypoint = ["sh", "-c", "echo started > /tmp/mark; exec sleep 600"]
    platform = PlatformSpec(os="linux", arch={"x86_64": "amd64", "aarch64": "arm64"}[os.uname().machine])
    box = await create(
        image=SandboxImageSpec(image),
        timeout=timedelta(minutes=5),
        env={"GREETING": "it's $HOME\né"},
        metadata={"run": unique},
        entrypoint=entrypoint,
        platform=platform,
        extensions={"example.note": "opaque"},
    )
    info = await box.get_info()
    assert (info.id, info.status.state, info.image.image) == (box.id, "Running", image)
    assert (info.metadata, info.entrypoint, info.platform) == ({"run": unique}, entrypoint, platform)
    assert 240 < (info.expires_at - datetime.now(UTC)).total_seconds() <= 300
    assert (await box.commands.run('echo "$GREETING"')).text == "it's $HOME\né"
    await eventually(lambda: box.files.exists("/tmp/mark"))


async def test_a_memory_limit_holds(create):
    box = await create(resource={"cpu": "1", "memory": "128Mi"})
    context = await box.get_diagnostic_context()
    if "memory" not in context.backend_identifiers.get("cgroupControllers", "memory"):
        pytest.skip("this machine gives the runtime no memory controller")
    assert (await box.commands.run("python3 -c \"b'x' * (20 << 20)\"")).exit_code == 0
    assert (await box.commands.run("python3 -c \"b'x' * (600 << 20)\"")).exit_code != 0


@pytest.mark.recorded
async def test_without_a_lifetime_it_does_not_expire(create):
    assert (await (await create(timeout=None)).get_info()).expires_at is None


async def test_a_health_check_is_asked_until_it_passes(create):
    seen = []

    async def third_time(sandbox):
        seen.append(sandbox.id)
        return len(seen) >= 3 and (await sandbox.commands.run("true")).exit_code == 0

    box = await create(health_check=third_time, health_check_polling_interval=0.02)
    assert len(seen) >= 3
    assert set(seen) == {box.id}
    assert await box.is_healthy()


async def test_a_skipped_health_check_can_be_made_later(create):
    seen = []
    box = await create(skip_health_check=True, health_check=lambda sandbox: seen.append(sandbox) or True)
    assert not seen
    await box.check_ready(timedelta(seconds=20), timedelta(seconds=0.05))
    assert seen == [box]


async def test_a_sandbox_that_is_never_ready_is_killed(create, manager, unique):
    with pytest.raises(SandboxReadyTimeoutException, match="health check returned false"):
        await create(health_check=lambda _: False, ready_timeout=0.3, metadata={"run": unique})
    assert [info async for info in manager.iter_sandboxes(metadata={"run": unique})] == []


async def test_an_entrypoint_that_fails_is_reported_and_leaves_nothing(create, manager, unique):
    with pytest.raises(SandboxUnhealthyException):
        await create(entrypoint=["sh", "-c", "exit 7"], health_check=lambda _: False, metadata={"run": unique})
    assert [info async for info in manager.iter_sandboxes(metadata={"run": unique})] == []


@pytest.mark.parametrize("options", [{"timeout": 59}, {"metadata": {"key": "no spaces allowed"}}])
@pytest.mark.recorded
async def test_the_servers_refusal_is_an_invalid_request(create, options):
    with pytest.raises(SandboxApiException) as refusal:
        await create(**options)
    assert (refusal.value.kind, refusal.value.is_retryable) == ("invalid_request", False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"image": None}, "exactly one"),
        ({"image": "ubuntu", "snapshot_id": "s"}, "exactly one"),
        ({"image": " "}, "blank"),
        ({"inherit_snapshot_resources": True}, "snapshot_id"),
        ({"timeout": -1}, "timeout"),
        ({"timeout": "10m"}, "timeout"),
        ({"entrypoint": "sleep 10"}, "entrypoint"),
        ({"env": {"PORT": 80}}, "env"),
        ({"health_check": True}, "health_check"),
    ],
)
async def test_a_bad_option_is_named(create, options, cause):
    with pytest.raises(InvalidArgumentException, match=cause):
        await create(**options)


async def test_kill_on_exit_kills_when_the_block_raises(create):
    box = await create(kill_on_exit=True)
    with pytest.raises(ZeroDivisionError):
        async with box:
            raise ZeroDivisionError
    with pytest.raises(SandboxNotFoundException):
        await box.get_info()


async def test_connect_reaches_the_same_sandbox_until_it_is_killed(box, config):
    await box.files.write_file("/tmp/note", "hello")
    async with await Sandbox.connect(box.id, connection_config=config) as other:
        assert await other.files.read_file("/tmp/note") == "hello"
        assert (await other.wait_until_running()).id == box.id
        await box.kill()
        with pytest.raises(SandboxNotFoundException):
            await other.commands.run("true")
        assert not await other.is_healthy()
    with pytest.raises(SandboxNotFoundException):
        await Sandbox.connect(box.id, connection_config=config)
    with pytest.raises(SandboxNotFoundException):
        await box.kill()
    await box.destroy()
