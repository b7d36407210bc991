"""Getting a sandbox from a pool: the policies, the queue, and the error guide's patterns."""

import json
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

import opensandbox
from opensandbox import Sandbox
from opensandbox.exceptions import (
    InvalidArgumentException,
    PoolAcquireFailedException,
    PoolEmptyException,
    PoolNotRunningException,
    PoolStateStoreUnavailableException,
    SandboxApiException,
    SandboxAuthException,
)
from opensandbox.pool import AcquirePolicy, AsyncPoolConfig, AsyncPoolStateStore, PoolCreationSpec, SandboxPoolAsync
from opensandbox.pool_redis import AsyncRedisPoolStateStore

from ..support.aio import ASYNC, eventually, interrupted_after, sleep, together
from ..support.redis import RedisServer
from ..support.scripted import refuses, stall, well
from .pools import Redis, idle, taken, until

FAIL_FAST, WAIT = AcquirePolicy.FAIL_FAST, AcquirePolicy.WAIT
QUOTA = refuses(403, "KUBERNETES::QUOTA_EXCEEDED", "the namespace is full")


@pytest.fixture
def stocked(make, server, store, name):
    """Makes a pool that does not lead, so that it holds only what the test puts in: "live" and "dead" sandboxes."""

    async def stocked(*kinds, **options):
        await store.try_acquire_primary_lock(name, "another process", timedelta(hours=1))
        await (pool := make(**{"state_store": store} | options)).start()
        ids = [server.add()["id"] if kind == "live" else f"dead-{n}" for n, kind in enumerate(kinds)]
        for sandbox_id in ids:
            await store.put_idle(name, sandbox_id)
        return pool, ids

    return stocked


def seconds_left(request):
    return (datetime.fromisoformat(json.loads(request["body"])["expiresAt"]) - datetime.now(UTC)).total_seconds()


async def test_a_warm_acquire_is_one_look_up_and_one_ping(stocked, server):
    pool, ids = await stocked("live", "live")
    assert await taken(pool) == ids[0]
    assert [request["operation"] for request in server.requests] == ["get_endpoint", "ping"]
    assert await taken(pool, timedelta(minutes=10)) == ids[1]
    assert seconds_left(*server.sent("renew_sandbox")) == pytest.approx(600, abs=30)


@pytest.mark.parametrize(
    ("policy", "kinds", "outcome"),
    [
        ("FAIL_FAST", [], PoolEmptyException),
        ("FAIL_FAST", ["dead", "live"], PoolAcquireFailedException),
        ("DIRECT_CREATE", [], "new"),
        ("DIRECT_CREATE", ["dead", "live"], "new"),
        ("RETRY_NEXT_IDLE", [], PoolEmptyException),
        ("RETRY_NEXT_IDLE", ["dead"], PoolAcquireFailedException),
        ("RETRY_NEXT_IDLE", ["dead", "dead", "live"], "idle"),
        ("RETRY_NEXT_IDLE", ["dead", "dead", "dead", "live"], PoolAcquireFailedException),
        ("RETRY_NEXT_IDLE_THEN_CREATE", ["dead", "live"], "idle"),
        ("RETRY_NEXT_IDLE_THEN_CREATE", ["dead", "dead", "dead", "live"], "new"),
        ("WAIT", ["dead"] * 5 + ["live"], "idle"),
    ],
)
async def test_each_policy(stocked, server, policy, kinds, outcome):
    pool, ids = await stocked(*kinds)
    if isinstance(outcome, str):
        got = await taken(pool, policy=AcquirePolicy[policy])
        assert got in server.sandboxes
        assert ("idle" if got in ids else "new") == outcome
    else:
        with pytest.raises(outcome):
            await pool.acquire(policy=AcquirePolicy[policy])
        assert not server.sent("create_sandbox")


@pytest.mark.parametrize(("kinds", "branch"), [(["live"], None), ([], "POOL_EMPTY"), (["dead"], "POOL_ACQUIRE_FAILED")])
async def test_the_guides_fall_back_to_a_direct_create(stocked, config, kinds, branch):
    (pool, _), code = await stocked(*kinds), None
    try:
        sandbox = await pool.acquire(policy=AcquirePolicy.FAIL_FAST)
    except (PoolEmptyException, PoolAcquireFailedException) as e:
        sandbox, code = await Sandbox.create("ubuntu", connection_config=config), e.error.code
    async with sandbox:
        assert (code, (await sandbox.commands.run("echo hi")).text) == (branch, "hi")


