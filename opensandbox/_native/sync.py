"""Concurrency primitives on threads. `aio.py` is their twin, and describes each."""

import atexit
import os
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from contextvars import copy_context
from functools import partial
from inspect import iscoroutine
from queue import Empty, SimpleQueue
from threading import Lock
from time import sleep
from typing import Annotated, Generic, ParamSpec, TypeAlias, TypeVar

from opensandbox.exceptions import InvalidArgumentException

from . import GRACE

__all__ = [
    "Event",
    "Lock",
    "MaybeResult",
    "Result",
    "Semaphore",
    "Worker",
    "at_exit",
    "closing",
    "guarded",
    "resolve",
    "shielded",
    "sleep",
    "to_thread",
    "within",
]

T = TypeVar("T")
P = ParamSpec("P")
Result: TypeAlias = Annotated[T, "blocking"]
MaybeResult: TypeAlias = Annotated[T, "blocking"]


def resolve(value: T) -> T:
    if iscoroutine(value):
        value.close()
        raise InvalidArgumentException("The blocking API cannot call an async function: pass a plain one")
    return value


def within(seconds: float, work: Callable[[], T]) -> T:
    return resolve(work())


def to_thread(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    return work(*args, **kwargs)


class Event:
    """On a queue, as is `Semaphore`: those of `threading` are written in Python, and Ctrl-C can leave them locked."""

    def __init__(self) -> None:
        self._is_set = False
        self._waiters: list[SimpleQueue[bool]] = []

    def is_set(self) -> bool:
        return self._is_set

    def set(self) -> None:
        self._is_set = True
        for waiter in self._waiters[:]:
            waiter.put(True)

    def clear(self) -> None:
        self._is_set = False

    def wait(self, timeout: float | None = None) -> bool:
        waiter: SimpleQueue[bool] = SimpleQueue()
        self._waiters.append(waiter)
        try:
            return self._is_set or waiter.get(timeout=timeout and max(timeout, 0))
        except Empty:
            return self._is_set
        finally:
            self._waiters.remove(waiter)


class Semaphore(SimpleQueue[None]):
    def __init__(self, slots: int) -> None:
        for _ in range(slots):
            self.put(None)

    __enter__ = SimpleQueue.get

    def __exit__(self, *failure: object) -> None:
        self.put(None)


class _Job(Generic[T]):
    """Work for another thread. It is done only if that thread is the first to `claim` it."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work, self._context, self._ended = work, copy_context(), Event()
        self.failure: BaseException | None = None
        self.claim = partial(Lock().acquire, blocking=False)

    def __call__(self) -> None:
        if self.claim():
            try:
                self._value = self._context.run(self._work)
            except BaseException as e:
                self.failure = e
            self._ended.set()

    def wait(self, timeout: float | None = None) -> bool:
        return self._ended.wait(timeout)  # Ctrl-C in Thread.join would make the program's end skip the thread

    def result(self) -> T:
        self.wait()
        if self.failure:
            raise self.failure
        return self._value


def _serve(job: Callable[[], None]) -> None:
    """Stay a moment for the next job: a new thread would cost more than the rest of a quick command."""
    inbox: SimpleQueue[Callable[[], None]] = SimpleQueue()
    while True:
        job()
        _spare.append(inbox)
        try:
            job = inbox.get(timeout=0.05)
        except Empty:
            with suppress(ValueError):
                return _spare.remove(inbox)
            job = inbox.get()  # it has just been taken


_spare: list[SimpleQueue[Callable[[], None]]] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_spare.clear)


class Worker(_Job[T]):
    def __init__(self, work: Callable[[], T], *, finish: bool = False) -> None:
        super().__init__(work)
        threading.Thread(target=self, daemon=not finish).start()

    def cancel(self) -> None:
        pass


def at_exit(work: Callable[[], None]) -> Callable[[], None]:
    atexit.register(work)
    return lambda: atexit.unregister(work)


def shielded(work: Callable[[], T]) -> T:
    try:
        return work()
    except (KeyboardInterrupt, SystemExit):  # the work starts again, and only a second Ctrl-C gives it up
        with suppress(Exception):
            work()
        raise


def guarded(acquire: Callable[[Event], T], discard: Callable[[T], object]) -> T:
    abandoned, main = Event(), threading.main_thread()
    if threading.current_thread() is not main or not main.is_alive():
        return acquire(abandoned)  # signals reach only the main thread, and no thread can start during exit
    job = _Job(lambda: acquire(abandoned))
    try:
        try:
            _spare.pop().put(job)
        except IndexError:
            threading.Thread(target=_serve, args=(job,), daemon=True).start()
        job.wait()
        if not job.failure:
            return job.result()  # in here, so that a late Ctrl-C still discards it
    except BaseException:
        abandoned.set()
        if not job.claim():
            Worker(lambda: discard(job.result()), finish=True).wait(GRACE)
        raise
    raise job.failure
