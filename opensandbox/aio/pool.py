"""Warm pools."""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext, suppress
from itertools import count
from time import monotonic
from typing import Self

from opensandbox._core.arguments import Duration, seconds, whole
from opensandbox._core.pool_pace import Pace
from opensandbox._core.pool_types import (
    AcquirePolicy,
    IdleEntry,
    PoolLifecycleState,
    PoolSnapshot,
    PoolState,
    duration,
)
from opensandbox._native.aio import Event, Lock, guarded, resolve, shielded
from opensandbox.exceptions import (
    InvalidArgumentException,
    PoolAcquireFailedException,
    PoolEmptyException,
    PoolNotRunningException,
    PoolStateStoreContentionException,
    PoolStateStoreUnavailableException,
    SandboxAuthException,
)

from . import pool_warmup
from .pool_config import PoolSettings
from .pool_run import PoolRun
from .pool_stock import KILLS_AT_ONCE, PoolStock
from .sandbox import Sandbox

_CREATING = (AcquirePolicy.DIRECT_CREATE, AcquirePolicy.RETRY_NEXT_IDLE_THEN_CREATE)
_RETRYING = (AcquirePolicy.RETRY_NEXT_IDLE, AcquirePolicy.RETRY_NEXT_IDLE_THEN_CREATE)
_STORE_FAILURES = (PoolStateStoreUnavailableException, PoolStateStoreContentionException)
_LOOK_AGAIN = 0.05
"""How often the first in the queue looks for a sandbox that another process has added."""
_tickets: Iterator[int] = count()


