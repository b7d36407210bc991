"""Filling, resizing, shutting down and destroying a pool, none of which may leak."""

import json
import threading
from datetime import UTC, datetime
from itertools import pairwise
from time import monotonic

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    InvalidArgumentException,
    PoolDestroyedException,
    PoolDestroyIncompleteException,
    PoolEmptyException,
    PoolNotRunningException,
)
from opensandbox.pool import (
    AcquirePolicy,
    InMemoryAsyncPoolStateStore,
    PoolCreationSpec,
    PoolDestroyResult,
    PoolDestroyState,
    PoolLifecycleState,
    PoolState,
    SandboxPoolManagerAsync,
)

from ..support.aio import eventually, sleep, together
from ..support.scripted import refuses, well
from .pools import idle, taken, until

QUOTA = refuses(403, "KUBERNETES::QUOTA_EXCEEDED", "the namespace is full")
BROKEN = refuses(500, "DOCKER::SANDBOX_DELETE_FAILED")  # which the retry policy does not repeat


@pytest.fixture
def gate(server):
    """Holds up creates until it is set."""
    gate = threading.Event()
    server.always("create_sandbox", lambda x: (gate.wait(60), well(x)))
    yield gate
    gate.set()


def bodies(server, operation):
    return [json.loads(request["body"]) for request in server.sent(operation)]


async def test_a_pool_fills_refills_and_follows_its_size(full, server, store):
    pool = await full(3, state_store=store)
    assert (await pool.snapshot()).state is PoolState.HEALTHY
    mine = await taken(pool)
    await until(pool, idle_count=3)
    assert len(server.sent("create_sandbox")) == 4
    for size in (5, 1, 0):
        await pool.resize(size)
        await until(pool, idle_count=size, max_idle=size)
        await eventually(lambda size=size: len(server.sandboxes) == size + 1)
    assert list(server.sandboxes) == [mine]


async def test_only_the_leader_fills_and_another_takes_over(full, server, store):
    leader, follower = await full(state_store=store), await full(state_store=store)
    await sleep(0.4)
    assert len(server.sent("create_sandbox")) == 2
    await leader.shutdown()
    assert len(await idle(follower)) == len(server.sandboxes) == 2
    await taken(follower)
    await until(follower, idle_count=2)


async def test_hooks_run_in_order_and_a_direct_create_is_prepared_too(full, server):
    seen = []

    def hook(step):
        async def note(sandbox):
            seen.append((step, sandbox.id))
            return True

        return note

    steps = ["warmup_health_check", "warmup_sandbox_preparer", "warmup_post_prepare_health_check"]
    steps += ["acquire_health_check"]
    pool = await full(1, warmup_create_qps=1, **{step: hook(step) for step in steps})
    for sandbox_id in (await taken(pool), await pool.resize(0) or await taken(pool)):
        assert [step for step, its in seen if its == sandbox_id] == steps


async def test_a_warm_up_has_a_short_lifetime_until_it_is_done(full, server):
    await full(1)
    assert bodies(server, "create_sandbox")[0]["timeout"] == 600
    [renewal] = bodies(server, "renew_sandbox")
    left = datetime.fromisoformat(renewal["expiresAt"]) - datetime.now(UTC)
    assert left.total_seconds() == pytest.approx(24 * 3600, abs=60)


async def test_a_long_preparer_does_not_outlive_its_sandbox(full, server, monkeypatch):
    monkeypatch.setattr("opensandbox.aio.pool_warmup.probation", lambda _: 0.1)
    monkeypatch.setattr("opensandbox.sync.pool_warmup.probation", lambda _: 0.1)
    await full(1, warmup_sandbox_preparer=lambda _: eventually(lambda: len(server.sent("renew_sandbox")) > 2))
    expiries = [datetime.fromisoformat(body["expiresAt"]) for body in bodies(server, "renew_sandbox")]
    assert (expiries[-1] - expiries[-2]).total_seconds() > 23 * 3600


@pytest.mark.parametrize(
    ("spec", "sent"),
    [
        ({"image": "ubuntu", "env": {"A": "b"}}, {"image": {"uri": "ubuntu"}, "env": {"A": "b"}}),
        ({"snapshot_id": "s", "entrypoint": ["cat"]}, {"snapshotId": "s", "entrypoint": ["cat"]}),
        ({"template_id": "t"}, {"templateId": "t"}),
    ],
)
async def test_a_pool_is_made_from_an_image_a_snapshot_or_a_template(full, server, spec, sent):
    await full(1, creation_spec=PoolCreationSpec(**spec))
    assert sent.items() <= bodies(server, "create_sandbox")[0].items()
    with pytest.raises(InvalidArgumentException):
        PoolCreationSpec(**spec | {"template_id": "t", "env": {}})


