"""A local file or tree as a run of segments, each small enough for memory and for one request."""

import os
import stat
import tarfile
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from opensandbox.exceptions import SandboxInternalException

from .globs import Exclusions

Counted: TypeAlias = Iterator[tuple[bytes, int]]
"""Bytes to send, each with how many of them are the content of files."""

_PIECE, _SEGMENT = 1024 * 1024, 4 * 1024 * 1024
_TYPES = {stat.S_IFREG: tarfile.REGTYPE, stat.S_IFDIR: tarfile.DIRTYPE, stat.S_IFLNK: tarfile.SYMTYPE}


def _walk(root: str, exclusions: Exclusions) -> Iterator[tuple[str, os.stat_result]]:
    """Depth first, as tar expects. Sockets, pipes and devices are left out."""
    pending = os.listdir(root)
    while pending:
        name = pending.pop()
        status = os.lstat(f"{root}/{name}")
        is_folder = stat.S_ISDIR(status.st_mode)
        if stat.S_IFMT(status.st_mode) in _TYPES and not exclusions.covers(name, is_folder):
            yield name, status
            if is_folder:
                pending += [f"{name}/{child}" for child in os.listdir(f"{root}/{name}")]


def tree_size(root: str, exclusions: Exclusions) -> int:
    return sum(status.st_size for _, status in _walk(root, exclusions) if stat.S_ISREG(status.st_mode))


def archive(root: str, exclusions: Exclusions) -> Counted:
    """A tar of what a folder holds."""
    for name, status in _walk(root, exclusions):
        entry = tarfile.TarInfo(f"./{name}")
        entry.type, entry.mode = _TYPES[stat.S_IFMT(status.st_mode)], stat.S_IMODE(status.st_mode)
        entry.size, entry.mtime = status.st_size if entry.isreg() else 0, max(int(status.st_mtime), 0)
        entry.linkname = os.readlink(f"{root}/{name}") if entry.issym() else ""
        yield entry.tobuf(tarfile.GNU_FORMAT), 0
        if entry.size:
            yield from content(f"{root}/{name}", entry.size)
            yield bytes(-entry.size % tarfile.BLOCKSIZE), 0
    yield bytes(2 * tarfile.BLOCKSIZE), 0


def content(path: str, size: int) -> Counted:
    with open(path, "rb", buffering=0) as file:
        while size:
            if not (piece := file.read(min(size, _PIECE))):
                raise SandboxInternalException(f"{path} shrank while it was being sent")
            size -= len(piece)
            yield piece, len(piece)


def segments(pieces: Iterable[tuple[bytes, int]]) -> Counted:
    """At least one segment, each with the running count of content."""
    parts: list[bytes] = []
    size = done = 0
    for piece, counted in pieces:
        if size >= _SEGMENT:
            segment, parts, size = b"".join(parts), [], 0
            yield segment, done
        parts.append(piece)
        size, done = size + len(piece), done + counted
    yield b"".join(parts), done
