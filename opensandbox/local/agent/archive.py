"""Snapshots of the sandbox's own files. They are packed and unpacked inside; to the server they are opaque frames."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import suppress

from .environment import open_regular
from .files import DRAFT
from .processes import freeze
from .root import MOUNTS
from .wire import CHUNK, Call


def _own_paths(directory: str = "/") -> Iterator[str]:
    for entry in list(os.scandir(directory)):
        if entry.path not in MOUNTS:
            yield entry.path
            if entry.is_dir(follow_symlinks=False):
                yield from _own_paths(entry.path)


def pack(call: Call) -> None:
    reason, first_names = f"snapshot {id(call)}", dict[int, str]()
    freeze(reason, True)
    try:
        for path in _own_paths():
            if os.path.basename(path).startswith(DRAFT):  # An upload that is under way.
                continue
            status = os.lstat(path)
            link = os.readlink(path) if stat.S_ISLNK(status.st_mode) else None
            twin = first_names.setdefault(status.st_ino, path)
            entry = [path, status.st_mode, status.st_uid, status.st_gid, status.st_mtime_ns, status.st_size, link, twin]
            call.write(json.dumps(entry).encode())
            if stat.S_ISREG(status.st_mode) and twin == path:
                _pack_content(call, path, status.st_size)
            call.write(b"")
        call.write(b"")
    finally:
        freeze(reason, False)


def _pack_content(call: Call, path: str, size: int) -> None:
    """Each frame starts with its offset, so the holes of a sparse file take no room."""
    with open(open_regular(path), "rb", buffering=0) as file:
        while file.tell() < size:
            try:
                offset = file.seek(file.tell(), os.SEEK_DATA)
            except OSError:  # Only a hole is left.
                return
            length = os.lseek(file.fileno(), offset, os.SEEK_HOLE) - file.seek(offset)
            call.write(offset.to_bytes(8) + file.read(min(length, CHUNK)))


def unpack(call: Call) -> None:
    """Replace the files of a sandbox that has just started."""
    for path in reversed(list(_own_paths())):
        with suppress(OSError):  # A directory that leads to a mount stays.
            (os.rmdir if stat.S_ISDIR(os.lstat(path).st_mode) else os.unlink)(path)
    mounted, times = tuple(f"{path}/" for path in MOUNTS), {}
    for header in call.chunks():
        path, mode, uid, gid, modified, size, link, twin = json.loads(header)
        if f"{path}/".startswith(mounted) or (os.path.isdir(path) and not stat.S_ISDIR(mode)):
            for _ in call.chunks():
                pass
            continue
        if twin != path:
            os.link(twin, path, follow_symlinks=False)
        elif link is not None:
            os.symlink(link, path)
        elif stat.S_ISDIR(mode):
            os.makedirs(path, exist_ok=True)
        else:
            os.mknod(path, mode)
        if stat.S_ISREG(mode):
            with open(path, "r+b") as file:
                file.truncate(size)
                for chunk in call.chunks():
                    file.seek(int.from_bytes(chunk[:8]))
                    file.write(memoryview(chunk)[8:])
        else:
            call.read()
        os.lchown(path, uid, gid)
        if link is None:
            os.chmod(path, stat.S_IMODE(mode))
        times[path] = modified
    for path, modified in times.items():  # Last, since filling a directory changes its time.
        os.utime(path, ns=(modified, modified), follow_symlinks=False)
    call.reply(None)
