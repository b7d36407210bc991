"""The bubblewrap command line, and whether this machine can run it.

Bubblewrap makes the namespaces and a read-only stage that holds this interpreter. The agent starts on that stage,
assembles the sandbox's root from it and then leaves it, which is why an image needs no Python of its own.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/libx32"]
PYTHON = os.path.realpath(getattr(sys, "_base_executable", sys.executable))


def python_paths() -> list[str]:
    """What this Python needs beside the system directories. Never its whole prefix, which may be a home directory."""
    libraries = [os.path.join(sys.base_prefix, name) for name in ("lib", sys.platlibdir)]
    paths = {PYTHON, *libraries, *map(os.path.realpath, libraries)}  # The linker may know them by either name.
    return sorted(path for path in paths if f"/{path.split('/')[1]}" not in SYSTEM_DIRECTORIES and os.path.exists(path))


def mapped_ids() -> int:
    """How many user ids this process can hand out: one, unless it is root."""
    ranges = Path("/proc/self/uid_map").read_text().split()
    return sum(map(int, ranges[2::3])) if os.geteuid() == 0 else 1


def command(host_network: bool) -> list[str]:
    """The start of every bubblewrap command line."""
    argv = [shutil.which("bwrap") or "bwrap", "--die-with-parent", "--new-session", "--as-pid-1", "--cap-add", "ALL"]
    argv += ["--unshare-pid", "--unshare-ipc", "--unshare-uts", "--unshare-cgroup-try", "--hostname", "sandbox"]
    if not host_network:
        argv.append("--unshare-net")
    if mapped_ids() == 1:  # Under root, bubblewrap would map root to root; the agent makes that namespace instead.
        argv += ["--unshare-user", "--uid", "0", "--gid", "0"]
    for path in SYSTEM_DIRECTORIES:
        argv += ["--symlink", os.readlink(path), path] if os.path.islink(path) else ["--ro-bind-try", path, path]
    for path in ["/etc", "/nix/store", *python_paths()]:
        argv += ["--ro-bind-try", path, path]
    return [*argv, "--proc", "/proc", "--dev", "/dev"]


def probe() -> str | None:
    """Try a container. Returns what stands in the way, if anything does."""
    elsewhere = "or set OPEN_SANDBOX_DOMAIN to an OpenSandbox server."
    if sys.platform != "linux":
        return f"The embedded runtime needs Linux. Use a Linux virtual machine or WSL 2, {elsewhere}"
    if not shutil.which("bwrap"):
        return f"The embedded runtime needs bubblewrap. Install it (sudo apt install bubblewrap), {elsewhere}"
    argv = [*command(host_network=False), "--unshare-user", "true"]
    trial = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, text=True, env={"PATH": os.defpath})
    return explain(trial.stderr) if trial.returncode else None


def explain(failure: str) -> str:
    """Add the likeliest remedy to the message of a container that could not be set up."""
    remedy = "Allow user namespaces and mounts; inside Docker that takes --privileged."
    for name, blocking, allowing in [
        ("kernel.apparmor_restrict_unprivileged_userns", "1", "0"),
        ("kernel.unprivileged_userns_clone", "0", "1"),
        ("user.max_user_namespaces", "0", "15000"),
    ]:
        setting = Path("/proc/sys", *name.split("."))
        if setting.exists() and setting.read_text().strip() == blocking:
            remedy = f"This machine restricts user namespaces. Allow them: sudo sysctl -w {name}={allowing}"
    return f"The embedded runtime cannot isolate a sandbox here ({failure.strip()}). {remedy}"
