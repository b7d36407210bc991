# Generated from opensandbox/aio/pool_run.py by `make generate`. Do not edit.
"""A pool's work in the background, from one `start` to its `shutdown`."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any
from uuid import uuid4

from opensandbox._core.observe import log
from opensandbox._core.pool_pace import Pace
from opensandbox._core.pool_types import PoolLifecycleState, duration
from opensandbox._native.sync import Event, Lock, Worker, at_exit, shielded, sleep
from opensandbox.exceptions import PoolDestroyedException, SandboxException

from . import pool_warmup
from .manager import SandboxManagerSync
from .pool_config import PoolSettingsSync
from .pool_stock import PoolStockSync
from .pool_store import InMemoryPoolStateStore, StepStoreSync
from .sandbox import SandboxSync

_TICK = 0.25
_LONGEST_KILL_PAUSE = 30.0


class PoolRunSync:
    """Refills the store while it holds the lock. Each sandbox that it knows of is handed on, or else killed."""

    def __init__(self, pool: PoolSettingsSync, stock: PoolStockSync, manager: SandboxManagerSync) -> None:
        self._pool, self._stock, self._store, self._name = pool, stock, stock.store, stock.name
        self._manager = manager
        """Keeps the connections open between calls."""
        self.owner, self.pid = pool.owner_id or f"pool-owner-{uuid4()}", os.getpid()
        self.state, self.max_idle = PoolLifecycleState.RUNNING, pool.max_idle
        self.margin = duration(pool.acquire_min_remaining_ttl or 0)
        self.pace = Pace(pool.warmup_create_qps, pool.degraded_threshold)
        self.wake, self.leads = Event(), False
        self.callers: set[object] = set()
        """The calls of `acquire` that are under way."""
        self.waiters: dict[int, Event] = {}
        """Those that queue, by ticket."""
        self._trouble: str | None = None
        self._mutex, self._committing = threading.Lock(), Lock()
        self._creating = 0
        self._warming: dict[str, Worker[None]] = {}
        self._doomed: set[str] = set()
        self._abandoned = self._swept = False
        self._work_for_janitor = Event()
        self._members = (
            self._store._ledger(self._name).members if isinstance(self._store, InMemoryPoolStateStore) else None
        )
        """The running pools on a store that dies with this process; None for any other store."""
        if self._members is not None:
            self._members.add(self)
        self._janitor, self._main = Worker(self._clean), Worker(self._run)
        self._forget_exit = at_exit(self._exit)

    @property
    def in_flight(self) -> int:
        with self._mutex:
            return len(self.callers) + self._creating + len(self._warming)

    @property
    def last_error(self) -> str | None:
        """Why the pool is not filling: as the store or the leader says, or as this process saw."""
        return self._trouble or self.pace.last_error

    def call_next_waiter(self) -> None:
        if waiters := self.waiters.copy():
            waiters[min(waiters)].set()

    def discard(self, *ids: str) -> None:
        """Have sandboxes killed. While the pool runs, the caller does not wait for that."""
        with self._mutex:
            if not (late := self._swept):
                self._doomed.update(ids)
        if late:
            shielded(lambda: self._stock.kill(ids))
        elif ids:
            self._work_for_janitor.set()

    def stop(self, drain: float) -> None:
        """Let what is under way go on for `drain` seconds at most, and end."""
        try:
            with self._mutex:
                if self.state is PoolLifecycleState.RUNNING:
                    self.state = PoolLifecycleState.DRAINING
            self.call_next_waiter()
            if self._members == {self}:  # what they would add to the store is about to be killed
                self._abandon_warmups()
            _while(lambda: self.in_flight and self.state is PoolLifecycleState.DRAINING, drain)
        finally:
            self.state = PoolLifecycleState.STOPPED
            self.wake.set()
            shielded(self._main.wait)
            self._forget_exit()

    def _exit(self) -> None:
        if self.pid == os.getpid():
            self.stop(0)
            _while(lambda: self._creating, duration(self._pool.drain_timeout).total_seconds())

    def _run(self) -> None:
        pause = min(_TICK, duration(self._pool.primary_lock_ttl).total_seconds() / 3)
        destroyed = False
        try:
            while self.state is not PoolLifecycleState.STOPPED:
                try:
                    self._trouble = self._tick()
                except PoolDestroyedException:
                    destroyed = True  # the idle ones are the destroyer's to kill
                    return
                except Exception as e:
                    if self._trouble != _describe(e):
                        log.warning("Pool %r cannot refill: %s", self._name, _describe(e))
                    self._trouble = _describe(e)
                self.wake.wait(pause)
                self.wake.clear()
        finally:
            shielded(partial(self._close, destroyed))

    def _tick(self) -> str | None:
        """Bring the stock to its size if this pool leads, and otherwise give what the leader says is wrong."""
        pool, store, name = self._pool, self._store, self._name
        self._stock.fence()
        if (size := store.get_max_idle(name)) is None:  # the store has lost its data
            store.set_max_idle(name, size := self.max_idle)
        self.max_idle = size
        self.leads = store.try_acquire_primary_lock(name, self.owner, duration(pool.primary_lock_ttl))
        if not self.leads:
            with self._mutex:
                self.pace.succeeded()
            return next(iter(self._note("get")), None)
        shielded(self._reap)
        with self._mutex:  # counted before the store is, so that one that enters it meanwhile is not missed
            coming = self._creating + len(self._warming)
        idle = (store.snapshot_counters(name)).idle_count
        for _ in range(min(idle - size, pool.warmup_concurrency)):
            shielded(self._shrink)
        with self._mutex:
            wanted = min(size - idle, pool.warmup_concurrency) - coming
            for _ in range(self.pace.admit(wanted, monotonic()) if self.state is PoolLifecycleState.RUNNING else 0):
                Worker(self._create, finish=True)
                self._creating += 1
        return None

    def _reap(self) -> None:
        self.discard(*self._stock.reap(self.margin))

    def _shrink(self) -> str | None:
        if sandbox_id := self._store.try_take_idle(self._name):
            self.discard(sandbox_id)
        return sandbox_id

    def _create(self) -> None:
        """The part of a warm-up that is never cut short, since the sandbox's id is not yet known."""
        try:
            sandbox = pool_warmup.create(self._pool, self.owner, pool_warmup.probation(self._pool))
            with self._mutex, suppress(RuntimeError):  # no thread can start while the program ends
                if not self._abandoned:
                    self._warming[sandbox.id] = Worker(partial(self._warm, sandbox))
                    return
            self.discard(sandbox.id)
            sandbox.close()
        except Exception as e:
            self._failed(e)
        finally:
            with self._mutex:
                self._creating -= 1
            self.wake.set()

    def _warm(self, sandbox: SandboxSync) -> None:
        sandbox_id = sandbox.id
        try:
            pool_warmup.warm(self._pool, sandbox)
            shielded(partial(self._commit, sandbox_id))
        except Exception as e:
            self._failed(e)
        finally:
            with self._mutex:
                if self._warming.pop(sandbox_id, None):
                    self._doomed.add(sandbox_id)
                    self._work_for_janitor.set()
            self.wake.set()
            sandbox.close()

    def _commit(self, sandbox_id: str) -> None:
        with self._committing:
            if self._abandoned:
                return
            # Another process may have set another lifetime, and the store must not promise more than there is.
            self._store.set_idle_entry_ttl(self._name, duration(self._pool.idle_timeout))
            self._store.put_idle(self._name, sandbox_id)
            with self._mutex:
                self._warming.pop(sandbox_id, None)
                self.pace.succeeded()
        self.call_next_waiter()

    def _failed(self, error: Exception) -> None:
        if not self._abandoned:
            log.warning("A warm-up of pool %r failed: %s", self._name, _describe(error))
            with self._mutex:
                self.pace.failed(_describe(error), monotonic())
            with suppress(SandboxException):
                self._note("store", _describe(error)[:1000], 120_000)

    def _note(self, step: str, *arguments: str | int) -> list[Any]:
        """The leader's word to the others on why warm-ups fail. Only the SDK's own stores carry it."""
        if isinstance(self._store, StepStoreSync):
            return self._store._step(self._name, step, "warmupError", *arguments)
        return []

    def _abandon_warmups(self) -> None:
        with self._committing, self._mutex:
            self._abandoned, warming, self._warming = True, self._warming, {}
            self._doomed.update(warming)
        self._work_for_janitor.set()
        for worker in warming.values():
            worker.cancel()

    def _clean(self) -> None:
        """Kill the doomed. Those that a server in trouble leaves alive are tried again, less and less often."""
        pause = _TICK
        while self._work_for_janitor.wait(pause if self._doomed else None) or self._doomed:
            self._work_for_janitor.clear()
            if self.state is PoolLifecycleState.STOPPED:
                return
            with self._mutex:
                doomed = set(self._doomed)
            gone = self._stock.kill(doomed)
            with self._mutex:
                self._doomed -= gone
            pause = _TICK if gone == doomed else min(pause * 2, _LONGEST_KILL_PAUSE)

    def _close(self, destroyed: bool) -> None:
        self.state = PoolLifecycleState.STOPPED
        self.call_next_waiter()
        self._abandon_warmups()
        try:
            if self._members is not None:
                self._members.discard(self)
                while not (self._members or destroyed) and self._shrink():
                    pass
            self._store.release_primary_lock(self._name, self.owner)
        except Exception as e:
            log.warning("Pool %r keeps its lock until that expires: %s", self._name, e)
        self._janitor.wait()
        with self._mutex:
            self._swept = True
        self._stock.kill(self._doomed)
        self._manager.close()


def _while(condition: Callable[[], object], timeout: float) -> None:
    deadline = monotonic() + timeout
    while condition() and monotonic() < deadline:
        sleep(0.01)


def _describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
