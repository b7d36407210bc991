"""One process of a shared pool. It uses only the official API, so it runs on either SDK.

    pool_member.py FLAVOUR REDIS_URL POOL SIZE OWNER

It starts a pool and prints "ready". For each number on stdin it acquires that many sandboxes and prints their ids, with
the name of the exception in place of any that the store denied it. At the end of stdin it shuts down.
"""

import asyncio
import inspect
import json
import logging
import sys
from datetime import timedelta

import redis.asyncio

from opensandbox import config, exceptions, pool, pool_redis


async def done(result):
    return await result if inspect.isawaitable(result) else result


async def acquire(member):
    while True:
        try:
            sandbox = await done(
                member.acquire(policy=getattr(pool.AcquirePolicy, "WAIT", pool.AcquirePolicy.FAIL_FAST))
            )
        except exceptions.PoolEmptyException:
            await asyncio.sleep(0.05)
        except exceptions.PoolStateStoreUnavailableException as e:
            return type(e).__name__
        else:
            await done(sandbox.close())  # it stays alive, so that handing it out again would succeed, and show
            return sandbox.id


async def main(flavour, url, name, size, owner):
    kind, store, client, settings = {
        "asyncio": (pool.SandboxPoolAsync, pool_redis.AsyncRedisPoolStateStore, redis.asyncio, config.ConnectionConfig),
        "blocking": (pool.SandboxPoolSync, pool_redis.RedisPoolStateStore, redis, config.ConnectionConfigSync),
    }[flavour]
    member = kind(
        pool_name=name,
        max_idle=int(size),
        owner_id=owner,
        state_store=store(client.Redis.from_url(url)),
        connection_config=settings(disable_metrics=True),
        creation_spec=pool.PoolCreationSpec(image="ubuntu", metadata={"pool": name, "maker": owner}),
        primary_lock_ttl=timedelta(seconds=2),
        idle_timeout=timedelta(hours=1),
        warmup_create_qps=1000,
    )
    await done(member.start())
    print("ready", flush=True)
    while line := await asyncio.to_thread(sys.stdin.readline):
        print(json.dumps([await acquire(member) for _ in range(int(line))]), flush=True)
    await done(member.shutdown())


logging.disable()
asyncio.run(main(*sys.argv[1:]))
