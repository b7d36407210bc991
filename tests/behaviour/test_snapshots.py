"""Snapshots, and fork and restore, which are built on them."""

from contextlib import suppress
from datetime import UTC, datetime

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    SandboxApiException,
    SandboxException,
    SandboxNotFoundException,
    SandboxReadyTimeoutException,
)

from ..support.aio import together


@pytest.fixture
async def run(manager, unique):
    """Metadata for a test's sandboxes. Whatever has it is killed afterwards."""
    yield {"run": unique}
    async for info in manager.iter_sandboxes(metadata={"run": unique}):
        await manager.kill_sandbox(info.id)


@pytest.fixture
async def snapshot_of(manager):
    """Takes snapshots that are deleted afterwards. Name it before `create`, whose sandboxes must go first."""
    made = []

    async def take(box, **options):
        made.append(await box.create_snapshot(**{"wait": True, **options}))
        return made[-1]

    yield take
    for snapshot in made[::-1]:
        with suppress(SandboxException):
            await manager.delete_snapshot(snapshot.id)


async def ids(manager, metadata):
    return {info.id async for info in manager.iter_sandboxes(metadata=metadata)}


async def snapshots(manager, box_id):
    return [snapshot async for snapshot in manager.iter_snapshots(sandbox_id=box_id)]


@pytest.mark.recorded
async def test_a_snapshot_outlives_its_sandbox_and_starts_others(snapshot_of, create, manager, unique):
    box = await create()
    await box.files.write_file("/tmp/note", "before", mode=600)
    started = await snapshot_of(box, name=unique, wait=False)
    ready = await manager.wait_for_snapshot(started.id)
    assert (ready.status.state, ready.name, ready.sandbox_id) == ("Ready", unique, box.id)
    await box.files.write_file("/tmp/note", "after")
    await box.kill()

    copy = await create(snapshot_id=ready.id)
    assert (await copy.commands.run("stat -c %a /tmp/note; cat /tmp/note")).text == "600\nbefore"
    assert [each.id async for each in manager.iter_snapshots(name=unique, states=["Ready"])] == [ready.id]
    await copy.kill()
    await manager.delete_snapshot(ready.id)
    for call in (manager.get_snapshot, manager.delete_snapshot, lambda gone: create(snapshot_id=gone)):
        with pytest.raises(SandboxApiException) as refusal:
            await call(ready.id)
        assert refusal.value.kind == "not_found"


@pytest.mark.embedded
async def test_resources_can_be_inherited(snapshot_of, create):
    snapshot = await snapshot_of(await create(resource={"cpu": "1", "memory": "300Mi"}))
    copy = await create(snapshot_id=snapshot.id, inherit_snapshot_resources=True)
    assert (await copy.get_metrics()).memory_total_in_mib == 300


async def test_a_fork_has_its_parents_files_and_settings_and_then_goes_its_own_way(run, create, manager):
    parent = await create(metadata=run, env={"A": "created"}, timeout=3600, entrypoint=["sleep", "900"])
    await parent.patch_metadata({"stage": "two"})
    await parent.commands.set_env("B", "set")
    await parent.files.write_file("/tmp/note", "parent")
    child = await parent.fork()
    info = await child.get_info()
    assert (info.metadata, info.entrypoint) == ({**run, "stage": "two"}, ["sleep", "900"])
    assert (info.expires_at - datetime.now(UTC)).total_seconds() > 3500
    assert (
        await child.commands.run("echo $A $B $(cat /tmp/note); echo child > /tmp/note")
    ).text == "created set parent"
    assert await parent.files.read_file("/tmp/note") == "parent"

    grandchild = await child.fork()
    await child.destroy()
    assert await grandchild.files.read_file("/tmp/note") == "child\n"
    await grandchild.destroy()
    assert await snapshots(manager, parent.id) == await snapshots(manager, child.id) == []


@pytest.mark.recorded
async def test_a_connected_handle_forks(run, create, config):
    parent = await create(metadata=run, env={"A": "created"})
    async with await Sandbox.connect(parent.id, connection_config=config, kill_on_exit=True) as other:
        async with await other.fork() as child:
            assert (await child.commands.run("echo $A")).text == "created"
        with pytest.raises(SandboxNotFoundException):
            await child.get_info()


async def test_eight_forks_at_once_while_the_parent_works(run, create, manager):
    parent = await create(metadata=run)
    await parent.commands.run("head -c 2000000 /dev/urandom > /tmp/data")
    digest, children = (await parent.commands.run("md5sum /tmp/data")).text, []

    async def fork():
        try:
            child = await parent.fork(ready_timeout=90)
            async with child:
                seen = (await child.commands.run("md5sum /tmp/data")).text
                await child.kill()
            return child.id, seen
        finally:
            children.append(True)

    async def work():
        while len(children) < 8:
            assert (await parent.commands.run("sleep 0.05; echo on")).text == "on"

    _, *forks = await together(work, *[fork] * 8)
    assert len(dict(forks)) == 8
    assert {seen for _, seen in forks} == {digest}
    assert await snapshots(manager, parent.id) == []


async def test_a_fork_that_is_never_ready_leaves_nothing(run, create, manager):
    healthy = []
    parent = await create(metadata=run, health_check=lambda box: healthy.append(box.id) or box.id == healthy[0])
    with pytest.raises(SandboxReadyTimeoutException):
        await parent.fork(ready_timeout=0.2)
    assert (await ids(manager, run), await snapshots(manager, parent.id)) == ({parent.id}, [])


@pytest.mark.recorded
async def test_restore_moves_the_handle_back_and_forth(snapshot_of, run, create, manager):
    box = await create(metadata=run, env={"A": "created"})
    files, commands, first_id = box.files, box.commands, box.id
    await files.write_file("/tmp/note", "one")
    one = await snapshot_of(box)
    await files.write_file("/tmp/note", "two")
    two = await snapshot_of(box)

    await box.restore(one.id)
    assert (await commands.run("echo $A $(cat /tmp/note)")).text == "created one"
    assert await ids(manager, run) == {box.id} != {first_id}
    await box.kill()
    await box.restore(two.id)
    assert await files.read_file("/tmp/note") == "two"
    assert await ids(manager, run) == {box.id}


async def test_a_restore_that_fails_changes_nothing(snapshot_of, run, create, manager):
    healthy = []
    box = await create(metadata=run, health_check=lambda box: healthy.append(box.id) or box.id == healthy[0])
    own, foreign = await snapshot_of(box), await snapshot_of(await create())
    await box.files.write_file("/tmp/note", "kept")
    with pytest.raises(SandboxException) as refusal:
        await box.restore(foreign.id)
    assert refusal.value.kind == "wrong_sandbox"
    with pytest.raises(SandboxReadyTimeoutException):
        await box.restore(own.id, ready_timeout=0.2)
    assert await ids(manager, run) == {box.id} == {healthy[0]}
    assert await box.files.read_file("/tmp/note") == "kept"


async def test_restore_keeps_a_longer_lifetime(snapshot_of, create):
    box = await create(timeout=60)
    snapshot = await snapshot_of(box)
    expiry = (await box.renew(3600)).expires_at
    await box.restore(snapshot.id)
    assert (await box.get_info()).expires_at >= expiry


async def test_keep_alive_goes_on_when_a_killed_sandbox_is_restored(snapshot_of, create):
    box = await create(timeout=300, keep_alive=True)
    snapshot = await snapshot_of(box)
    await box.kill()
    await box.restore(snapshot.id)
    assert ((await box.renew(1)).expires_at - datetime.now(UTC)).total_seconds() > 200
