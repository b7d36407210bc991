"""One contract for both stores, and what is particular to Redis."""

import threading
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest
import redis

from opensandbox.exceptions import (
    InvalidArgumentException,
    PoolDestroyedException,
    PoolStateStoreContentionException,
    PoolStateStoreUnavailableException,
)
from opensandbox.pool import IdleEntry, PoolDestroyState, TakeIdleResult
from opensandbox.pool_redis import AsyncRedisPoolStateStore

from ..support.aio import ASYNC, eventually, sleep, together
from ..support.redis import RedisServer
from .pools import Redis

HOUR, MINUTE, MOMENT = timedelta(hours=1), timedelta(minutes=1), timedelta(milliseconds=1)


async def put(store, name, ttl, *ids):
    await store.set_idle_entry_ttl(name, ttl)
    for sandbox_id in ids:
        await store.put_idle(name, sandbox_id)


async def ids(store, name):
    return [entry.sandbox_id for entry in await store.snapshot_idle_entries(name)]


async def test_a_new_name_is_empty_and_active(store, name):
    assert await store.try_take_idle(name) is None
    assert await store.get_max_idle(name) is None
    assert (await store.snapshot_counters(name)).idle_count == 0
    assert await store.get_destroy_state(name) is PoolDestroyState.ACTIVE


async def test_ids_come_out_oldest_first_and_once(store, name):
    await put(store, name, HOUR, "a", "b", "a", "c")
    await store.remove_idle(name, "b")
    await store.remove_idle(name, "unknown")
    assert (await store.snapshot_counters(name)).idle_count == 2
    assert [await store.try_take_idle(name) for _ in range(3)] == ["a", "c", None]


async def test_an_id_lasts_a_day_by_default_and_a_second_put_does_not_extend_it(store, name):
    await store.put_idle(name, "a")
    await put(store, name, 48 * HOUR, "a")
    [entry] = await store.snapshot_idle_entries(name)
    assert abs(entry.expires_at - datetime.now(UTC) - 24 * HOUR) < MINUTE


async def test_names_do_not_mix_and_may_hold_anything(store, name):
    odd = f"{name}}}:lock 池"
    await put(store, odd, HOUR, "沙箱")
    await store.set_max_idle(odd, 0)
    assert (await ids(store, name), await store.get_max_idle(name)) == ([], None)
    assert (await ids(store, odd), await store.get_max_idle(odd)) == (["沙箱"], 0)


async def test_expired_ids_are_dropped_and_nearly_expired_ones_reported(store, name):
    for method in ("take", "reap"):
        await put(store, name, MOMENT, "expired")
        await put(store, name, MINUTE, "soon")
        await put(store, name, HOUR, "good")
        await sleep(0.01)
        assert await ids(store, name) == ["soon", "good"]
        if method == "take":
            assert await store.try_take_idle_min_ttl(name, 2 * MINUTE) == TakeIdleResult("good", ("soon",))
        else:
            await store.reap_expired_idle(name, datetime.now(UTC))
            assert await store.reap_expired_idle_min_ttl(name, datetime.now(UTC), 2 * MINUTE) == ("soon",)
    assert await store.try_take_idle_min_ttl(name, 2 * HOUR) == TakeIdleResult(None, ("good",))


async def test_takers_at_the_same_time_never_share(store, name):
    await put(store, name, HOUR, *map(str, range(140)))
    got = await together(*[partial(store.try_take_idle, name)] * 150)  # more than redis-py has connections
    assert sorted(map(int, filter(None, got))) == list(range(140))


async def test_the_lock_has_one_owner_until_it_is_released_or_expires(store, name):
    assert not await store.renew_primary_lock(name, "a", HOUR)
    assert await store.try_acquire_primary_lock(name, "a", HOUR)
    assert await store.try_acquire_primary_lock(name, "a", HOUR)
    await store.release_primary_lock(name, "b")
    assert not await store.try_acquire_primary_lock(name, "b", HOUR)
    assert not await store.renew_primary_lock(name, "b", HOUR)
    await store.release_primary_lock(name, "a")
    assert await store.try_acquire_primary_lock(name, "b", HOUR)
    assert await store.renew_primary_lock(name, "b", MOMENT)
    await sleep(0.01)
    assert not await store.renew_primary_lock(name, "b", HOUR)
    assert await store.try_acquire_primary_lock(name, "a", HOUR)


async def test_destroying_bars_writes_and_the_lock_until_the_tombstone_expires(store, name):
    await put(store, name, HOUR, "a", "b")
    await store.set_max_idle(name, 2)
    await store.try_acquire_primary_lock(name, "a", HOUR)
    await store.begin_destroy(name, "me")
    await store.begin_destroy(name, "another")
    for write, value in ((store.put_idle, "c"), (store.set_max_idle, 1), (store.set_idle_entry_ttl, HOUR)):
        with pytest.raises(PoolDestroyedException, match="DESTROYING"):
            await write(name, value)
    assert not await store.renew_primary_lock(name, "a", HOUR)
    assert await store.try_take_idle(name) == "a"

    await store.clear_pool_state(name)
    assert (await ids(store, name), await store.get_max_idle(name)) == ([], None)
    assert await store.get_destroy_state(name) is PoolDestroyState.DESTROYING
    await store.mark_destroyed(name, "me", None)
    with pytest.raises(PoolDestroyedException, match="DESTROYED"):
        await store.begin_destroy(name, "me")
    assert not await store.try_acquire_primary_lock(name, "b", HOUR)

    await store.mark_destroyed(name, "me", MOMENT)
    await sleep(0.01)
    assert await store.try_acquire_primary_lock(name, "b", HOUR)


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("try_take_idle", [" "]),
        ("put_idle", ["p", ""]),
        ("set_max_idle", ["p", -1]),
        ("set_idle_entry_ttl", ["p", timedelta(0)]),
        ("try_acquire_primary_lock", ["p", "", HOUR]),
        ("mark_destroyed", ["p", "me", timedelta(0)]),
    ],
)
async def test_bad_arguments_are_refused(store, method, arguments):
    with pytest.raises(InvalidArgumentException):
        await getattr(store, method)(*arguments)


