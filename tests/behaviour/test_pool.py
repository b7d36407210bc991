"""Pools of real sandboxes. What failures lead to is in tests/faults."""

import pytest

from opensandbox.exceptions import PoolAcquireFailedException, PoolEmptyException
from opensandbox.pool import AcquirePolicy, PoolCreationSpec, SandboxPoolAsync

from ..support.aio import eventually


@pytest.fixture
async def pool_of(config, manager, unique):
    def pool_of(spec, **options):
        spec = PoolCreationSpec(**spec, metadata={"pool": unique})
        return SandboxPoolAsync(pool_name=unique, max_idle=1, creation_spec=spec, connection_config=config, **options)

    yield pool_of
    assert [info.id async for info in manager.iter_sandboxes(metadata={"pool": unique})] == []


async def test_each_lease_is_a_new_prepared_sandbox(pool_of, image):
    async def prepare(sandbox):
        await sandbox.files.write_file("/tmp/note", "prepared")

    async with pool_of({"image": image}, warmup_sandbox_preparer=prepare) as pool:
        for policy in (AcquirePolicy.DIRECT_CREATE, AcquirePolicy.WAIT, AcquirePolicy.WAIT):
            async with pool.lease(120, policy) as sandbox:
                assert await sandbox.files.read_file("/tmp/note") == "prepared"
                await sandbox.files.write_file("/tmp/note", "used")


async def test_a_pool_from_a_snapshot(pool_of, box, manager):
    await box.files.write_file("/tmp/note", "kept")
    snapshot = await box.create_snapshot(wait=True)
    async with pool_of({"snapshot_id": snapshot.id}) as pool, pool.lease(policy=AcquirePolicy.WAIT) as sandbox:
        assert await sandbox.files.read_file("/tmp/note") == "kept"
    await manager.delete_snapshot(snapshot.id)


@pytest.mark.parametrize("end", ["kill_sandbox", "pause_sandbox"])
async def test_a_dead_or_frozen_sandbox_is_not_handed_out(pool_of, image, manager, end):
    async with pool_of({"image": image}) as pool:
        [entry] = await eventually(pool.snapshot_idle_entries)
        await getattr(manager, end)(entry.sandbox_id)
        with pytest.raises(PoolAcquireFailedException, match=entry.sandbox_id):
            await pool.acquire(policy=AcquirePolicy.FAIL_FAST)


async def test_an_empty_pool_says_why(pool_of):
    async def failed():
        return (await pool.snapshot()).failure_count

    async with pool_of({"snapshot_id": "no-such-snapshot"}) as pool:
        await eventually(failed)
        with pytest.raises(PoolEmptyException, match=r"Warm-up is failing.*no-such-snapshot"):
            await pool.acquire(policy=AcquirePolicy.FAIL_FAST)
