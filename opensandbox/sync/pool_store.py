# Generated from opensandbox/aio/pool_store.py by `make generate`. Do not edit.
"""What pools need of a store, and the store that lives in one process."""

import os
from datetime import UTC, datetime, timedelta
from math import ceil
from typing import Any, Protocol

from opensandbox._core.arguments import Duration, seconds, text, whole
from opensandbox._core.pool_ledger import Ledger
from opensandbox._core.pool_types import IdleEntry, PoolDestroyState, StoreCounters, TakeIdleResult


class PoolStateStore(Protocol):
    """The state that the pools of one name share. Each method is atomic.

    From `begin_destroy` on, `put_idle` and the setters raise `PoolDestroyedException`, and nobody gets the lock.
    """

    def try_take_idle(self, pool_name: str) -> str | None:
        """Remove and give the oldest id that has not expired. No two callers get the same one."""

    def put_idle(self, pool_name: str, sandbox_id: str) -> None:
        """Add an id, unless it is there. It expires after the time given to `set_idle_entry_ttl`."""

    def remove_idle(self, pool_name: str, sandbox_id: str) -> None:
        """Forget an id, if it is there."""

    def try_acquire_primary_lock(self, pool_name: str, owner_id: str, ttl: timedelta) -> bool:
        """Hold the lock for `ttl` from now, if it is free or the owner's already."""

    def renew_primary_lock(self, pool_name: str, owner_id: str, ttl: timedelta) -> bool:
        """Hold the lock for `ttl` from now, if it is still the owner's."""

    def release_primary_lock(self, pool_name: str, owner_id: str) -> None:
        """Free the lock, if it is the owner's."""

    def reap_expired_idle(self, pool_name: str, now: datetime) -> None:
        """Forget the ids that have expired. A store with a clock of its own ignores `now`."""

    def snapshot_counters(self, pool_name: str) -> StoreCounters:
        """How many ids there are."""

    def snapshot_idle_entries(self, pool_name: str) -> list[IdleEntry]:
        """The ids, oldest first."""

    def get_max_idle(self, pool_name: str) -> int | None:
        """The size that was set last."""

    def set_max_idle(self, pool_name: str, max_idle: int) -> None:
        """Set the size for all."""

    def set_idle_entry_ttl(self, pool_name: str, idle_ttl: timedelta) -> None:
        """Set how long the ids that are put from now on last."""

    def get_destroy_state(self, pool_name: str) -> PoolDestroyState:
        """Whether the name can be used."""

    def begin_destroy(self, pool_name: str, owner_id: str) -> None:
        """Mark the name DESTROYING. One that is DESTROYED raises `PoolDestroyedException`."""

    def clear_pool_state(self, pool_name: str) -> None:
        """Forget all but the destroy state."""

    def mark_destroyed(self, pool_name: str, owner_id: str, tombstone_ttl: timedelta | None) -> None:
        """Mark the name DESTROYED, for a time or for ever."""


class StepStoreSync(PoolStateStore):
    """The protocol in terms of the atomic steps that `pool_ledger` and `pool_script` both take."""

    def _step(self, pool_name: str, step: str, *arguments: str | int) -> list[Any]:
        raise NotImplementedError

    def try_take_idle(self, pool_name: str) -> str | None:
        return (self._step(pool_name, "take", 0))[0] or None

    def try_take_idle_min_ttl(self, pool_name: str, min_remaining_ttl: timedelta) -> TakeIdleResult:
        """`try_take_idle`, which also removes and reports the ids before it that have too little time left."""
        taken, *stale = self._step(pool_name, "take", _millis(min_remaining_ttl, positive=False))
        return TakeIdleResult(taken or None, tuple(stale))

    def put_idle(self, pool_name: str, sandbox_id: str) -> None:
        self._step(pool_name, "put", text(sandbox_id, "sandbox_id"))

    def remove_idle(self, pool_name: str, sandbox_id: str) -> None:
        self._step(pool_name, "remove", sandbox_id)

    def try_acquire_primary_lock(self, pool_name: str, owner_id: str, ttl: timedelta) -> bool:
        return bool(self._step(pool_name, "lock", text(owner_id, "owner_id"), _millis(ttl), 1))

    def renew_primary_lock(self, pool_name: str, owner_id: str, ttl: timedelta) -> bool:
        return bool(self._step(pool_name, "lock", text(owner_id, "owner_id"), _millis(ttl), 0))

    def release_primary_lock(self, pool_name: str, owner_id: str) -> None:
        self._step(pool_name, "unlock", owner_id)

    def reap_expired_idle(self, pool_name: str, now: datetime) -> None:
        self._step(pool_name, "reap", 0, int(now.timestamp() * 1000))

    def reap_expired_idle_min_ttl(self, pool_name: str, now: datetime, min_remaining_ttl: timedelta) -> tuple[str, ...]:
        """`reap_expired_idle`, which also removes and gives the ids that have too little time left."""
        margin = _millis(min_remaining_ttl, positive=False)
        return tuple(self._step(pool_name, "reap", margin, int(now.timestamp() * 1000)))

    def snapshot_counters(self, pool_name: str) -> StoreCounters:
        return StoreCounters(*self._step(pool_name, "count"))

    def snapshot_idle_entries(self, pool_name: str) -> list[IdleEntry]:
        found = self._step(pool_name, "entries")
        times = (datetime.fromtimestamp(int(expiry) / 1000, UTC) for expiry in found[1::2])
        return list(map(IdleEntry, found[::2], times))

    def get_max_idle(self, pool_name: str) -> int | None:
        return next(map(int, self._step(pool_name, "get", "maxIdle")), None)

    def set_max_idle(self, pool_name: str, max_idle: int) -> None:
        self._step(pool_name, "store", "maxIdle", whole(max_idle, "max_idle", 0))

    def set_idle_entry_ttl(self, pool_name: str, idle_ttl: timedelta) -> None:
        self._step(pool_name, "store", "idleTtlMillis", _millis(idle_ttl))

    def get_destroy_state(self, pool_name: str) -> PoolDestroyState:
        return PoolDestroyState(*self._step(pool_name, "get", "destroy:state") or ["ACTIVE"])

    def begin_destroy(self, pool_name: str, owner_id: str) -> None:
        self._step(pool_name, "condemn", "DESTROYING", text(owner_id, "owner_id"), 0)

    def clear_pool_state(self, pool_name: str) -> None:
        self._step(pool_name, "clear")

    def mark_destroyed(self, pool_name: str, owner_id: str, tombstone_ttl: timedelta | None) -> None:
        ttl = 0 if tombstone_ttl is None else _millis(tombstone_ttl)
        self._step(pool_name, "condemn", "DESTROYED", text(owner_id, "owner_id"), ttl)


class InMemoryPoolStateStore(StepStoreSync):
    """A store for one process. The last pool of a name to shut down kills the idle sandboxes."""

    def __init__(self) -> None:
        self._ledgers: dict[tuple[int, str], Ledger] = {}

    def _ledger(self, pool_name: str) -> Ledger:
        key = os.getpid(), text(pool_name, "pool_name")  # a forked child must not hand out its parent's sandboxes
        return self._ledgers.get(key) or self._ledgers.setdefault(key, Ledger(pool_name))

    def _step(self, pool_name: str, step: str, *arguments: str | int) -> list[Any]:
        return self._ledger(pool_name).step(step, *arguments)


def _millis(value: Duration, positive: bool = True) -> int:
    return ceil(seconds(value, "A time to live", positive=positive) * 1000)
