"""Fixtures of the pool tests."""

import uuid

import pytest
import redis.asyncio

from opensandbox.pool import InMemoryAsyncPoolStateStore, PoolCreationSpec, SandboxPoolAsync
from opensandbox.pool_redis import AsyncRedisPoolStateStore

from ..support.aio import ASYNC, eventually
from ..support.scripted import NOW, says

Redis = redis.asyncio.Redis if ASYNC else redis.Redis


@pytest.fixture
def name():
    return f"pool-{uuid.uuid4().hex}"


@pytest.fixture
async def client(redis_url):
    async with Redis.from_url(redis_url) as client:
        yield client


@pytest.fixture
def shared(client):
    return AsyncRedisPoolStateStore(client)


@pytest.fixture(params=["memory", "redis"])
def store(request, shared):
    return shared if request.param == "redis" else InMemoryAsyncPoolStateStore()


@pytest.fixture
async def make(server, config, name, client):
    """Makes pools on the scripted server, and shuts them down after the test."""
    made = []
    server.always("renew_sandbox", says(200, {"expiresAt": NOW}))

    def make(max_idle=2, **options):
        usual = {"pool_name": name, "connection_config": config, "creation_spec": PoolCreationSpec("ubuntu")}
        made.append(SandboxPoolAsync(max_idle=max_idle, **usual | {"warmup_create_qps": 1000} | options))
        return made[-1]

    yield make
    for pool in made:
        await pool.shutdown(graceful=False)


@pytest.fixture
def full(make):
    """Makes pools that are started and full."""

    async def full(max_idle=2, **options):
        await (pool := make(max_idle, **options)).start()
        await until(pool, idle_count=max_idle, in_flight_operations=0)
        return pool

    return full


async def until(pool, **wanted):
    async def holds():
        return wanted.items() <= vars(await pool.snapshot()).items()

    await eventually(holds)


async def idle(pool):
    return [entry.sandbox_id for entry in await pool.snapshot_idle_entries()]


async def taken(pool, *arguments, **options):
    """The id of an acquired sandbox."""
    async with await pool.acquire(*arguments, **options) as sandbox:
        return sandbox.id
