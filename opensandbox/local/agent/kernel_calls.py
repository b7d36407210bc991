"""The system calls that the os module lacks."""

import ctypes
import errno
import os
import struct
from contextlib import suppress

NEW_USER_NAMESPACE = 0x10000000
NOSUID_NODEV, BIND_RECURSIVE, DETACH = 0x6, 0x5000, 0x2
SET_PARENT_DEATH_SIGNAL, SET_DUMPABLE, SET_SECCOMP, DROP_BOUNDING_CAPABILITY = 1, 4, 22, 24
# chown, dac_override, fowner, fsetid, kill, setgid, setuid and net_bind_service: a subset of Docker's defaults.
KEPT_CAPABILITIES = sum(1 << bit for bit in (0, 1, 3, 4, 5, 6, 7, 10))

_libc = ctypes.CDLL(None, use_errno=True)


def call(name: str, *arguments: str | bytes | int | None) -> int:
    converted = [
        os.fsencode(a) if isinstance(a, str) else ctypes.c_long(a) if isinstance(a, int) else a for a in arguments
    ]
    result: int = getattr(_libc, name)(*converted)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{name}{arguments}: {os.strerror(ctypes.get_errno())}")
    return result


def bind_shifted(source: str, target: str, user_namespace: int) -> None:
    """Bind so that the files' owners are seen as that namespace's users. These call numbers hold on every CPU."""
    open_tree, move_mount, mount_setattr = 428, 429, 442
    here, clone_recursive, empty_path, from_fd, idmap = -100, 0x8001, 0x1000, 0x4, 0x100000
    tree = call("syscall", open_tree, here, source, clone_recursive)
    try:
        call("syscall", mount_setattr, tree, "", empty_path, struct.pack("4Q", idmap, 0, 0, user_namespace), 32)
        call("syscall", move_mount, tree, "", here, target, from_fd)
    finally:
        os.close(tree)


def deny_keyrings() -> None:
    """No namespace covers the kernel's keyrings, where the host's user may keep credentials."""
    known = {"x86_64": (0xC000003E, 248), "aarch64": (0xC00000B7, 217), "riscv64": (0xC00000F3, 217)}
    if not (numbers := known.get(os.uname().machine)):
        return
    architecture, add_key = numbers  # request_key and keyctl follow it.
    load, if_equal, if_at_least, answer = 0x20, 0x15, 0x35, 0x06
    program = [  # Each is an operation, the steps to skip if true and if false, and an operand.
        (load, 0, 0, 4),
        (if_equal, 0, 4, architecture),  # The 32-bit conventions number their calls differently.
        (load, 0, 0, 0),
        (if_at_least, 2, 0, 0x40000000),
        (if_at_least, 2, 0, add_key + 3),
        (if_at_least, 0, 1, add_key),
        (answer, 0, 0, 0x50000 | errno.ENOSYS),
        (answer, 0, 0, 0x7FFF0000),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in program))
    call("prctl", SET_SECCOMP, 2, struct.pack("HP", len(program), ctypes.addressof(code)), 0, 0)


def drop_capabilities() -> None:
    for bit in range(64):
        if not KEPT_CAPABILITIES >> bit & 1:
            with suppress(OSError):  # Past the kernel's last capability.
                call("prctl", DROP_BOUNDING_CAPABILITY, bit, 0, 0, 0)
    header = struct.pack("Ii", 0x20080522, 0)
    call("capset", header, struct.pack("6I", KEPT_CAPABILITIES, KEPT_CAPABILITIES, 0, 0, 0, 0))
