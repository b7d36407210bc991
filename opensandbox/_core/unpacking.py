"""Writes what an untrusted sandbox sends to the local disk, as it arrives.

`tarfile` only parses headers here. Its reader cannot be fed, keeps every entry, and trusts the length of a long name.
"""

import os
import shutil
import stat
import tarfile
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from typing import TypeAlias

from opensandbox.exceptions import ErrorKind, SandboxApiException, SandboxException, SandboxInternalException

from .globs import Exclusions

_Steps: TypeAlias = Generator[None, None, None]
"""Work that yields whenever it has used up the input."""

_LONGEST_NAME, _MOST_PADDING = 8192, 1024 * 1024
_SAFE_BITS = 0o1777
"""No setuid or setgid program comes out of a sandbox."""


def over_limit(name: str, limit: int) -> SandboxException:
    error = SandboxInternalException(f"The download is larger than {name}={limit}")
    return error.but(kind=ErrorKind.LIMIT_REACHED, hint=f"Raise {name}, or leave more out with exclude.")


def _refused(reason: str) -> SandboxException:
    return SandboxApiException(f"The sandbox sent an archive that was refused: {reason}")


class Unpacker:
    """Call `expect_file` or `expect_tree`, `feed` it until the empty piece, and always `close` it."""

    def __init__(self, max_bytes: int, max_entries: int) -> None:
        self.max_bytes, self.max_entries = max_bytes, max_entries
        self._bytes = 0
        self._input, self._ended = memoryview(b""), False
        self._draft = f".opensandbox-{os.urandom(8).hex()}.part"
        self._lock = threading.Lock()  # a cancelled task closes while its thread may still be feeding

    def expect_file(self, target: str, name: str, mode: int) -> None:
        self._steps = self._file(target, name, mode)

    def expect_tree(self, target: str, exclusions: Exclusions) -> None:
        self._steps = self._tree(target, exclusions)

    def feed(self, pieces: list[bytes]) -> None:
        with self._lock:
            for piece in pieces:
                self._input, self._ended = memoryview(piece), not piece
                next(self._steps, None)

    def close(self) -> None:
        with self._lock:
            self._steps.close()

    def count(self, size: int) -> None:
        self._bytes += size
        if self._bytes > self.max_bytes:
            raise over_limit("max_bytes", self.max_bytes)

    def _pour(self, size: int, write: Callable[[memoryview], object]) -> _Steps:
        while size:
            if self._ended:
                raise _refused("it ends too early")
            if piece := self._input[:size]:
                self._input, size = self._input[size:], size - len(piece)
                write(piece)
            else:
                yield

    def _take(self, size: int) -> Generator[None, None, bytes]:
        taken = bytearray()
        yield from self._pour(size, taken.extend)
        return bytes(taken)

    @contextmanager
    def _replacing(self, path: str) -> Iterator[str]:
        """A name to write under until the file is whole. Renaming replaces a symlink, and never follows it."""
        draft = os.path.join(os.path.dirname(path), self._draft)
        try:
            yield draft
            os.replace(draft, path)
        except BaseException:
            with suppress(OSError):
                os.unlink(draft)
            raise

    def _file(self, target: str, name: str, mode: int) -> _Steps:
        if os.path.isdir(target) or not os.path.basename(target):
            target = os.path.join(target, name)
        os.makedirs(os.path.dirname(target) or ".", exist_ok=True)
        with self._replacing(target) as draft:
            with open(draft, "xb", opener=_private) as file:
                while not self._ended:
                    self.count(len(self._input))
                    file.write(self._input)
                    yield
            os.chmod(draft, mode & _SAFE_BITS)

    def _header(self) -> Generator[None, None, tarfile.TarInfo | None]:
        long: dict[bytes, str] = {}
        while any(block := (yield from self._take(tarfile.BLOCKSIZE))):
            try:
                entry = tarfile.TarInfo.frombuf(block, tarfile.ENCODING, "surrogateescape")
            except tarfile.HeaderError as e:
                raise _refused(str(e)) from e
            if entry.size < 0 or not -(2**40) < entry.mtime < 2**40:
                raise _refused(f"{entry.name!r} has an impossible size or time")
            if entry.type not in (tarfile.GNUTYPE_LONGNAME, tarfile.GNUTYPE_LONGLINK):
                entry.name = long.get(tarfile.GNUTYPE_LONGNAME, entry.name)
                entry.linkname = long.get(tarfile.GNUTYPE_LONGLINK, entry.linkname)
                return entry
            if entry.size > _LONGEST_NAME or entry.type in long:
                raise _refused("a name is too long")
            padded = yield from self._take(entry.size + -entry.size % tarfile.BLOCKSIZE)
            long[entry.type] = os.fsdecode(padded[: entry.size].partition(b"\0")[0])
        return None

    def _tree(self, target: str, exclusions: Exclusions) -> _Steps:
        """An entry is written only into a folder that is open: one that was seen to be a folder and no symlink.

        That stays true, whatever follows in the archive, since nothing can be renamed onto a folder.
        """
        is_new = not os.path.isdir(target)
        os.makedirs(target, exist_ok=True)
        root, entries = os.path.realpath(target), 0
        folders: dict[str, tarfile.TarInfo | None] = {"": None}
        try:
            while entry := (yield from self._header()):
                name = _inside(entry.name)
                entries += bool(name or entries or folders[""])
                if entries > self.max_entries:
                    raise over_limit("max_entries", self.max_entries)
                self.count(entry.size)
                if not name:
                    folders[""] = entry
                elif exclusions.covers(name, entry.isdir()) or entry.isdev():
                    yield from self._pour(entry.size + -entry.size % tarfile.BLOCKSIZE, len)
                elif (parent := name.rpartition("/")[0]) in folders:
                    while next(reversed(folders)) != parent:
                        _leave(root, *folders.popitem())
                    yield from self._entry(root, f"{root}/{name}", entry, exclusions)
                    if entry.isdir():
                        folders[name] = entry
                else:
                    raise _refused(f"{name!r} is not in a folder of the archive")
            with suppress(SandboxApiException):  # the end of the input is now expected
                yield from self._pour(_MOST_PADDING, len)
            if not self._ended:
                raise _refused("it goes on after its end")
        finally:
            while len(folders) > (0 if is_new else 1):
                _leave(root, *folders.popitem())

    def _entry(self, root: str, path: str, entry: tarfile.TarInfo, exclusions: Exclusions) -> _Steps:
        if entry.isdir():
            try:
                os.mkdir(path, 0o700)
            except FileExistsError:
                if not stat.S_ISDIR(mode := os.lstat(path).st_mode):
                    raise SandboxInternalException(f"{path} is a file or symlink where a folder must go") from None
                os.chmod(path, mode | 0o700)
            return
        with self._replacing(path) as draft:
            if entry.issym():
                os.symlink(entry.linkname, draft)
            elif entry.islnk():
                original = _inside(entry.linkname)
                folder = os.path.dirname(source := os.path.normpath(f"{root}/{original}"))
                if os.path.realpath(folder) != folder or exclusions.covers(original, False):
                    raise _refused(f"{entry.name!r} is a hard link to {original!r}, which is not in the download")
                self.count(os.lstat(source).st_size)
                shutil.copyfile(source, draft, follow_symlinks=False)
                if not os.path.islink(draft):
                    _stamp(draft, entry)
            elif entry.type in (tarfile.REGTYPE, tarfile.AREGTYPE):
                with open(draft, "xb", 8192, opener=_private) as file:
                    yield from self._pour(entry.size, file.write)
                yield from self._pour(-entry.size % tarfile.BLOCKSIZE, len)
                _stamp(draft, entry)
            else:
                raise _refused(f"{entry.name!r} has the unknown type {entry.type!r}")


def _inside(name: str) -> str:
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if name.startswith("/") or any(part == ".." or os.path.basename(part) != part for part in parts):
        raise _refused(f"{name!r} leads out of the target")
    return "/".join(parts)


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _stamp(path: str, entry: tarfile.TarInfo) -> None:
    os.utime(path, (entry.mtime, entry.mtime))
    os.chmod(path, entry.mode & _SAFE_BITS)


def _leave(root: str, name: str, entry: tarfile.TarInfo | None) -> None:
    """A folder gets its mode last, since that may forbid writing."""
    if entry:
        _stamp(f"{root}/{name}", entry)