async def test_a_creator_takes_the_place_of_the_spec(full, server):
    async def creator(context):
        options = {"connection_config": context.connection_config, "skip_health_check": context.skip_health_check}
        return await Sandbox.create(context.reason.value, timeout=context.idle_timeout, **options)

    pool = await full(1, sandbox_creator=creator)
    await pool.resize(0)
    await until(pool, idle_count=0)
    await taken(pool)
    assert [body["image"]["uri"] for body in bodies(server, "create_sandbox")] == ["WARMUP", "DIRECT_CREATE"]


async def test_creates_keep_to_the_rate_and_the_concurrency(make, server, gate):
    await (narrow := make(10, warmup_concurrency=3)).start()
    await eventually(lambda: len(server.sent("create_sandbox")) == 3)
    await sleep(0.4)
    assert (await narrow.snapshot()).in_flight_operations == len(server.sent("create_sandbox")) == 3
    gate.set()
    started = monotonic()
    await (slow := make(3, warmup_create_qps=2)).start()
    await until(slow, idle_count=3)
    assert monotonic() - started >= 1


@pytest.mark.parametrize(
    ("stage", "reason"),
    [
        ("warmup_health_check", "returned false"),
        ("warmup_sandbox_preparer", "ZeroDivisionError"),
        ("warmup_post_prepare_health_check", "returned false"),
        ("renewal", "INVALID_EXPIRATION"),
    ],
)
async def test_a_failed_warm_up_is_killed_and_the_pools_errors_say_why(make, server, stage, reason):
    options = {"warmup_ready_timeout": 0.05, "warmup_post_prepare_health_check_timeout": 0.05}
    if stage == "renewal":
        server.always("renew_sandbox", refuses(400, "DOCKER::INVALID_EXPIRATION"))
    else:
        options[stage] = (lambda _: 1 / 0) if "preparer" in stage else (lambda _: False)
    await (pool := make(1, degraded_threshold=1, **options)).start()
    await until(pool, state=PoolState.DEGRADED, idle_count=0)
    await eventually(lambda: server.sent("delete_sandbox") and "sandbox-1" not in server.sandboxes)
    with pytest.raises(PoolEmptyException, match=f"Warm-up is failing.*{reason}"):
        await pool.acquire(policy=AcquirePolicy.FAIL_FAST)


async def test_failed_warm_ups_back_off_and_all_who_share_the_pool_learn_why(make, server, store):
    times = []
    server.always("create_sandbox", lambda x: (times.append(monotonic()), QUOTA(x)))
    await (leader := make(1, state_store=store)).start()
    await eventually(lambda: times)
    await (follower := make(1, state_store=store)).start()
    await until(leader, state=PoolState.DEGRADED, failure_count=3, backoff_active=True)
    with pytest.raises(PoolEmptyException, match="the namespace is full"):
        await follower.acquire(policy=AcquirePolicy.WAIT, wait_timeout=0)
    server.always("create_sandbox", lambda x: (times.append(monotonic()), well(x)))
    for pool in (leader, follower):
        await until(pool, state=PoolState.HEALTHY, idle_count=1, last_error=None, backoff_active=False)
    assert all(b - a >= least for (a, b), least in zip(pairwise(times), (0.25, 0.5, 1), strict=True))


async def test_the_leader_replaces_a_sandbox_before_it_expires(full, server, store):
    await full(1, state_store=store, idle_timeout=60, acquire_min_remaining_ttl=59)
    await eventually(lambda: server.sandboxes and "sandbox-1" not in server.sandboxes)


async def test_a_kill_that_fails_is_tried_again(full, server):
    pool = await full()
    server.always("delete_sandbox", BROKEN)
    await pool.resize(0)
    await eventually(lambda: len(server.sent("delete_sandbox")) >= 4)
    server.always("delete_sandbox", well)
    await eventually(lambda: not server.sandboxes)


@pytest.mark.parametrize("graceful", [True, False])
async def test_shutdown_kills_the_idle_only_if_the_store_dies_with_the_process(full, server, store, graceful):
    pool = await full(state_store=store)
    async with await pool.acquire() as mine:
        await pool.shutdown(graceful)
        assert await mine.is_healthy()
    snapshot, kept = await pool.snapshot(), await idle(pool)
    assert (snapshot.state, snapshot.lifecycle_state) == (PoolState.STOPPED, PoolLifecycleState.STOPPED)
    assert bool(kept) != isinstance(store, InMemoryAsyncPoolStateStore)
    await eventually(lambda: server.sandboxes.keys() == {mine.id, *kept})


