"""The blocking twin of `aio.py`."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from time import monotonic, sleep

__all__ = ["ASYNC", "closing", "eventually", "sleep", "together"]

ASYNC = False


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


def eventually(condition, timeout=20):
    deadline = monotonic() + timeout
    while not (value := condition()):
        assert monotonic() < deadline, "the condition never held"
        sleep(0.02)
    return value
