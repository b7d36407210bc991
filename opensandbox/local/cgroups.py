"""Memory, process and CPU limits through cgroups, on machines that let this process make them."""

import os
import re
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from .spec import Limits

ROOT = Path("/sys/fs/cgroup")
CONTROLLERS = {"memory", "pids", "cpu"}
AGENT_THREADS = 512  # Room for the agent, so that it still answers when programs have used up their own limit.
PERIOD = 100_000


@cache
def _parents() -> dict[Path, set[str]]:
    """The directories to make groups in, each with its controllers."""
    found = {}
    for line in Path("/proc/self/cgroup").read_text().splitlines():
        _, names, path = line.split(":", 2)
        directory, controllers = ROOT / names / path.lstrip("/"), set(names.split(","))
        if not names:
            # In version 2 a group that holds processes cannot have limited children, so ours go beside it.
            directory = directory if path == "/" else directory.parent
            with suppress(OSError):
                controllers = set((directory / "cgroup.subtree_control").read_text().split())
        if controllers & CONTROLLERS and os.access(directory, os.W_OK):
            found[directory] = controllers & CONTROLLERS
    return found


def _prefix() -> str:
    return f"opensandbox-{os.stat('/proc/self/ns/pid').st_ino}-"


def _values(controller: str, limits: Limits, unified: bool) -> dict[str, object]:
    """The file that sets the limit, then optional ones."""
    quota = max(int(limits.cpu * PERIOD), 1000)
    if controller == "pids":
        return {"pids.max": limits.pids + AGENT_THREADS}
    if controller == "cpu":
        return {"cpu.max": f"{quota} {PERIOD}"} if unified else {"cpu.cfs_quota_us": quota}
    if unified:
        return {"memory.max": limits.memory, "memory.swap.max": 0}
    return {"memory.limit_in_bytes": limits.memory, "memory.memsw.limit_in_bytes": limits.memory}


def confine(name: str, pid: int, limits: Limits) -> set[str]:
    """Put a process in new groups, and return the controllers whose limits hold."""
    held = set()
    for parent, controllers in _parents().items():
        group = parent / f"{_prefix()}{os.getpid()}-{name}"
        with suppress(OSError):
            group.mkdir()
            (group / "cgroup.procs").write_text(str(pid))
            for controller in controllers:
                with suppress(OSError):
                    for file, value in _values(controller, limits, (group / "cgroup.controllers").exists()).items():
                        (group / file).write_text(str(value))
                        held.add(controller)
    return held


def release(name: str) -> None:
    for parent in _parents():
        _remove(parent / f"{_prefix()}{os.getpid()}-{name}")


def sweep() -> None:
    """Remove the groups of runtimes that crashed. Nothing else of a sandbox can outlive its runtime."""
    for parent in _parents():
        for group in parent.glob(f"{_prefix()}*"):
            if (match := re.match(r"(\d+)-", group.name.removeprefix(_prefix()))) and not started_at(int(match[1])):
                _remove(group)


def started_at(pid: int) -> bytes | None:
    """What tells a live process from a later one with the same id; None once it has ended."""
    with suppress(OSError, IndexError):
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return None if fields[0] in b"ZX" else fields[19]
    return None


def _remove(group: Path) -> None:
    for _ in range(100):  # A group stays busy for a moment after its last process.
        try:
            return group.rmdir()
        except (FileNotFoundError, PermissionError):
            return None
        except OSError:
            time.sleep(0.01)
    return None
