"""Concurrency primitives on threads. `aio.py` is their twin, and describes each."""

import atexit
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing, suppress
from contextvars import copy_context
from inspect import iscoroutine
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


class Worker(Generic[T]):
    def __init__(self, work: Callable[[], T], *, finish: bool = False) -> None:
        self._outcome: Future[T] = Future()
        self._ended = Event()  # Ctrl-C in Thread.join would make the program's end skip the thread
        threading.Thread(target=copy_context().run, args=(self._run, work), daemon=not finish).start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._outcome.set_result(work())
        except BaseException as e:
            self._outcome.set_exception(e)
        self._ended.set()

    def wait(self, timeout: float | None = None) -> bool:
        return self._ended.wait(timeout)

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
    abandoned, judged, acquired = Event(), Event(), Event()
    main = threading.main_thread()
    if threading.current_thread() is not main or not main.is_alive():
        return acquire(abandoned)  # signals reach only the main thread, and no thread can start during exit
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(acquire(abandoned))
        except BaseException as e:
            outcome.set_exception(e)
        acquired.set()
        judged.wait()
        if abandoned.is_set():
            discard(outcome.result())

    worker = None
    try:
        worker = Worker(run, finish=True)
        acquired.wait()
    except BaseException:
        abandoned.set()
        raise
    finally:
        judged.set()
        if worker and abandoned.is_set():
            worker.wait(GRACE)
    return outcome.result()
