"""Copies files and trees in and out.

execd has no route for trees, symlinks or names with a `$`. Those pass through a scratch folder and the sandbox's shell.
"""

from __future__ import annotations

import os
import posixpath
import re
import shlex
import stat
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from opensandbox._core import packing
from opensandbox._core.arguments import StrPath, remote_path, text, whole
from opensandbox._core.globs import SCRATCH, Exclusions
from opensandbox._core.unpacking import Unpacker, over_limit
from opensandbox._native.aio import MaybeResult, guarded, resolve, shielded, to_thread
from opensandbox.exceptions import (
    CommandFailedException,
    ErrorKind,
    ExceptionConverter,
    InvalidArgumentException,
    SandboxError,
    SandboxException,
    SandboxFileNotFoundException,
)
from opensandbox.models.filesystem import WriteEntry
from opensandbox_api import models

from .commands import Commands

if TYPE_CHECKING:
    from .files import Filesystem

T = TypeVar("T")
P = ParamSpec("P")

_BATCH = 2 * 1024 * 1024
_MISSING, _SPECIAL, _TOO_LARGE = 44, 45, 128 + 25
"""Exit codes of the packing script. The last is SIGXFSZ, from `ulimit -f`."""
_HARMLESS = ("file changed as we read it", "File removed before we read it", "socket ignored", "; not dumped")
"""GNU tar exits with 1 for these, though the archive is as good as a copy of a tree in use can be."""


