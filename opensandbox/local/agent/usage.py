"""What the sandbox consumes, and the memory watchdog for machines that offer no cgroup."""

import os
import signal
import time
from contextlib import suppress

PAGE = os.sysconf("SC_PAGE_SIZE")
TICKS = os.sysconf("SC_CLK_TCK")


class OomScore:
    """Makes the kernel kill programs, and neither the agent nor the host's processes, when memory runs out."""

    def __init__(self) -> None:
        # Opened before the agent gives up its privileges. Neither it nor a child could open the file afterwards.
        self._fd = os.open("/proc/self/oom_score_adj", os.O_RDWR)
        self._own = os.read(self._fd, 16)

    def fork(self) -> int:
        os.write(self._fd, b"1000")
        pid = -1
        try:
            return (pid := os.fork())
        finally:
            if pid:
                os.write(self._fd, self._own)


def _each(name: str) -> dict[int, bytes]:
    found = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError), open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
            found[int(pid)] = file.read(4096)
    return found


def _stored() -> int:
    disk = os.statvfs("/")
    return (disk.f_blocks - disk.f_bfree) * disk.f_frsize


def _resident() -> dict[int, int]:
    return {pid: int(text.split()[1]) * PAGE for pid, text in _each("statm").items() if text and pid != 1}


def _proportional() -> dict[int, int]:
    """Slower than `_resident`, but counts a page that forked processes share only once."""
    rollups = _each("smaps_rollup").items()
    return _resident() | {pid: int(text.split(b"Pss:")[1].split()[0]) << 10 for pid, text in rollups if b"Pss:" in text}


def enforce(limit: int) -> None:
    """Kill the largest processes until the rest fits, as the kernel does in a cgroup."""
    room = limit - _stored()
    if sum(_resident().values()) > room:
        sizes = sorted((size, pid) for pid, size in _proportional().items() if pid != 1)
        while sizes and sum(size for size, _ in sizes) > room:
            with suppress(ProcessLookupError):
                os.kill(sizes.pop()[1], signal.SIGKILL)


def _cpu_seconds() -> float:
    return sum(sum(map(int, text.rpartition(b")")[2].split()[11:15])) for text in _each("stat").values()) / TICKS


def metrics(interval: float) -> tuple[float, int]:
    """The cores in use over the next `interval` seconds, and the bytes of memory."""
    before = _cpu_seconds()
    time.sleep(interval)
    return max(_cpu_seconds() - before, 0) / interval, _stored() + sum(_proportional().values())
