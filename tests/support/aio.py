"""What behaviour tests need of asyncio. `sync.py` offers the same names to their blocking forms."""

import asyncio
from asyncio import sleep
from contextlib import aclosing
from time import monotonic

__all__ = ["ASYNC", "aclosing", "eventually", "interrupted_after", "resolve", "run", "sleep", "tasks", "together"]

ASYNC = True


async def together(*calls):
    """Run functions at the same time, and give their results."""
    return await asyncio.gather(*(call() for call in calls))


async def resolve(value):
    return await value if asyncio.iscoroutine(value) else value


async def eventually(condition, timeout=20):
    """Wait for a function, plain or async, to give something true."""
    deadline = monotonic() + timeout
    while True:
        if value := await resolve(condition()):
            return value
        assert monotonic() < deadline, "the condition never held"
        await sleep(0.02)


async def interrupted_after(seconds, call):
    """Run a function, interrupt it after a time, and say whether that happened."""
    task = asyncio.ensure_future(call())
    timer = asyncio.get_running_loop().call_later(seconds, task.cancel)
    await asyncio.wait([task])
    timer.cancel()
    if not task.cancelled():
        task.result()
    return task.cancelled()


def run(main):
    asyncio.run(main())


def tasks():
    return len(asyncio.all_tasks())
