"""Concurrency primitives on threads. `aio.py` is their twin, and describes each."""

import atexit
import os
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from contextvars import copy_context
from functools import partial
from inspect import iscoroutine
from queue import Empty, SimpleQueue
from threading import Event, Lock, Semaphore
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


def _job(work: Callable[[], T], outcome: Future[T]) -> Callable[[], None]:
    def run() -> None:
        try:
            if outcome.set_running_or_notify_cancel():
                outcome.set_result(work())
        except BaseException as e:
            outcome.set_exception(e)

    return partial(copy_context().run, run)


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


class Worker(Generic[T]):
    def __init__(self, work: Callable[[], T], *, finish: bool = False) -> None:
        self._outcome: Future[T] = Future()
        threading.Thread(target=_job(work, self._outcome), daemon=not finish).start()

    def wait(self, timeout: float | None = None) -> bool:
        with suppress(TimeoutError):  # Ctrl-C in Thread.join would make the program's end skip the thread
            self._outcome.exception(timeout)
        return self._outcome.done()

    def result(self) -> T:
        return self._outcome.result()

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
    outcome: Future[T] = Future()
    job = _job(lambda: acquire(abandoned), outcome)
    try:
        try:
            _spare.pop().put(job)
        except IndexError:
            threading.Thread(target=_serve, args=(job,), daemon=True).start()
        outcome.exception()
    except BaseException:
        abandoned.set()
        if not outcome.cancel():
            Worker(lambda: discard(outcome.result()), finish=True).wait(GRACE)
        raise
    return outcome.result()
