"""Concurrency primitives on asyncio. `sync.py` is their twin."""

import asyncio
from asyncio import Lock, Semaphore, sleep, to_thread
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import aclosing, suppress
from inspect import isawaitable
from typing import Any, Generic, TypeAlias, TypeVar

from . import GRACE

__all__ = [
    "Event",
    "Lock",
    "MaybeResult",
    "Result",
    "Semaphore",
    "Worker",
    "aclosing",
    "at_exit",
    "guarded",
    "resolve",
    "shielded",
    "sleep",
    "to_thread",
    "within",
]

T = TypeVar("T")
Result: TypeAlias = Coroutine[Any, Any, T]
"""What calling a function of this flavour gives."""
MaybeResult: TypeAlias = Awaitable[T] | T
"""What a caller's callback gives: it may be plain or async."""


async def resolve(value: MaybeResult[T]) -> T:
    """The outcome of a caller's callback."""
    return await value if isawaitable(value) else value


async def within(seconds: float, work: Callable[[], MaybeResult[T]]) -> T:
    """Run a caller's callback; raise TimeoutError when it takes longer. The blocking twin cannot cut it short."""
    async with asyncio.timeout(seconds):
        return await resolve(work())


class Event(asyncio.Event):
    async def wait(self, timeout: float | None = None) -> bool:  # type: ignore[override]
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout):
                await super().wait()
        return self.is_set()


class _FinishingTask(asyncio.Task[T]):
    def cancel(self, msg: Any = None) -> bool:
        # asyncio.run cancels the tasks that are left while its loop stands still, and then waits for them.
        return self.get_loop().is_running() and super().cancel(msg)


_running: set[asyncio.Task[Any]] = set()


def _forget(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled():
        task.exception()


class Worker(Generic[T]):
    """Runs `work` in the background. With `finish`, the end of the program waits for it."""

    def __init__(self, work: Callable[[], Result[T]], *, finish: bool = False) -> None:
        self._task = _FinishingTask(work()) if finish else asyncio.create_task(work())
        _running.add(self._task)
        self._task.add_done_callback(_forget)

    async def wait(self, timeout: float | None = None) -> bool:
        """Whether the work has ended, after waiting for that."""
        if not self._task.done():
            await asyncio.wait([self._task], timeout=timeout)
        return self._task.done()

    def result(self) -> T:
        """What the ended work returned or raised."""
        return self._task.result()

    def cancel(self) -> None:
        """Interrupt the work. The blocking twin cannot."""
        self._task.cancel()


def at_exit(work: Callable[[], Result[None]]) -> Callable[[], None]:
    """The blocking twin runs `work` at the program's end, unless the result is called. Tasks are cancelled instead."""
    return lambda: None


async def shielded(work: Callable[[], Result[T]]) -> T:
    """Run a repeatable clean-up to its end. A cancellation that arrives meanwhile is raised afterwards."""
    cancelled = None
    worker = Worker(work, finish=True)
    while not worker._task.done() or worker._task.cancelled():
        if worker._task.cancelled():
            worker = Worker(work, finish=True)
        try:
            await worker.wait()
        except asyncio.CancelledError as e:
            cancelled = e
    if cancelled:
        raise cancelled
    return worker.result()


async def guarded(acquire: Callable[[Event], Result[T]], discard: Callable[[T], Result[object]]) -> T:
    """Make something remote without ever losing it.

    Interrupting the caller does not interrupt `acquire`: its event is set, and what it still makes is discarded.
    """
    abandoned = Event()

    async def run() -> T:
        made = await acquire(abandoned)
        if abandoned.is_set():
            await shielded(lambda: discard(made))
        return made

    worker = Worker(run, finish=True)
    try:
        await worker.wait()
    except asyncio.CancelledError:
        abandoned.set()
        if not worker._task.done():
            await worker.wait(GRACE)
        elif not worker._task.cancelled():
            with suppress(Exception):
                await shielded(lambda: discard(worker.result()))
        raise
    return worker.result()
