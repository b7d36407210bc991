# Generated from opensandbox/aio/pool_stock.py by `make generate`. Do not edit.
"""Taking sandboxes out of a store, and killing those that nobody will get."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from math import inf
from time import monotonic

from opensandbox._core.observe import log
from opensandbox._core.pool_ledger import destroyed
from opensandbox._core.pool_types import PoolDestroyState
from opensandbox._native.sync import Result, Worker, resolve
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import SandboxNotFoundException

from .pool_config import ManagerFactory
from .pool_store import PoolStateStore

KILLS_AT_ONCE = 50


class PoolStockSync:
    """The idle sandboxes of one pool name."""

    def __init__(self, name: str, store: PoolStateStore, config: ConnectionConfigSync, factory: ManagerFactory) -> None:
        self.name, self.store, self._config, self._factory = name, store, config, factory

    def fence(self) -> None:
        """Raise if the name has been destroyed."""
        if (state := self.store.get_destroy_state(self.name)) != PoolDestroyState.ACTIVE:
            raise destroyed(self.name, state.value)

    def take(self, margin: timedelta, discard: Callable[..., Result[None]]) -> str | None:
        """The oldest sandbox with more than `margin` left. Those before it are discarded."""
        if take := getattr(self.store, "try_take_idle_min_ttl", None):  # not part of the protocol
            taken = take(self.name, margin)
            discard(*taken.discarded_alive_sandbox_ids)
            return taken.sandbox_id or None
        soon = (datetime.now(UTC) + margin).timestamp()
        entries = self.store.snapshot_idle_entries(self.name)
        stale = {entry.sandbox_id for entry in entries if entry.expires_at.timestamp() <= soon}
        while (sandbox_id := self.store.try_take_idle(self.name)) in stale:
            discard(sandbox_id)
        return sandbox_id

    def reap(self, margin: timedelta) -> Iterable[str]:
        """Remove the sandboxes with no more than `margin` left, and give those that are still alive."""
        if reap := getattr(self.store, "reap_expired_idle_min_ttl", None):
            return reap(self.name, datetime.now(UTC), margin) or ()
        self.store.reap_expired_idle(self.name, datetime.now(UTC))
        return ()

    def kill(self, ids: Iterable[str], at_once: int = KILLS_AT_ONCE, deadline: float = inf) -> set[str]:
        """Kill sandboxes, and give those that are now gone. No kill starts after the deadline."""
        queue, gone = deque(ids), set[str]()

        def work() -> None:
            with suppress(IndexError):
                while monotonic() < deadline:
                    sandbox_id = queue.popleft()
                    try:
                        with suppress(SandboxNotFoundException):
                            manager.kill_sandbox(sandbox_id)
                        gone.add(sandbox_id)
                    except Exception as e:
                        log.warning("Pool %r could not kill sandbox %s: %s", self.name, sandbox_id, e)

        if queue:
            manager, helpers = resolve(self._factory(self._config)), []
            try:
                with suppress(RuntimeError):  # no thread can start while the program ends
                    for _ in range(min(at_once, len(queue)) - 1):
                        helpers.append(Worker(work))
                work()
                for helper in helpers:
                    helper.wait()
            finally:
                manager.close()
        return gone
