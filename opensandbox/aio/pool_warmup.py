"""Making one of a pool's sandboxes, and getting it ready."""

from contextlib import suppress
from typing import Any

from opensandbox._core.arguments import Duration
from opensandbox._core.pool_types import PooledSandboxCreateContext, PooledSandboxCreateReason, duration
from opensandbox._core.states import DEFAULT_LIFETIME
from opensandbox._native.aio import Event, Worker, resolve, sleep
from opensandbox.exceptions import SandboxException

from .pool_config import Check, PoolSettings
from .sandbox import Sandbox

_SHORTEST_LIFETIME = duration(60)
"""The least that a server takes at creation. A renewal may then shorten it."""


async def create(pool: PoolSettings, owner: str, lifetime: Duration, direct: bool = False) -> Sandbox:
    """A new sandbox. One for a caller is ready; one for the stock has yet to go through `warm`."""
    reason = PooledSandboxCreateReason.DIRECT_CREATE if direct else PooledSandboxCreateReason.WARMUP
    interval = pool.acquire_health_check_polling_interval if direct else pool.warmup_health_check_polling_interval
    options: dict[str, Any] = {
        "connection_config": pool.connection_config,
        "ready_timeout": pool.acquire_ready_timeout if direct else pool.warmup_ready_timeout,
        "health_check_polling_interval": interval,
        "health_check": pool.acquire_health_check if direct else pool.warmup_health_check,
        "skip_health_check": pool.acquire_skip_health_check if direct else True,
    }
    if pool.sandbox_creator:
        context = PooledSandboxCreateContext(pool.pool_name, owner, duration(pool.idle_timeout), reason, **options)
        return await resolve(pool.sandbox_creator(context))
    if direct and pool.warmup_sandbox_preparer:  # the acquire check may look for what the preparer is yet to do
        options |= {"health_check": pool.warmup_health_check, "skip_health_check": pool.warmup_skip_health_check}
    options |= pool.creation_spec._given() | {"timeout": max(duration(lifetime), _SHORTEST_LIFETIME)}
    if "template_id" in options:
        return await pool.sandbox_factory.create_from_template(**options)
    return await pool.sandbox_factory.create(options.pop("image", None), **options)


def probation(pool: PoolSettings) -> float:
    """The lifetime of a sandbox that is warming up. It is short, since a killed process cannot clean up."""
    return max(min(duration(pool.idle_timeout), DEFAULT_LIFETIME), _SHORTEST_LIFETIME).total_seconds()


async def warm(pool: PoolSettings, sandbox: Sandbox) -> None:
    """Check and prepare a new sandbox, however long that takes, and then give it its whole lifetime."""
    done, lifetime = Event(), probation(pool)

    async def keep_alive() -> None:
        while not await done.wait(lifetime / 4):
            with suppress(SandboxException):
                await sandbox.renew(duration(lifetime))

    keeper = Worker(keep_alive)
    try:
        if not pool.warmup_skip_health_check:
            limit = duration(pool.warmup_ready_timeout)
            delay = min(duration(pool.warmup_health_check_initial_delay), limit)
            await sleep(delay.total_seconds())
            await _until(pool, sandbox, pool.warmup_health_check, limit - delay)
        await _prepare(pool, sandbox)
    finally:
        done.set()
    await keeper.wait()
    await sandbox.renew(pool.idle_timeout)


async def prepare_for_caller(pool: PoolSettings, sandbox: Sandbox) -> None:
    """Make a direct create like the stock. A `sandbox_creator` is told the reason, and does what that calls for."""
    if pool.warmup_sandbox_preparer and not pool.sandbox_creator:
        await _prepare(pool, sandbox)
        if pool.acquire_health_check and not pool.acquire_skip_health_check:
            await _until(pool, sandbox, pool.acquire_health_check, pool.acquire_ready_timeout)


async def _prepare(pool: PoolSettings, sandbox: Sandbox) -> None:
    if pool.warmup_sandbox_preparer:
        await resolve(pool.warmup_sandbox_preparer(sandbox))
    if check := pool.warmup_post_prepare_health_check:
        await _until(pool, sandbox, check, pool.warmup_post_prepare_health_check_timeout)


async def _until(pool: PoolSettings, sandbox: Sandbox, check: Check | None, timeout: Duration) -> None:
    """Wait for a check, or a ping, by the way in that `acquire` takes."""
    handle = await pool.sandbox_factory.connect(
        sandbox.id,
        connection_config=pool.connection_config,
        health_check=(lambda _: check(sandbox)) if check else None,
        connect_timeout=timeout,
        health_check_polling_interval=pool.warmup_health_check_polling_interval,
    )
    await handle.close()
