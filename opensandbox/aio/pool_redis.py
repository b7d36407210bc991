"""The store that processes share through Redis."""

from inspect import iscoroutinefunction
from typing import Any

from opensandbox._core import pool_script
from opensandbox._core.arguments import text
from opensandbox._core.pool_ledger import destroyed
from opensandbox._native.aio import Semaphore
from opensandbox.exceptions import (
    InvalidArgumentException,
    PoolStateStoreContentionException,
    PoolStateStoreUnavailableException,
)

from .pool_store import StepStore

_CONNECTIONS = 32
"""Steps under way at once. redis-py refuses a command, rather than queue it, when its connections are all in use."""


class AsyncRedisPoolStateStore(StepStore):
    """A store on a redis-py client of the same flavour, which stays the caller's to close."""

    DEFAULT_KEY_PREFIX = "opensandbox:pool"

    def __init__(self, redis: Any, key_prefix: str = DEFAULT_KEY_PREFIX) -> None:
        awaited = iscoroutinefunction(self._step)
        if not hasattr(redis, "register_script") or iscoroutinefunction(redis.execute_command) != awaited:
            wanted, given = "redis.asyncio.Redis" if awaited else "redis.Redis", type(redis)
            raise InvalidArgumentException(f"{type(self).__name__} takes a {wanted}, not {given}")
        self._script, self._prefix = redis.register_script(pool_script.SCRIPT), text(key_prefix, "key_prefix")
        self._turns = Semaphore(_CONNECTIONS)

    async def _step(self, pool_name: str, step: str, *arguments: str | int) -> list[Any]:
        keys = pool_script.keys(self._prefix, text(pool_name, "pool_name"))
        try:
            async with self._turns:
                answer = await self._script(keys, [step, *arguments])
        except Exception as e:
            word, _, rest = str(e).partition(" ")
            if word == "FENCED":
                raise destroyed(pool_name, rest) from None
            busy = word == "BUSY" or type(e).__name__ in ("TryAgainError", "MaxConnectionsError")
            failure = PoolStateStoreContentionException if busy else PoolStateStoreUnavailableException
            raise failure(f"Redis failed at step {step!r} of pool {pool_name!r}: {type(e).__name__}: {e}", e) from e
        return [part.decode() if isinstance(part, bytes) else part for part in answer]
