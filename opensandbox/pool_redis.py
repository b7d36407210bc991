"""The stores that share a pool between processes. They take a redis-py client: install the `pool-redis` extra."""

from opensandbox.aio.pool_redis import AsyncRedisPoolStateStore
from opensandbox.sync.pool_redis import RedisPoolStateStore

__all__ = ["AsyncRedisPoolStateStore", "RedisPoolStateStore"]