class SandboxPoolAsync(PoolSettings):
    """Keeps `max_idle` sandboxes ready. Each is handed out once, and is then the caller's to kill.

    As a context manager it starts, and shuts down gracefully.
    """

    def __post_init__(self) -> None:
        super().__post_init__()
        self._stock = PoolStock(self.pool_name, self.state_store, self.connection_config, self.sandbox_manager_factory)
        self._starting, self._resting_state = Lock(), PoolLifecycleState.NOT_STARTED
        self._last_run: PoolRun | None = None

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.pool_name!r} {self._state.value}>"

    @property
    def _run(self) -> PoolRun | None:
        """A forked child has none of its parent's background work."""
        return self._last_run if self._last_run and self._last_run.pid == os.getpid() else None

    @property
    def _state(self) -> PoolLifecycleState:
        return self._run.state if self._run else self._resting_state

    async def start(self) -> None:
        """Set the shared size to `max_idle`, and start filling in the background. A running pool is left as it is."""
        async with self._starting:
            if self._state is PoolLifecycleState.RUNNING:
                return
            if self._run:
                await self._run.stop(seconds(self.drain_timeout, "drain_timeout"))
            self._last_run, self._resting_state = None, PoolLifecycleState.STARTING
            try:
                await self._stock.fence()
                await self.state_store.set_idle_entry_ttl(self.pool_name, duration(self.idle_timeout))
                await self.state_store.set_max_idle(self.pool_name, self.max_idle)
                manager = await resolve(self.sandbox_manager_factory(self.connection_config))
                self._last_run = PoolRun(self, self._stock, manager)
            finally:
                self._resting_state = PoolLifecycleState.STOPPED

    async def shutdown(self, graceful: bool = True) -> None:
        """Stop. If `graceful`, warm-ups and calls of `acquire` get `drain_timeout` to finish; later ones are killed.

        Idle sandboxes are killed if the store is in memory and no other pool uses it. Acquired ones live on.
        """
        async with self._starting:
            run, self._resting_state = self._run, PoolLifecycleState.STOPPED
        if run:
            await run.stop(seconds(self.drain_timeout, "drain_timeout") if graceful else 0)

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.shutdown()

    async def acquire(
        self,
        sandbox_timeout: Duration | None = None,
        policy: AcquirePolicy = AcquirePolicy.DIRECT_CREATE,
        *,
        wait_timeout: Duration | None = None,
    ) -> Sandbox:
        """Take a sandbox, which the caller must kill. If this raises or is interrupted, the pool kills it.

        Args:
            sandbox_timeout: Its lifetime from now. Without it, it has what is left of `idle_timeout`.
            policy: What to do when there is no usable idle sandbox.
            wait_timeout: How long `AcquirePolicy.WAIT` queues; by default `acquire_ready_timeout`.
        """
        policy = AcquirePolicy(policy)
        lifetime = None if sandbox_timeout is None else duration(sandbox_timeout, "sandbox_timeout", positive=True)
        if wait_timeout is not None and policy is not AcquirePolicy.WAIT:
            raise InvalidArgumentException("wait_timeout goes with policy=AcquirePolicy.WAIT")
        patience = seconds(self.acquire_ready_timeout if wait_timeout is None else wait_timeout, "wait_timeout")
        # A policy that can create is no less available than `Sandbox.create`: it does without the store.
        lenient: AbstractContextManager[None] = suppress(*_STORE_FAILURES) if policy in _CREATING else nullcontext()
        if not (run := self._run):
            raise await self._refusal()
        sandbox, ticket = None, next(_tickets)
        try:
            run.callers.add(ticket)
            with lenient:
                sandbox = await self._take_usable(run, policy, ticket, monotonic() + patience)
            if sandbox is None:
                first_lifetime = pool_warmup.probation(self) if lifetime else self.idle_timeout
                sandbox = await pool_warmup.create(self, run.owner, first_lifetime, direct=True)
                await pool_warmup.prepare_for_caller(self, sandbox)
            if lifetime:
                await sandbox.renew(lifetime)
            with lenient:
                await self._stock.fence()
            if run.state is PoolLifecycleState.STOPPED:
                raise await self._refusal()
            return sandbox
        except BaseException:
            if sandbox is not None:
                await run.discard(sandbox.id)
                await shielded(sandbox.close)
            raise
        finally:
            run.callers.discard(ticket)

    @asynccontextmanager
    async def lease(
        self,
        sandbox_timeout: Duration | None = None,
        policy: AcquirePolicy = AcquirePolicy.DIRECT_CREATE,
        *,
        wait_timeout: Duration | None = None,
    ) -> AsyncIterator[Sandbox]:
        """`acquire` as a context manager that kills the sandbox on exit."""
        sandbox = await self.acquire(sandbox_timeout, policy, wait_timeout=wait_timeout)
        sandbox._kill_on_exit = True
        async with sandbox:
            yield sandbox

    async def resize(self, max_idle: int) -> None:
        """Set the size for all who share the store. The leader then creates or kills to match."""
        await self._stock.fence()
        await self.state_store.set_max_idle(self.pool_name, whole(max_idle, "max_idle", 0))
        vars(self)["max_idle"] = max_idle
        if self._run:
            self._run.wake.set()

    async def release_all_idle(self) -> int:
        """Kill the idle sandboxes, and say how many there were. A running pool refills, unless its size is 0."""
        return await self.release_all_idle_parallel()

    async def release_all_idle_parallel(self, max_workers: int = KILLS_AT_ONCE) -> int:
        """`release_all_idle`, with at most `max_workers` kills at once."""
        whole(max_workers, "max_workers", 1)
        taken: set[str] = set()

        async def release() -> int:
            try:
                while sandbox_id := await self.state_store.try_take_idle(self.pool_name):
                    taken.add(sandbox_id)
            finally:
                alive = taken - await self._stock.kill(taken, max_workers)
                if self._run:
                    await self._run.discard(*alive)
            return len(taken)

        return await shielded(release)

    async def snapshot(self) -> PoolSnapshot:
        """The pool's state and counts."""
        idle = (await self.state_store.snapshot_counters(self.pool_name)).idle_count
        size = await self.state_store.get_max_idle(self.pool_name)
        run, state = self._run, self._state
        pace = run.pace if run else Pace(1, 1)
        health = PoolState.DEGRADED if pace.degraded else PoolState.HEALTHY
        states = {PoolLifecycleState.RUNNING: health, PoolLifecycleState.DRAINING: PoolState.DRAINING}
        return PoolSnapshot(
            state=states.get(state, PoolState.STOPPED),
            lifecycle_state=state,
            idle_count=idle,
            max_idle=self.max_idle if size is None else size,
            failure_count=pace.failures,
            backoff_active=monotonic() < pace.resumes_at,
            last_error=run.last_error if run else None,
            in_flight_operations=run.in_flight if run else 0,
        )

    async def snapshot_idle_entries(self) -> list[IdleEntry]:
        """The idle sandboxes, oldest first."""
        return await self.state_store.snapshot_idle_entries(self.pool_name)

    async def _refusal(self) -> PoolNotRunningException:
        with suppress(*_STORE_FAILURES):
            await self._stock.fence()
        forked = self._last_run and not self._run
        error = PoolNotRunningException(f"Pool {self.pool_name!r} is {self._state.value}")
        return error.but(hint="A forked process must call start() itself." if forked else "Call start() first.")

    async def _take_usable(self, run: PoolRun, policy: AcquirePolicy, ticket: int, deadline: float) -> Sandbox | None:
        """An idle sandbox that has passed its check, or None if the policy is to create one."""
        waits, failure = policy is AcquirePolicy.WAIT, None
        for tries in count(1):
            if not (sandbox_id := await (self._queue(run, ticket, deadline) if waits else self._take(run))):
                break
            try:
                return await self.sandbox_factory.connect(
                    sandbox_id,
                    connection_config=self.connection_config,
                    health_check=self.acquire_health_check,
                    connect_timeout=self.acquire_ready_timeout,
                    health_check_polling_interval=self.acquire_health_check_polling_interval,
                    skip_health_check=self.acquire_skip_health_check,
                )
            except BaseException as e:
                await run.discard(sandbox_id)
                if isinstance(e, SandboxAuthException) or not isinstance(e, Exception):
                    raise
                failure = e
            if monotonic() >= deadline if waits else tries >= (self.max_acquire_retries if policy in _RETRYING else 1):
                break
        await self._stock.fence()
        if policy in _CREATING:
            return None
        why = f". Warm-up is failing: {run.last_error}" if run.last_error else "" if run.max_idle else ". Its size is 0"
        if failure:
            message = f"Pool {self.pool_name!r} had no usable idle sandbox. The last one failed with: {failure}{why}"
            raise PoolAcquireFailedException(message, failure)
        raise PoolEmptyException(f"Pool {self.pool_name!r} had no idle sandbox{' in time' if waits else ''}{why}")

    async def _take(self, run: PoolRun) -> str | None:
        async def put_down(sandbox_id: str | None) -> None:
            await run.discard(*filter(None, [sandbox_id]))

        if run.state is not PoolLifecycleState.RUNNING:
            raise await self._refusal()
        sandbox_id = await guarded(lambda _: self._stock.take(run.margin, run.discard), put_down)
        if run.leads and not sandbox_id:
            run.wake.set()
        return sandbox_id

    async def _queue(self, run: PoolRun, ticket: int, deadline: float) -> str | None:
        """Only the caller with the lowest ticket looks in the store; the others do so once, when their time is up."""
        called = run.waiters[ticket] = Event()
        try:
            while True:
                called.clear()
                left, first = deadline - monotonic(), ticket == min(run.waiters.copy())
                if (first or left <= 0) and ((sandbox_id := await self._take(run)) or left <= 0):
                    return sandbox_id
                await called.wait(min(left, _LOOK_AGAIN) if first else left)
        finally:
            del run.waiters[ticket]
            run.call_next_waiter()
