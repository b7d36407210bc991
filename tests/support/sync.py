"""The blocking twin of `aio.py`."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import active_count as tasks
from time import monotonic, sleep

__all__ = ["ASYNC", "closing", "eventually", "interrupted_after", "resolve", "run", "sleep", "tasks", "together"]

ASYNC = False


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]


def resolve(value):
    return value


def eventually(condition, timeout=20):
    deadline = monotonic() + timeout
    while not (value := condition()):
        assert monotonic() < deadline, "the condition never held"
        sleep(0.02)
    return value


def interrupted_after(seconds, call):
    """Ctrl-C comes at the first moment after that time at which the program is waiting, as it nearly always is."""

    def ctrl_c(_, frame):
        if frame.f_code.co_name in ("readinto", "select", "wait", "pause") and frame.f_locals.get("timeout") != 0:
            raise KeyboardInterrupt
        signal.setitimer(signal.ITIMER_REAL, 0.0003)

    signal.signal(signal.SIGALRM, ctrl_c)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        signal.signal(signal.SIGALRM, lambda *_: None)
    return False


def run(main):
    main()
