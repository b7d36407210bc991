"""File operations, each the counterpart of an execd route."""

import fnmatch
import os
import re
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from .environment import account_id, accounts, expand, open_regular
from .wire import invalid

Info = dict[str, Any]
DRAFT = ".opensandbox-upload-"
_TYPES = {stat.S_IFREG: "file", stat.S_IFDIR: "directory", stat.S_IFLNK: "symlink"}


def _timestamp(nanoseconds: int) -> str:
    seconds, fraction = divmod(nanoseconds, 10**9)
    return f"{time.strftime('%Y-%m-%dT%H:%M:%S', time.gmtime(seconds))}.{fraction:09}Z"


def _describe(paths: Iterable[str], must_exist: bool = False) -> Iterator[Info]:
    users, groups = ({int(row[2]): name for name, row in accounts(kind).items()} for kind in ("passwd", "group"))
    for path in paths:
        with suppress(*(() if must_exist else (FileNotFoundError,))):
            status = os.lstat(path)
            yield {
                "path": os.fsencode(path).decode(errors="replace"),
                "type": _TYPES.get(stat.S_IFMT(status.st_mode), "other"),
                "size": status.st_size,
                "modified_at": _timestamp(status.st_mtime_ns),
                "created_at": _timestamp(status.st_ctime_ns),
                "owner": users.get(status.st_uid, str(status.st_uid)),
                "group": groups.get(status.st_gid, str(status.st_gid)),
                "mode": int(f"{status.st_mode & 0o777:o}"),
            }


def _walk(directory: str, depth: int = -1) -> Iterator[os.DirEntry[str]]:
    """Entries in name order, each directory before its content. Follows no link."""
    with suppress(FileNotFoundError):
        for entry in sorted(os.scandir(directory), key=lambda entry: entry.name) if depth else []:
            yield entry
            if entry.is_dir(follow_symlinks=False):
                yield from _walk(entry.path, depth - 1)


def info(paths: list[str]) -> dict[str, Info]:
    return dict(zip(paths, _describe(map(expand, paths), must_exist=True), strict=True))


def listing(path: str, depth: int) -> list[Info]:
    path = expand(path)
    if not stat.S_ISDIR(mode := os.lstat(path).st_mode):
        raise invalid(f"path is {'a symbolic link' if stat.S_ISLNK(mode) else 'not a directory'}: {path}")
    return list(_describe(entry.path for entry in _walk(path, depth)))


def _alternatives(pattern: str) -> list[str]:
    if not (braces := re.search(r"\{([^{}]*)\}", pattern)):
        return [pattern]
    before, after = pattern[: braces.start()], pattern[braces.end() :]
    return [each for choice in braces[1].split(",") for each in _alternatives(before + choice + after)]


def search(path: str, pattern: str) -> list[Info]:
    """As in execd, the pattern is matched against the file's name alone."""
    path, patterns = expand(path), _alternatives(pattern.removeprefix("**/").replace("[^", "[!"))
    found = [path]
    if stat.S_ISDIR(os.stat(path).st_mode):
        found = [entry.path for entry in _walk(path) if not entry.is_dir(follow_symlinks=False)]
    return list(_describe(p for p in found if any(fnmatch.fnmatchcase(os.path.basename(p), g) for g in patterns)))


class Permission:
    """Checked before anything is changed. A mode of 0 and an empty name mean "leave as it is"."""

    def __init__(self, mode: int | None, owner: str | None, group: str | None) -> None:
        if not re.fullmatch("[0-7]{1,4}", str(mode or 0)):
            raise invalid(f"the mode {mode} is not made of octal digits, as 644 is")
        self.mode = int(str(mode or 0), 8)
        self.ids = account_id("passwd", owner), account_id("group", group)

    def apply(self, path: str) -> None:
        os.stat(path)
        if self.ids != (-1, -1):
            os.chown(path, *self.ids)
        if self.mode:
            os.chmod(path, self.mode)

    def make_parents(self, path: str) -> None:
        if not os.path.isdir(parent := os.path.dirname(path)):
            self.make_parents(parent)
            os.makedirs(parent, exist_ok=True)
            os.chown(parent, *self.ids)


@contextmanager
def rewriting(path: str) -> Iterator[IO[bytes]]:
    """Write a file so that a failure leaves the old one whole. It keeps its mode and owner; a new one gets 755."""
    if os.path.exists(path) and (not os.path.isfile(path) or os.path.ismount(path) or os.stat(path).st_nlink > 1):
        fd = os.open(
            path, os.O_WRONLY | os.O_TRUNC | os.O_NONBLOCK | os.O_NOCTTY
        )  # A rename would replace its identity.
        os.set_blocking(fd, True)
        with open(fd, "wb") as file:
            yield file
        return
    path = os.path.realpath(path) if os.path.islink(path) else path
    draft = os.path.join(os.path.dirname(path), DRAFT + os.urandom(8).hex())
    try:
        with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o755), "wb") as file:
            with suppress(FileNotFoundError):
                old = os.stat(path)
                os.chown(draft, old.st_uid, old.st_gid)
                os.chmod(draft, stat.S_IMODE(old.st_mode))
            yield file
        os.rename(draft, path)
    except OSError as error:
        with suppress(OSError):
            os.unlink(draft)
        raise OSError(error.errno, error.strerror, path) from None


def chmod(entries: dict[str, Info]) -> None:
    for path, permission in entries.items():
        Permission(**permission).apply(expand(path))


def make_directories(entries: dict[str, Info]) -> None:
    for name, fields in entries.items():
        if not os.path.isdir(path := expand(name)):
            permission = Permission(**fields)
            permission.make_parents(path)
            os.makedirs(path, exist_ok=True)
            permission.apply(path)


def move(entries: list[dict[str, str]]) -> None:
    for entry in entries:
        source, target = expand(entry["src"]), expand(entry["dest"])
        os.lstat(source)
        if os.path.lexists(target):
            raise OSError(f"destination path already exists: {target}")
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.rename(source, target)


def replace(entries: dict[str, dict[str, str]]) -> dict[str, dict[str, int]]:
    counts = {}
    for path, entry in entries.items():
        if not (old := entry["old"].encode()):
            raise invalid("old content must not be empty")
        with open(open_regular(expand(path)), "rb") as file:
            content = file.read()
        counts[path] = {"replacedCount": content.count(old)}
        if old in content:
            with rewriting(expand(path)) as output:
                output.write(content.replace(old, entry["new"].encode()))
    return counts


def remove_files(paths: list[str]) -> None:
    for path in map(expand, paths):
        with suppress(FileNotFoundError):
            os.unlink(path)


def remove_directories(paths: list[str]) -> None:
    for path in map(expand, paths):
        if os.path.islink(path) or not os.path.isdir(path):
            with suppress(FileNotFoundError):
                os.unlink(path)
            continue
        for entry in reversed(list(_walk(path))):
            with suppress(FileNotFoundError):
                (os.rmdir if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
        os.rmdir(path)