async def test_the_guides_advice_to_wait_after_an_empty_pool(make, server):
    server.next("create_sandbox", QUOTA)
    await (pool := make(1, warmup_health_check_initial_delay=0.3)).start()
    with pytest.raises(PoolEmptyException):
        await pool.acquire(policy=AcquirePolicy.FAIL_FAST)
    assert await taken(pool, policy=AcquirePolicy.WAIT) in server.sandboxes


async def test_a_pool_that_is_not_running_refuses_and_can_start_again(make):
    pool = make()
    for state in ("NOT_STARTED", "STOPPED"):
        with pytest.raises(PoolNotRunningException, match=state) as caught:
            await pool.acquire()
        assert caught.value.error.code == "POOL_NOT_RUNNING"
        async with pool:
            await pool.start()
            await taken(pool, policy=WAIT)


async def test_waiters_are_served_in_the_order_in_which_they_came(stocked, server, store, name):
    (pool, _), ids = await stocked(), []

    async def wait(place):
        await until(pool, in_flight_operations=place)
        await sleep(0.05)
        return await taken(pool, policy=WAIT)

    async def supply():
        await until(pool, in_flight_operations=5)
        for _ in range(5):
            ids.append(server.add()["id"])
            await store.put_idle(name, ids[-1])

    assert (await together(*(partial(wait, place) for place in range(5)), supply))[:5] == ids


async def test_many_waiters_each_get_their_own(full, server, store):
    pool = await full(3, state_store=store)
    ids = await together(*[partial(taken, pool, policy=WAIT, wait_timeout=100)] * 20)
    assert len(set(ids)) == 20
    assert set(ids) <= server.sandboxes.keys()


async def test_a_waiter_that_gives_up_does_not_hold_up_the_next(stocked, server, store, name):
    pool, _ = await stocked()
    with pytest.raises(PoolEmptyException, match="in time"):
        await pool.acquire(policy=WAIT, wait_timeout=0.05)
    assert await interrupted_after(0.05, lambda: pool.acquire(policy=WAIT))
    await store.put_idle(name, wanted := server.add()["id"])
    assert await taken(pool, policy=WAIT, wait_timeout=20) == wanted


async def test_shutdown_sends_waiters_away(stocked):
    pool, _ = await stocked()

    async def wait():
        with pytest.raises(PoolNotRunningException):
            await pool.acquire(policy=WAIT, wait_timeout=100)

    async def stop():
        await until(pool, in_flight_operations=3)
        await pool.shutdown()

    await together(wait, wait, wait, stop)


@pytest.mark.parametrize("fault", ["check", "renewal", "key", "interruption"])
async def test_a_sandbox_that_is_taken_but_not_handed_out_is_killed(stocked, server, fault):
    check = {"acquire_health_check": lambda _: False, "acquire_ready_timeout": 0.05} if fault == "check" else {}
    pool, ids = await stocked("live", "live", **check)
    if fault == "interruption":
        server.always("ping", stall)
        assert await interrupted_after(0.3, pool.acquire)
    else:
        server.always("renew_sandbox", refuses(400, "DOCKER::INVALID_EXPIRATION"))
        server.always("ping", refuses(401, "INVALID_API_KEY") if fault == "key" else well)
        errors = {"check": PoolAcquireFailedException, "renewal": SandboxApiException, "key": SandboxAuthException}
        with pytest.raises(errors[fault]):
            await pool.acquire(60, FAIL_FAST if fault == "check" else WAIT)
    await eventually(lambda: list(server.sandboxes) == ids[1:])


async def test_a_take_that_is_interrupted_on_its_way_back_loses_nothing(stocked, server, store):
    async def slowly(name):
        sandbox_id = await store.try_take_idle(name)
        await sleep(0.5)
        return sandbox_id

    (slow := protocol_only(store)).try_take_idle = slowly
    pool, _ = await stocked("live", state_store=slow)
    assert await interrupted_after(0.2, pool.acquire)
    await eventually(lambda: not server.sandboxes)


async def test_a_lease_kills_its_sandbox_however_it_ends(stocked, server):
    pool, ids = await stocked("live", "live")
    async with pool.lease() as sandbox:
        assert (await sandbox.commands.run("echo hi")).text == "hi"
    assert list(server.sandboxes) == ids[1:]
    with pytest.raises(ZeroDivisionError):
        async with pool.lease(60, WAIT, wait_timeout=1):
            raise ZeroDivisionError
    assert not server.sandboxes


