"""Assemble the sandbox's root from the stage, move into it, and give up the privileges that this took."""

import os
import signal
import stat
from contextlib import suppress
from typing import Any

from . import kernel_calls as kernel
from .wire import CHUNK, STATE

STAGE = "/.stage"
DEVICES = ["null", "zero", "full", "random", "urandom", "tty", "pts"]
DEVICE_LINKS = {"ptmx": "pts/ptmx", "fd": "/proc/self/fd", "stdin": "fd/0", "stdout": "fd/1", "stderr": "fd/2"}
DIRECTORIES = {"/tmp": 0o1777, "/var/tmp": 0o1777, "/dev/shm": 0o1777, "/root": 0o700}
DIRECTORIES |= dict.fromkeys(["/etc", "/home", "/mnt", "/opt", "/srv", "/var/log", "/workspace", STATE], 0o755)

MOUNTS = {"/proc"}
"""The paths that are not the sandbox's own files."""


def enter(
    *,
    disk: int,
    ids: tuple[int, int] | None,
    own_network: bool,
    binds: dict[str, str],
    copies: dict[str, str],
    links: dict[str, str],
    texts: dict[str, str],
    volumes: list[dict[str, Any]],
) -> None:
    """Each mapping is keyed by a path in the sandbox. Under root, `ids` is the first host id and their number."""
    os.umask(0o022)
    os.mkdir("/new")
    kernel.call(
        "mount", "sandbox", "/new", "tmpfs", kernel.NOSUID_NODEV, f"mode=755,size={disk},nr_inodes={disk >> 12}"
    )
    os.mkdir("/new" + STAGE)
    kernel.call("pivot_root", "/new", "/new" + STAGE)
    os.chdir("/")
    os.mkdir("/proc")
    kernel.call("mount", "proc", "/proc", "proc", kernel.NOSUID_NODEV, None)

    for target, source in copies.items():
        _copy(STAGE + source, target)
    for target, mode in DIRECTORIES.items():
        if not os.path.lexists(target):
            os.makedirs(target)
            os.chmod(target, mode)
    for target, source in (links | {f"/dev/{name}": source for name, source in DEVICE_LINKS.items()}).items():
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.symlink(source, target)
    for target, text in texts.items():
        with suppress(FileNotFoundError):
            os.unlink(target)  # It may be a link to a file that only a booted system has.
        _write(target, text)
        os.chmod(target, 0o755 if text.startswith("#!") else 0o644)
    binds |= {f"/dev/{name}": f"/dev/{name}" for name in DEVICES}
    for target, source in binds.items():
        _mount_point(target, os.path.isdir(STAGE + source))
    users = _user_namespace(*ids) if ids else None
    if ids:
        _shift_owners("/", *ids)
    for target, source in binds.items():
        _bind(STAGE + source, target)
    for volume in volumes:
        _mount_volume(users, ids[0] if ids else 0, **volume)
    kernel.call("umount2", STAGE, kernel.DETACH)
    os.rmdir(STAGE)

    if own_network:
        with suppress(OSError):
            _write("/proc/sys/net/ipv4/ip_unprivileged_port_start", "0")
    if users is not None:
        os.setgroups([])
        kernel.call("setns", users, kernel.NEW_USER_NAMESPACE)
        os.close(users)
        os.setresgid(0, 0, 0)
        os.setresuid(0, 0, 0)
    # In a user namespace of its own, a program could mount memory that no limit counts.
    _write("/proc/sys/user/max_user_namespaces", "0")
    kernel.deny_keyrings()
    kernel.drop_capabilities()
    kernel.call("prctl", kernel.SET_DUMPABLE, 0, 0, 0, 0)  # The sandbox cannot trace this process or open its files.
    kernel.call("prctl", kernel.SET_PARENT_DEATH_SIGNAL, signal.SIGKILL, 0, 0, 0)  # A change of user cleared it.


def _write(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)


def _copy(source: str, target: str) -> None:
    status = os.lstat(source)
    if stat.S_ISLNK(status.st_mode):
        os.symlink(os.readlink(source), target)
        return
    if stat.S_ISDIR(status.st_mode):
        os.mkdir(target)
        for name in os.listdir(source) if os.access(source, os.R_OK | os.X_OK) else []:
            _copy(f"{source}/{name}", f"{target}/{name}")
    elif stat.S_ISREG(status.st_mode) and os.access(source, os.R_OK):
        with open(source, "rb") as old, open(target, "xb") as new:
            while os.sendfile(new.fileno(), old.fileno(), None, CHUNK):
                pass
    else:
        return
    with suppress(OSError):  # An ordinary user has one id, which then owns everything.
        os.chown(target, status.st_uid, status.st_gid)
    os.chmod(target, stat.S_IMODE(status.st_mode))
    os.utime(target, ns=(status.st_atime_ns, status.st_mtime_ns))


def _shift_owners(path: str, first: int, count: int) -> None:
    status = os.lstat(path)
    os.lchown(path, *(first + (number if number < count else 0) for number in (status.st_uid, status.st_gid)))
    if stat.S_ISDIR(status.st_mode):
        for entry in os.scandir(path):
            if entry.path not in ("/proc", STAGE):
                _shift_owners(entry.path, first, count)


def _user_namespace(first: int, count: int) -> int:
    """Only a process outside a namespace can map a range of ids into it, so a child makes it."""
    if not (child := os.fork()):
        try:
            kernel.call("unshare", kernel.NEW_USER_NAMESPACE)
            os.kill(os.getpid(), signal.SIGSTOP)
        finally:
            os._exit(1)
    os.waitpid(child, os.WUNTRACED)
    for name in ("uid_map", "gid_map"):
        _write(f"/proc/{child}/{name}", f"0 {first} {count}")
    namespace = os.open(f"/proc/{child}/ns/user", os.O_RDONLY)
    os.kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    return namespace


def _mount_point(path: str, directory: bool) -> None:
    os.makedirs(path if directory else os.path.dirname(path), exist_ok=True)
    if not os.path.exists(path):
        os.mknod(path)
    MOUNTS.add(os.path.realpath(path))


def _bind(source: str, target: str) -> None:
    kernel.call("mount", source, target, None, kernel.BIND_RECURSIVE, None)  # Read-only if it is so on the stage.


def _act_as(owner: int) -> None:
    os.setresgid(-1, owner, -1)
    os.setresuid(-1, owner, -1)


def _mount_volume(users: int | None, owner: int, source: str, target: str, identity: list[int]) -> None:
    source = STAGE + source
    status = os.stat(source)
    if [status.st_dev, status.st_ino] != identity:
        raise OSError(f"the host path of the volume at {target} changed after it was checked")
    _act_as(owner)  # The way to the mount is the sandbox's own, and may lead through a volume that it can write.
    _mount_point(target, stat.S_ISDIR(status.st_mode))
    _act_as(0)
    if users is not None:
        with suppress(OSError):  # Where the file system cannot, the sandbox has the rights of "others" there.
            return kernel.bind_shifted(source, os.path.realpath(target), users)
    return _bind(source, target)
