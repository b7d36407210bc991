# Generated from opensandbox/aio/pool_warmup.py by `make generate`. Do not edit.
"""Making one of a pool's sandboxes, and getting it ready."""

from contextlib import suppress
from typing import Any

from opensandbox._core.arguments import Duration
from opensandbox._core.pool_types import PooledSandboxCreateContext, PooledSandboxCreateReason, duration
from opensandbox._core.states import DEFAULT_LIFETIME
from opensandbox._native.sync import Event, Worker, resolve, sleep
from opensandbox.exceptions import SandboxException

from .pool_config import Check, PoolSettingsSync
from .sandbox import SandboxSync

_SHORTEST_LIFETIME = duration(60)
"""The least that a server takes at creation. A renewal may then shorten it."""


def create(pool: PoolSettingsSync, owner: str, lifetime: Duration, direct: bool = False) -> SandboxSync:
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
        return resolve(pool.sandbox_creator(context))
    if direct and pool.warmup_sandbox_preparer:  # the acquire check may look for what the preparer is yet to do
        options |= {"health_check": pool.warmup_health_check, "skip_health_check": pool.warmup_skip_health_check}
    options |= pool.creation_spec._given() | {"timeout": max(duration(lifetime), _SHORTEST_LIFETIME)}
    if "template_id" in options:
        return pool.sandbox_factory.create_from_template(**options)
    return pool.sandbox_factory.create(options.pop("image", None), **options)


def probation(pool: PoolSettingsSync) -> float:
    """The lifetime of a sandbox that is warming up. It is short, since a killed process cannot clean up."""
    return max(min(duration(pool.idle_timeout), DEFAULT_LIFETIME), _SHORTEST_LIFETIME).total_seconds()


def warm(pool: PoolSettingsSync, sandbox: SandboxSync) -> None:
    """Check and prepare a new sandbox, however long that takes, and then give it its whole lifetime."""
    done, lifetime = Event(), probation(pool)

    def keep_alive() -> None:
        while not done.wait(lifetime / 4):
            with suppress(SandboxException):
                sandbox.renew(duration(lifetime))

    keeper = Worker(keep_alive)
    try:
        if not pool.warmup_skip_health_check:
            limit = duration(pool.warmup_ready_timeout)
            delay = min(duration(pool.warmup_health_check_initial_delay), limit)
            sleep(delay.total_seconds())
            _until(pool, sandbox, pool.warmup_health_check, limit - delay)
        _prepare(pool, sandbox)
    finally:
        done.set()
    keeper.wait()
    sandbox.renew(pool.idle_timeout)


def prepare_for_caller(pool: PoolSettingsSync, sandbox: SandboxSync) -> None:
    """Make a direct create like the stock. A `sandbox_creator` is told the reason, and does what that calls for."""
    if pool.warmup_sandbox_preparer and not pool.sandbox_creator:
        _prepare(pool, sandbox)
        if pool.acquire_health_check and not pool.acquire_skip_health_check:
            _until(pool, sandbox, pool.acquire_health_check, pool.acquire_ready_timeout)


def _prepare(pool: PoolSettingsSync, sandbox: SandboxSync) -> None:
    if pool.warmup_sandbox_preparer:
        resolve(pool.warmup_sandbox_preparer(sandbox))
    if check := pool.warmup_post_prepare_health_check:
        _until(pool, sandbox, check, pool.warmup_post_prepare_health_check_timeout)


def _until(pool: PoolSettingsSync, sandbox: SandboxSync, check: Check | None, timeout: Duration) -> None:
    """Wait for a check, or a ping, by the way in that `acquire` takes."""
    handle = pool.sandbox_factory.connect(
        sandbox.id,
        connection_config=pool.connection_config,
        health_check=(lambda _: check(sandbox)) if check else None,
        connect_timeout=timeout,
        health_check_polling_interval=pool.warmup_health_check_polling_interval,
    )
    handle.close()