def protocol_only(store):
    """A user's store: it has the official protocol's methods, and no others."""
    methods = [method for method in vars(AsyncPoolStateStore) if not method.startswith("_")]
    assert len(methods) == 16
    return type("Mine", (), {method: staticmethod(getattr(store, method)) for method in methods})()


@pytest.mark.parametrize("wrap", [protocol_only, lambda store: store], ids=["own", "built-in"])
async def test_a_nearly_expired_sandbox_is_killed_and_not_handed_out(stocked, server, store, name, wrap):
    pool, _ = await stocked(state_store=wrap(store))
    for seconds in (30, 30, 3600):
        await store.set_idle_entry_ttl(name, timedelta(seconds=seconds))
        await store.put_idle(name, last := server.add()["id"])
    assert await taken(pool, policy=FAIL_FAST) == last
    await eventually(lambda: list(server.sandboxes) == [last])


async def test_a_users_own_store_runs_a_pool(full, server, shared):
    pool = await full(state_store=protocol_only(shared))
    first = (await idle(pool))[0]
    assert await taken(pool, policy=FAIL_FAST) == first
    await until(pool, idle_count=2)
    await pool.resize(1)
    await eventually(lambda: len(server.sandboxes) == 2)
    await pool.shutdown()
    assert await pool.release_all_idle() == 1
    assert list(server.sandboxes) == [first]


async def test_a_redis_restart_is_unavailable_and_then_mends_itself(full, server):
    with RedisServer() as redis:
        async with Redis.from_url(redis.url) as client:
            pool = await full(1, state_store=AsyncRedisPoolStateStore(client), idle_timeout=600)
            await pool.resize(2)
            await until(pool, idle_count=2)
            redis.stop()
            for policy in (FAIL_FAST, WAIT):
                with pytest.raises(PoolStateStoreUnavailableException) as caught:
                    await pool.acquire(policy=policy)
            assert caught.value.error.code == "POOL_STATE_STORE_UNAVAILABLE"
            assert await taken(pool) in server.sandboxes  # the default policy does without the store

            redis.start()
            await until(pool, idle_count=2, max_idle=2, last_error=None)
            for entry in await pool.snapshot_idle_entries():
                assert entry.expires_at < datetime.now(UTC) + timedelta(seconds=601)
            assert await taken(pool, policy=FAIL_FAST) in server.sandboxes
            await pool.shutdown()


@pytest.mark.parametrize(
    "wrong",
    [
        {"pool_name": " "},
        {"max_idle": -1},
        {"warmup_create_qps": 0},
        {"idle_timeout": "1h"},
        {"primary_lock_ttl": 0},
        {"acquire_min_remaining_ttl": timedelta(days=1)},
        {"creation_spec": "ubuntu"},
        {"warmup_sandbox_preparer": "pip install x"},
        {"state_store": opensandbox.InMemoryPoolStateStore},
        {"state_store": getattr(opensandbox, "InMemory" + ("" if ASYNC else "Async") + "PoolStateStore")()},
        {"connection_config": "localhost:8080"},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_a_wrong_setting_is_refused_by_name(wrong):
    with pytest.raises(InvalidArgumentException, match=next(iter(wrong))):
        SandboxPoolAsync(**{"pool_name": "p", "max_idle": 1, "creation_spec": PoolCreationSpec("ubuntu")} | wrong)


@pytest.mark.parametrize("wrong", [{"sandbox_timeout": 0}, {"policy": "soon"}, {"wait_timeout": 1}])
async def test_a_wrong_argument_costs_no_sandbox(stocked, wrong):
    pool, ids = await stocked("live")
    with pytest.raises(InvalidArgumentException, match=next(iter(wrong))):
        await pool.acquire(**wrong)
    assert await idle(pool) == ids


def test_settings_as_a_value():
    config = AsyncPoolConfig(pool_name="p", max_idle=1, creation_spec=PoolCreationSpec("ubuntu"), idle_timeout=100)
    pool = SandboxPoolAsync(**vars(config.with_max_idle(5)))
    assert (config.max_idle, pool.max_idle, pool.acquire_min_remaining_ttl) == (1, 5, timedelta(seconds=50))
