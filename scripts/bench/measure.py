"""What a row is, and how it is measured."""

import asyncio
import gc
import inspect
import os
import re
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from time import perf_counter, process_time, sleep
from typing import Any, TypeVar

from opensandbox import Sandbox
from opensandbox.config import ConnectionConfig

T = TypeVar("T")
ASYNC = inspect.iscoroutinefunction(Sandbox.create)
OURS = hasattr(Sandbox, "exec")
KIB, MIB = 1024, 1024**2


@dataclass
class Bench:
    """What a row works with. The folders are filled by `__main__.plant`."""

    local: str
    remote: str
    image: str
    tag: str
    sandbox_ids: dict[str, str]
    """By how long their execd holds a finished command's stream open."""
    scripted: bool
    proxy: bool
    protocol: str
    seconds: float
    lines: int
    size: int
    files: int
    result: dict[str, Any] = field(default_factory=dict)
    box: Sandbox = field(init=False)

    def __post_init__(self) -> None:
        room: dict[str, Any] = {"max_output_bytes": 1024 * MIB} if OURS else {}
        self.config = ConnectionConfig(use_server_proxy=self.proxy, protocol=self.protocol, **room)

    async def connect(self, hold: str = "0ms") -> Sandbox:
        return await Sandbox.connect(self.sandbox_ids[hold], connection_config=self.config)

    async def create(self, **metadata: str) -> Sandbox:
        options: dict[str, Any] = {"metadata": {"bench": self.tag, **metadata}, "connection_config": self.config}
        return await Sandbox.create(self.image, env={"EXECD_API_GRACE_SHUTDOWN": "0ms"}, **options)

    async def time(
        self,
        work: Callable[[], Awaitable[T]],
        is_right: Callable[[T], object] | None = None,
        after: Callable[[T], Awaitable[object]] | None = None,
        calls: int = 1,
        repeats: int = 1,
    ) -> None:
        """Time `work`, which makes so many `calls`, at least `repeats` times. Its check and `after` are not timed.

        The first run is not timed either: it is watched for stalls of the event loop, which costs CPU.
        """
        gc.collect()
        Path("/proc/self/clear_refs").write_text("5")  # the peak starts anew
        before, until = memory("VmRSS"), inf
        walls: list[float] = []
        cpus: list[float] = []
        while len(walls) <= repeats or perf_counter() < until:
            wall, cpu = perf_counter(), process_time()
            value = await (self._watched(work) if ASYNC and not walls else work())
            cpus.append(process_time() - cpu)
            walls.append(perf_counter() - wall)
            if is_right and not is_right(value):
                raise AssertionError(f"wrong result: {value!r:.200}")
            if after:
                await after(value)
            del value
            until = min(until, perf_counter() + self.seconds)
        share, peak = (len(walls) - 1) * calls, memory("VmHWM")
        self.result |= {"wall": sum(walls[1:]) / share, "cpu": sum(cpus[1:]) / share}
        self.result |= {"peak": peak, "added": peak - before}

    async def _watched(self, work: Callable[[], Awaitable[T]]) -> T:
        loop, last, longest = asyncio.get_running_loop(), perf_counter(), 0.0

        timer: asyncio.Handle

        def tick() -> None:
            nonlocal last, longest, timer
            longest, last = max(longest, perf_counter() - last), perf_counter()
            timer = loop.call_later(0.001, tick)

        timer = loop.call_soon(tick)
        value = await work()
        timer.cancel()
        self.result["stall"] = max(longest, perf_counter() - last)
        return value


def memory(name: str) -> int:
    """A figure of this process, in bytes."""
    return int(re.findall(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * KIB


async def together(work: Callable[[Any], Awaitable[T]], items: Sequence[Any], at_once: int) -> list[T]:
    """Work through items with so many tasks, or threads. The results are in no order."""
    pending = iter(items)

    async def take(_: int) -> list[T]:
        return [await work(item) for item in pending]

    parts: Any
    if ASYNC:
        parts = await asyncio.gather(*map(take, range(at_once)))
    else:
        with ThreadPoolExecutor(at_once) as threads:
            parts = list(threads.map(take, range(at_once)))
    return [result for part in parts for result in part]


async def pause(seconds: float) -> None:
    wait: Any = asyncio.sleep if ASYNC else sleep
    await wait(seconds)


Case = Callable[[Bench], Awaitable[None]]
ROWS: dict[str, tuple[Case, str]] = {}
"""Each row's work, and what it needs: "ours" (the official SDK has no such call) or "scripted", or both."""


def row(name: str, needs: str = "") -> Callable[[Case], Case]:
    return lambda case: ROWS.setdefault(name, (case, needs))[0]


def size_of(folder: str) -> int:
    return sum(entry.stat().st_size for entry in os.scandir(folder))
