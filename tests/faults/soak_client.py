"""The program that tests/test_soak.py runs: create-run-kill cycles, some of them interrupted. It prints its figures."""

import gc
import json
import random
import sys
import threading
from collections import Counter
from contextlib import suppress

import psutil

from opensandbox import Sandbox, SandboxManager
from opensandbox.config import ConnectionConfig
from opensandbox.exceptions import SandboxException, SandboxNotFoundException
from opensandbox.transport import RetryPolicy

from ..support.aio import ASYNC, eventually, interrupted_after, run, tasks, together

CONFIG = ConnectionConfig(
    request_timeout=5, create_timeout=5, retry_policy=RetryPolicy(initial_backoff=0.002, max_backoff=0.01)
)
dice, outcomes = random.Random(1), Counter()


async def cycle(token):
    box = await Sandbox.create("ubuntu", connection_config=CONFIG, ready_timeout=0.2)
    try:
        result = await box.commands.run(f"echo {token}")
        outcomes["right" if (result.text, result.exit_code) == (token, 0) else "wrong"] += 1
    finally:
        while True:  # a kill that fails says so, and its caller tries again
            with suppress(SandboxException):
                await box.destroy()
                break


async def work(numbers):
    for number in numbers:
        delay = dice.uniform(0.0005, 0.05 if ASYNC else 0.01) if dice.random() < 0.25 else 600
        try:
            if await interrupted_after(delay, lambda number=number: cycle(f"token-{number}")):
                outcomes["interrupted"] += 1
        except SandboxNotFoundException:
            outcomes["wrong"] += 1
        except SandboxException:
            outcomes["raised"] += 1


async def phase(numbers):
    """Run cycles, let the SDK's background work end, and count what is held."""
    async with SandboxManager(CONFIG):
        numbers = iter(numbers)
        await (together(*[lambda: work(numbers)] * 8) if ASYNC else work(numbers))
        await eventually(lambda: tasks() == 1, 60)
    await eventually(lambda: not psutil.Process().net_connections("tcp"))
    gc.collect()
    process = psutil.Process()
    held = {"descriptors": process.num_fds(), "threads": threading.active_count(), "objects": len(gc.get_objects())}
    return held | {"memory": process.memory_info().rss}


async def main(cycles):
    warm, end = await phase(range(cycles // 4)), await phase(range(cycles // 4, cycles))
    print(json.dumps({"outcomes": outcomes, "warm": warm, "end": end}))


if __name__ == "__main__":
    run(lambda: main(int(sys.argv[1])))