async def test_a_create_that_finishes_after_shutdown_is_killed(make, server, store, gate):
    await (pool := make(1, state_store=store, drain_timeout=0.05)).start()

    async def direct():
        with pytest.raises(PoolNotRunningException):
            await pool.acquire()

    async def stop():
        await eventually(lambda: len(server.sent("create_sandbox")) == 2)
        await pool.shutdown()
        gate.set()

    await together(direct, stop)
    await eventually(lambda: len(server.sent("delete_sandbox")) == 2 and not server.sandboxes)
    assert not await idle(pool)


async def test_draining_lets_work_finish_and_starts_none(make, server, shared, gate):
    await (pool := make(1, state_store=shared)).start()

    async def stop():
        await eventually(lambda: len(server.sent("create_sandbox")) == 2)
        await pool.shutdown()

    async def meanwhile():
        await until(pool, state=PoolState.DRAINING, in_flight_operations=2)
        with pytest.raises(PoolNotRunningException, match="DRAINING"):
            await pool.acquire()
        gate.set()

    mine, _, _ = await together(lambda: taken(pool), stop, meanwhile)
    assert sorted([mine, *await idle(pool)]) == sorted(server.sandboxes) == ["sandbox-1", "sandbox-2"]


async def test_shutdown_does_not_wait_for_a_preparer_whose_sandbox_nobody_will_get(make, server):
    preparing = []

    async def preparer(sandbox):
        preparing.append(sandbox.id)
        await eventually(lambda: not preparing, 100)

    async with make(drain_timeout=100, warmup_sandbox_preparer=preparer):
        await eventually(lambda: len(preparing) == 2)
    assert not server.sandboxes
    preparing.clear()


async def test_a_warm_up_that_the_store_refuses_is_killed(make, server, store, name):
    await (pool := make(1, state_store=store, warmup_sandbox_preparer=lambda _: store.begin_destroy(name, "x"))).start()
    await until(pool, state=PoolState.STOPPED, idle_count=0)
    await eventually(lambda: server.sent("delete_sandbox") and not server.sandboxes)


async def test_releasing_kills_the_idle_and_the_pool_refills(full, server, store):
    pool = await full(4, state_store=store, warmup_health_check_initial_delay=0.2)
    old = await idle(pool)
    assert await pool.release_all_idle_parallel(max_workers=2) == 4
    assert not server.sandboxes.keys() & old
    await until(pool, idle_count=4)


async def test_destroy_stops_the_pools_kills_the_idle_and_bars_the_name(full, make, server, store, config, name):
    pool, manager = (
        await full(3, state_store=store),
        SandboxPoolManagerAsync(state_store=store, connection_config=config),
    )
    mine = await taken(pool)
    await until(pool, idle_count=3)
    result = await manager.destroy(name)
    assert (result.state, result.killed_idle_count, result.persistent_state_cleared) == (
        PoolDestroyState.DESTROYED,
        3,
        True,
    )
    await until(pool, state=PoolState.STOPPED)
    assert list(server.sandboxes) == [mine]
    for call in (pool.acquire, make(state_store=store).start, lambda: pool.resize(1)):
        with pytest.raises(PoolDestroyedException):
            await call()
    assert await manager.destroy(name) == PoolDestroyResult(name, PoolDestroyState.DESTROYED, 0, 0, False)


async def test_a_destroy_that_cannot_kill_loses_nothing(full, server, shared, config, name):
    await full(state_store=shared)
    manager = SandboxPoolManagerAsync(state_store=shared, connection_config=config)
    server.always("delete_sandbox", BROKEN)
    with pytest.raises(PoolDestroyIncompleteException, match="2 idle"):
        await manager.destroy(name)
    server.always("delete_sandbox", well)
    assert (await manager.destroy(name)).killed_idle_count == 2
    assert not server.sandboxes


async def test_an_acquire_that_a_destroy_overtakes_kills_its_sandbox(full, server, store, name):
    async def check(_):
        await store.begin_destroy(name, "someone")
        return True

    pool = await full(1, state_store=store, acquire_health_check=check)
    with pytest.raises(PoolDestroyedException):
        await pool.acquire()
    await eventually(lambda: not server.sandboxes)