class Transfer:
    """One upload or download."""

    def __init__(
        self,
        files: Filesystem,
        local: StrPath,
        remote: StrPath,
        exclude: Iterable[str],
        on_progress: Callable[[int, int], MaybeResult[object]] | None,
    ) -> None:
        if on_progress is not None and not callable(on_progress):
            raise InvalidArgumentException("on_progress must be a function that takes the bytes done and their total")
        self._files, self._on_progress, self._exclusions = files, on_progress, Exclusions(exclude)
        self._local = os.path.expanduser(_path(local, "The local path"))
        self._remote = _path(remote, "The path in the sandbox")
        if not isinstance(remote, str):
            self._remote = self._remote.replace(os.sep, "/")
        self._scratch = f"/tmp/{SCRATCH}{os.urandom(8).hex()}"

    async def upload(self) -> None:
        try:
            status = await to_thread(os.stat, self._local)
        except OSError as e:
            raise InvalidArgumentException(f"Cannot upload {self._local}: {e.strerror}", e) from e
        mode = stat.S_IMODE(status.st_mode)
        if stat.S_ISREG(status.st_mode):
            return await self._upload_file(status.st_size, mode)
        if not stat.S_ISDIR(status.st_mode):
            raise InvalidArgumentException(f"Cannot upload {self._local}: it is neither a file nor a folder")
        # A folder that exists keeps its mode, and a symlink to one (such as /bin) stays a symlink.
        script = f"""new=; [ -d "$p" ] || new=1; mkdir -p "$p"; cd -P "$p"
            cat {self._scratch}/* | TAR_OPTIONS=--keep-directory-symlink tar -xpof -
            [ -z "$new" ] || chmod {mode:o} ."""
        total = await _locally(packing.tree_size, self._local, self._exclusions) if self._on_progress else 0
        return await self._send(packing.archive(self._local, self._exclusions), total, script)

    async def _upload_file(self, size: int, mode: int) -> None:
        name = os.path.basename(self._local)
        there = None if self._remote.endswith("/") else await self._info(self._remote)
        if self._remote.endswith("/") or (there and there.entry_type == "directory"):
            self._remote, there = posixpath.join(self._remote, name), None
        if _is_routable(self._remote) and 0 < mode <= 0o777 and not (there and there.entry_type != "file"):
            with await _locally(_open, self._local) as file:
                entry = WriteEntry.model_validate({"path": self._remote, "data": file, "mode": f"{mode:o}"})
                await self._files._write([entry], lambda done: self._report(done, max(done, size)))
            return None if size else await self._report(0, 0)
        script = f"""[ ! -d "$p" ] || p="$p"/{_word(name)}; mkdir -p "${{p%/*}}/"
            umask 77; cat {self._scratch}/* > "$p"; chmod {mode:o} "$p" """
        return await self._send(packing.content(self._local, size), size, script)

    async def _send(self, pieces: packing.Counted, total: int, script: str) -> None:
        segments, number, done = packing.segments(pieces), 0, 0
        async with self._scratch_folder():
            while segment := await _locally(lambda: next(segments, None)):
                number, done = number + 1, segment[1]
                await self._store(WriteEntry(path=f"{self._scratch}/{number:08}", data=segment[0], mode=600))
                if done < total:
                    await self._report(done, total)
            await self._run(script)
        await self._report(done, done)

    async def _store(self, entry: WriteEntry) -> None:
        # A write that is left in flight would make the scratch folder again after it was deleted.
        await guarded(lambda _: self._files._write([entry]), lambda _: self._tidy())

    async def download(self, max_bytes: int, max_entries: int) -> None:
        unpacker = Unpacker(whole(max_bytes, "max_bytes", 0), whole(max_entries, "max_entries", 0))
        info = await self._info(self._remote)
        # Files such as those in /proc claim to be empty, and execd believes them.
        if info and info.entry_type == "file" and (info.size or self._files._prefix):
            return await self._download_file(self._remote, info, unpacker)
        if not info and _is_routable(self._remote):
            raise self._missing()
        async with self._scratch_folder():
            if await self._pack(max_bytes, max_entries) == "tree":
                unpacker.expect_tree(self._local, self._exclusions)
                return await self._receive(f"{self._scratch}/tree", unpacker)
            if not (info := await self._info(f"{self._scratch}/file")):
                raise self._missing()
            return await self._download_file(f"{self._scratch}/file", info, unpacker)

    async def _download_file(self, path: str, info: models.EntryInfo, unpacker: Unpacker) -> None:
        if info.size > unpacker.max_bytes:
            raise over_limit("max_bytes", unpacker.max_bytes)
        mode = int(digits, 8) if re.fullmatch("[0-7]+", digits := str(info.mode)) else 0o644
        unpacker.expect_file(self._local, posixpath.basename(self._remote), mode)
        await self._receive(path, unpacker)

    async def _pack(self, max_bytes: int, max_entries: int) -> str:
        """Put a "tree" or a "file" into the scratch folder, and say which. Not every busybox has --exclude."""
        blocks = min(max_bytes // 512 + 20 * max_entries + 40, 2**40)  # an entry's headers take at most 20
        excluded = " ".join(_word(f"--exclude={glob}") for glob in self._exclusions.for_tar)
        script = f"""[ -e "$p" ] || exit {_MISSING}; [ -d "$p" ] || [ -f "$p" ] || exit {_SPECIAL}
            mkdir -m 700 {self._scratch}; ulimit -c 0; ulimit -f {blocks} 2>/dev/null || :
            [ -d "$p" ] || {{ umask 0; cp -L "$p" {self._scratch}/file; echo file; exit; }}
            export LC_ALL=C TAR_OPTIONS='--format=gnu --hard-dereference --no-wildcards-match-slash'
            set -- {excluded}; [ $# = 0 ] || tar -cf /dev/null "$@" /dev/null 2>/dev/null || set --
            cd -P "$p"; tar -cf {self._scratch}/tree "$@" .; echo tree"""
        try:
            return await self._run(script)
        except CommandFailedException as e:
            if e.exit_code == 1 and all(line.endswith(_HARMLESS) for line in e.stderr.splitlines() or [""]):
                return "tree"
            if e.exit_code == _MISSING:
                raise self._missing() from None
            if e.exit_code == _SPECIAL:
                raise InvalidArgumentException(f"{self._remote} is neither a file nor a folder") from None
            if e.exit_code == _TOO_LARGE or "File too large" in e.stderr:
                raise over_limit("max_bytes", max_bytes) from None
            raise

    async def _receive(self, path: str, unpacker: Unpacker) -> None:
        port = self._files._execd
        reply = await port.open(self._files._download(path, None, None, None))
        length = reply.response.headers.get("content-length", "")
        total, done, piece = int(length) if length.isdecimal() else 0, 0, b"?"
        try:
            while piece:
                pieces, enough = [], done + _BATCH
                try:
                    while piece and done < enough:
                        pieces.append(piece := await reply.read())
                        done += len(piece)
                except SandboxException as e:
                    await port.explain(e)
                    raise
                await _locally(unpacker.feed, pieces)
                await self._report(done, max(done, total))
        except BaseException:
            with suppress(SandboxException):
                await shielded(lambda: _locally(unpacker.close))
            raise
        finally:
            await reply.aclose()

    async def _info(self, path: str) -> models.EntryInfo | None:
        """None if nothing is there, or if only the shell can tell."""
        with suppress(SandboxFileNotFoundException):
            if _is_routable(path):
                return next(iter((await self._files.get_file_info([path])).values()), None)
        return None

    async def _run(self, script: str) -> str:
        """Run shell text with the path in `$p`, which holds a slash and so is never taken for an option."""
        start = re.match(r"(?:~|\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\})(?=/|\Z)", self._remote, re.ASCII)
        variable = f'"${{{start[1] or start[2] or "HOME"}:?}}"' if start else ""
        path = variable + _word(self._remote[start.end() if start else 0 :])
        script = f'set -e; p={path}; case $p in /*) ;; *) p="./$p" ;; esac; unset CDPATH\n{script}'
        return (await Commands(self._files._execd).run(script, check=True)).text.strip()

    @asynccontextmanager
    async def _scratch_folder(self) -> AsyncIterator[None]:
        if self._files._prefix:  # the shell would act as another user, or see other files
            message = "For an isolated session or another identity, only regular files with no '$' in their paths"
            raise InvalidArgumentException(f"{message} can be copied").but(kind=ErrorKind.FEATURE_UNAVAILABLE)
        try:
            yield
        finally:
            await shielded(self._tidy)

    async def _tidy(self) -> None:
        with suppress(SandboxException):
            await self._files.delete_directories([self._scratch])

    async def _report(self, done: int, total: int) -> None:
        if self._on_progress:
            await resolve(self._on_progress(done, total))

    def _missing(self) -> SandboxException:
        error = SandboxError("FILE_NOT_FOUND", f"{self._remote} does not exist in the sandbox")
        return SandboxFileNotFoundException(error=error, status_code=404)


async def _locally(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    with ExceptionConverter.translating():
        return await to_thread(work, *args, **kwargs)


def _open(path: str) -> Any:
    return open(path, "rb", buffering=0)


def _path(value: StrPath, name: str) -> str:
    """Unlike other text, a path may hold bytes that are not UTF-8, in the form that `os.fsdecode` gives them."""
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    text(re.sub("[\udc80-\udcff\\s]", "_", path) if isinstance(path, str) else path, name)
    return path


def _is_routable(path: str) -> bool:
    """Whether execd's file routes take the path as it stands."""
    with suppress(InvalidArgumentException):
        return bool(remote_path(path))
    return False


def _word(value: str) -> str:
    """Any text as one shell word. JSON cannot carry bytes that are not UTF-8, so printf makes them."""
    parts = re.split("([\udc80-\udcff])", value)
    return "".join(
        f"\"$(printf '\\{ord(part) & 0xFF:o}')\"" if index % 2 else shlex.quote(part)
        for index, part in enumerate(parts)
    )