@pytest.mark.parametrize("options", [{}, {"decode_responses": True}, {"protocol": 2}, {"protocol": 3}])
async def test_a_stored_state_of_format_version_1_opens(redis_url, name, options):
    """The keys are literal: if this test has to change, the format has."""
    live, gone = f"{name}:{{d2ViP3Bvb2w-fg}}:", f"{name}:{{b2xk}}:"
    with redis.Redis.from_url(redis_url, decode_responses=True) as raw:
        raw.rpush(live + "idle:list", "expired", "no-expiry", "first", "second")
        raw.hset(live + "idle:expires", mapping={"expired": "1", "first": "4102444800000", "second": "4102444800500"})
        raw.mset({live + "maxIdle": "7", live + "idleTtlMillis": "3600000"})
        raw.set(live + "lock", "leader", px=60_000)
        raw.mset({gone + "destroy:state": "DESTROYED", gone + "destroy:owner": "someone"})

        async with Redis.from_url(redis_url, **options) as client:
            store, pool = AsyncRedisPoolStateStore(client, key_prefix=name), "web?pool>~"
            assert await store.get_destroy_state("old") is PoolDestroyState.DESTROYED
            assert await store.get_max_idle(pool) == 7
            assert (await store.snapshot_idle_entries(pool))[0] == IdleEntry("first", datetime(2100, 1, 1, tzinfo=UTC))
            assert not await store.try_acquire_primary_lock(pool, "other", HOUR)
            assert await store.renew_primary_lock(pool, "leader", HOUR)
            assert await store.try_take_idle(pool) == "first"
            await store.put_idle(pool, "third")

        assert raw.lrange(live + "idle:list", 0, -1) == ["second", "third"]
        expiries = raw.hgetall(live + "idle:expires")
        assert expiries.keys() == {"second", "third"}
        assert int(expiries["third"]) / 1000 == pytest.approx(raw.time()[0] + 3600, abs=60)
        assert raw.pttl(live + "lock") > 3_000_000


async def test_the_default_keys_are_the_official_ones(shared, client):
    await shared.set_max_idle("default-keys", 3)
    assert await client.get("opensandbox:pool:{ZGVmYXVsdC1rZXlz}:maxIdle") == b"3"


async def test_a_command_that_the_client_sends_twice_acts_once(redis_url, shared, name):
    class Repeating(Redis):
        async def execute_command(self, *command, **options):
            await super().execute_command(*command, **options)
            await between()
            return await super().execute_command(*command, **options)

    async def between():
        if putting:
            assert await shared.try_take_idle(name) == "c"

    await put(shared, name, HOUR, "a", "b")
    async with Repeating.from_url(redis_url) as client:
        store, putting = AsyncRedisPoolStateStore(client), False
        assert [await store.try_take_idle(name) for _ in range(2)] == ["a", "b"]
        putting = True
        await store.put_idle(name, "c")
    assert await ids(shared, name) == []


async def test_a_busy_redis_is_contention_and_a_stopped_one_is_unavailable(name):
    with RedisServer("--lua-time-limit", "10") as server, redis.Redis.from_url(server.url) as raw:
        async with Redis.from_url(server.url) as client:
            store = AsyncRedisPoolStateStore(client)
            await store.put_idle(name, "a")

            def hog():
                with pytest.raises(redis.ResponseError):
                    raw.eval("while true do end", 0)

            async def contended():
                try:
                    await store.get_max_idle(name)
                except PoolStateStoreContentionException as e:
                    return e

            raw.ping(), await client.ping()
            (thread := threading.Thread(target=hog)).start()
            error = await eventually(contended)
            assert (error.code, error.is_retryable) == ("POOL_STATE_STORE_CONTENTION", True)
            await client.script_kill()
            thread.join()
            assert await store.try_take_idle(name) == "a"

            server.stop()
            with pytest.raises(PoolStateStoreUnavailableException) as caught:
                await store.try_take_idle(name)
            assert isinstance(caught.value.__cause__, redis.ConnectionError)


async def test_a_client_with_no_free_connection_is_contention(redis_url, name):
    async with Redis.from_url(redis_url, max_connections=1) as client, client.pubsub() as listener:
        await listener.subscribe(name)
        with pytest.raises(PoolStateStoreContentionException):
            await AsyncRedisPoolStateStore(client).try_take_idle(name)


def test_a_client_of_the_other_flavour_is_refused(redis_url):
    for wrong in (redis_url, redis.Redis() if ASYNC else redis.asyncio.Redis()):
        with pytest.raises(InvalidArgumentException, match="takes a redis"):
            AsyncRedisPoolStateStore(wrong)
