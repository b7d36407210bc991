"""Files in a sandbox."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from typing import IO, Any, TypeVar
from urllib.parse import quote

from opensandbox._core.arguments import StrPath, listed, remote_path, text, whole
from opensandbox._native.aio import MaybeResult
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxApiException,
    SandboxFileNotFoundException,
    _NotText,
)
from opensandbox.models.filesystem import (
    ContentReplaceEntry,
    ContentReplaceResult,
    DirectoryListEntry,
    MoveEntry,
    ReadBytesResponse,
    SearchEntry,
    SetPermissionEntry,
    WriteEntry,
)
from opensandbox_api import models
from opensandbox_api.api import execd
from opensandbox_api.model import Model
from opensandbox_api.types import Call

from .link import Port
from .reading import AsyncReadBytesStream, fetch_file, open_file, with_facts
from .writing import Form, encoded

T = TypeVar("T")
M = TypeVar("M", bound=Model)
Keyed = TypeVar("Keyed", SetPermissionEntry, ContentReplaceEntry)

_FILES_A_REQUEST = 500
"""execd reads at most 1,000 parts, and a file takes two."""
_QUERY_BYTES = 6000
"""Common proxies refuse a request line of 8 KiB."""


class Filesystem:
    """The file routes of execd. A leading `~/` or `$VAR/` in a path is expanded in the sandbox.

    The same routes serve an isolated session or another user under a prefix, which `like` shows by example.
    """

    def __init__(self, port: Port, like: Call[Any] | None = None) -> None:
        self._execd = port
        self._prefix = like.path.removesuffix(execd.get_files_info.PATH) if like else ""

    def _scoped(self, call: Call[T]) -> Call[T]:
        call.path = self._prefix + call.path
        return call

    async def _call(self, call: Call[T]) -> T:
        return await self._execd.call(self._scoped(call))

    def _download(self, path: StrPath, range_header: str | None, offset: int | None, limit: int | None) -> Call[bytes]:
        # Of several ranges, execd sends the first and says nothing of the rest.
        if range_header and not re.fullmatch(r"bytes= *(\d+ *- *\d*|- *\d+) *", text(range_header, "range_header")):
            raise InvalidArgumentException(f'range_header must be one range, as in "bytes=0-99", not {range_header!r}')
        call = execd.download_file.request(
            path=remote_path(path),
            offset=None if offset is None else whole(offset, "offset", 1),
            limit=None if limit is None else whole(limit, "limit", 1),
            range_=range_header or None,
        )
        return self._scoped(call)

    async def read_file(
        self,
        path: StrPath,
        *,
        encoding: str = "utf-8",
        range_header: str | None = None,
        offset: int | None = None,
        limit: int | None = None,
    ) -> str:
        """A file's text. The other arguments are those of `read_bytes`."""
        encoded("", text(encoding, "encoding"))
        content = await self.read_bytes(path, range_header=range_header, offset=offset, limit=limit)
        try:
            return content.decode(encoding)
        except UnicodeError as e:
            raise _NotText.of(f"{path} is not {encoding} text ({e}): use read_bytes", e) from e

    async def read_bytes(
        self, path: StrPath, *, range_header: str | None = None, offset: int | None = None, limit: int | None = None
    ) -> bytes:
        """A file's bytes: all, a range such as "bytes=0-99", or `limit` lines from line `offset` (the first is 1)."""
        return (await fetch_file(self._execd, self._download(path, range_header, offset, limit))).content

    async def read_bytes_detailed(
        self, path: StrPath, *, range_header: str | None = None, offset: int | None = None, limit: int | None = None
    ) -> ReadBytesResponse[bytes]:
        """`read_bytes`, with the file's size and the range that was sent."""
        response = await fetch_file(self._execd, self._download(path, range_header, offset, limit))
        return with_facts(response.content, response, bool(offset or limit))

    async def read_bytes_stream(
        self,
        path: StrPath,
        *,
        chunk_size: int = 65536,
        range_header: str | None = None,
        offset: int | None = None,
        limit: int | None = None,
    ) -> AsyncReadBytesStream:
        """`read_bytes` in pieces, for a file of any size."""
        detailed = await self.read_bytes_stream_detailed(
            path, chunk_size=chunk_size, range_header=range_header, offset=offset, limit=limit
        )
        return detailed.body

    async def read_bytes_stream_detailed(
        self,
        path: StrPath,
        *,
        chunk_size: int = 65536,
        range_header: str | None = None,
        offset: int | None = None,
        limit: int | None = None,
    ) -> ReadBytesResponse[AsyncReadBytesStream]:
        """`read_bytes_stream`, with the file's size and the range that is sent."""
        whole(chunk_size, "chunk_size", 1)
        call = self._download(path, range_header, offset, limit)
        reply = await open_file(self._execd, call)
        stream = AsyncReadBytesStream(self._execd, reply, chunk_size, call)
        return with_facts(stream, reply.response, bool(offset or limit))

    async def write_file(
        self,
        path: StrPath,
        data: str | bytes | IO[bytes],
        *,
        encoding: str = "utf-8",
        mode: int | str | None = None,
        owner: str | None = None,
        group: str | None = None,
    ) -> None:
        """Write one file, making its directories. The arguments are those of `WriteEntry`."""
        entry = {"path": path, "data": data, "encoding": encoding, "mode": mode, "owner": owner, "group": group}
        await self._write([WriteEntry.model_validate(entry)])

    async def write_files(self, entries: Iterable[WriteEntry]) -> None:
        """Write any number of files, making their directories."""
        await self._write(_entries(WriteEntry, entries))

    async def _write(
        self, entries: list[WriteEntry], on_sent: Callable[[int], MaybeResult[object]] | None = None
    ) -> None:
        with ExitStack() as cleanup:
            forms = []  # all are built first, so that a bad entry is refused before any file is written
            for index, entry in enumerate(entries):
                if index % _FILES_A_REQUEST == 0:
                    forms.append(Form(on_sent))
                await forms[-1].add(entry, cleanup)
            for form in forms:
                call = self._scoped(execd.upload_files.request())
                call.headers, body = form.finish()
                await self._execd.call(call, body=body)

    async def upload(
        self,
        local: StrPath,
        remote: StrPath,
        *,
        exclude: Iterable[str] = (),
        on_progress: Callable[[int, int], MaybeResult[object]] | None = None,
    ) -> None:
        """Copy a local file, or what a local folder holds, into the sandbox, with modes, symlinks and any names.

        Args:
            remote: The copy's path. A file goes inside it if it is a folder or ends with a slash.
            exclude: Patterns as in a .gitignore, such as ".git", "*.pyc" or "/build/".
            on_progress: Takes the bytes done and their total.
        """
        from .transfer import Transfer

        await Transfer(self, local, remote, exclude, on_progress).upload()

    async def download(
        self,
        remote: StrPath,
        local: StrPath,
        *,
        exclude: Iterable[str] = (),
        on_progress: Callable[[int, int], MaybeResult[object]] | None = None,
        max_bytes: int = 4 * 1024**3,
        max_entries: int = 500_000,
    ) -> None:
        """`upload` the other way. It writes nothing outside `local`, and a file gets its name only when it is whole.

        Past `max_bytes` of content or `max_entries` files, folders and symlinks, it raises with kind `limit_reached`.
        """
        from .transfer import Transfer

        await Transfer(self, local, remote, exclude, on_progress).download(max_bytes, max_entries)

    async def create_directories(self, entries: Iterable[WriteEntry]) -> None:
        """Make directories and their parents. One that exists is no error."""
        for batch in _by_path(_entries(SetPermissionEntry, entries)):
            await self._call(execd.make_dirs.request(body={path: _permission(e) for path, e in batch.items()}))

    async def set_permissions(self, entries: Iterable[SetPermissionEntry]) -> None:
        """Change modes, owners and groups."""
        for batch in _by_path(_entries(SetPermissionEntry, entries)):
            body = {path: _permission(e, None if e.owner or e.group else 755) for path, e in batch.items()}
            await self._call(execd.chmod_files.request(body=body))

    async def delete_files(self, paths: Iterable[StrPath]) -> None:
        """Delete files. One that is missing is no error."""
        for batch in _for_queries(paths):
            await self._call(execd.remove_files.request(path=batch))

    async def delete_directories(self, paths: Iterable[StrPath]) -> None:
        """Delete directories and all that they hold."""
        for batch in _for_queries(paths):
            await self._call(execd.remove_dirs.request(path=batch))

    async def move_files(self, entries: Iterable[MoveEntry]) -> None:
        """Move or rename files and directories, in order."""
        if body := [models.RenameFileItem(src=e.src, dest=e.dest) for e in _entries(MoveEntry, entries)]:
            await self._call(execd.rename_files.request(body=body))

    async def replace_contents(self, entries: Iterable[ContentReplaceEntry]) -> None:
        """Replace text in files. Entries for one file apply in order."""
        for call in self._replacements(entries, None):
            await self._execd.fetch(call)

    async def replace_contents_detailed(self, entries: Iterable[ContentReplaceEntry]) -> list[ContentReplaceResult]:
        """`replace_contents`, with the number of replacements for each entry."""
        results = []
        for call in self._replacements(entries, True):
            for path, result in (await self._execd.call(call)).items():
                results.append(ContentReplaceResult(path=path, replaced_count=result.replaced_count))
        return results

    def _replacements(
        self, entries: Iterable[ContentReplaceEntry], verbose: bool | None
    ) -> list[Call[dict[str, models.ReplaceResult]]]:
        bodies = (
            {path: models.ReplaceItem(old=e.old_content, new=e.new_content) for path, e in batch.items()}
            for batch in _by_path(_entries(ContentReplaceEntry, entries))
        )
        return [self._scoped(execd.replace_content.request(body=body, verbose=verbose)) for body in bodies]

    async def search(self, entry: SearchEntry) -> list[models.EntryInfo]:
        """The files below a directory whose names match a glob."""
        entry = SearchEntry.model_validate(entry)
        return await self._call(execd.search_files.request(path=entry.path, pattern=entry.pattern))

    async def list_directory(self, entry: DirectoryListEntry) -> list[models.EntryInfo]:
        """What a directory holds."""
        entry = DirectoryListEntry.model_validate(entry)
        return await self._call(execd.list_directory.request(path=entry.path, depth=entry.depth))

    async def get_file_info(self, paths: Iterable[StrPath]) -> dict[str, models.EntryInfo]:
        """Size, mode, owner and times, by path. One missing path fails the whole call."""
        found: dict[str, models.EntryInfo] = {}
        for batch in _for_queries(paths):
            found |= await self._call(execd.get_files_info.request(path=batch))
        return found

    async def exists(self, path: StrPath) -> bool:
        """Whether there is a file, directory or symlink at a path."""
        try:
            return bool(await self.get_file_info([path]))
        except SandboxApiException as e:
            if isinstance(e, SandboxFileNotFoundException) or "not a directory" in e.message.lower():
                return False
            raise


def _entries(kind: type[M], entries: Iterable[Any]) -> list[M]:
    return [kind.model_validate(entry) for entry in listed(entries, "entries")]


def _permission(entry: SetPermissionEntry, default_mode: int | None = None) -> models.Permission:
    return models.Permission(owner=entry.owner, group=entry.group, mode=entry.mode or default_mode)


def _by_path(entries: list[Keyed]) -> Iterator[dict[str, Keyed]]:
    """These routes take a map by path, so a path that comes again starts another request."""
    batch: dict[str, Keyed] = {}
    for entry in entries:
        if entry.path in batch:
            yield batch
            batch = {}
        batch[entry.path] = entry
    if batch:
        yield batch


def _for_queries(paths: Iterable[StrPath]) -> list[list[str]]:
    batches: list[list[str]] = []
    room = 0
    for path in map(remote_path, listed(paths, "paths")):
        size = len(quote(path, safe="")) + len("&path=")
        if size > room:
            batches.append([])
            room = _QUERY_BYTES
        batches[-1].append(path)
        room -= size
    return batches
