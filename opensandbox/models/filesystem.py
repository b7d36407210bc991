"""What the file API takes and gives."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from opensandbox._core.arguments import file_mode, remote_path
from opensandbox_api._lazy import lazy
from opensandbox_api.model import Model, field

if TYPE_CHECKING:
    from opensandbox.aio.reading import AsyncReadBytesStream
    from opensandbox.sync.reading import ReadBytesStream
    from opensandbox_api.models import EntryInfo
else:
    _elsewhere = {"AsyncReadBytesStream": "opensandbox.aio.reading", "ReadBytesStream": "opensandbox.sync.reading"}
    __getattr__, __dir__ = lazy(__name__, {"EntryInfo": "opensandbox_api.models", **_elsewhere})

__all__ = [
    "AsyncReadBytesStream",
    "ByteRange",
    "ContentReplaceEntry",
    "ContentReplaceResult",
    "DirectoryListEntry",
    "EntryInfo",
    "MoveEntry",
    "ReadBytesResponse",
    "ReadBytesStream",
    "SearchEntry",
    "SetPermissionEntry",
    "WriteEntry",
]

T = TypeVar("T")


class SetPermissionEntry(Model):
    """A path and its new mode, owner or group. What is left out stays; with all three left out, the mode is 755."""

    path: str = field(convert=remote_path)
    owner: str | None = None
    group: str | None = None
    mode: int | None = field(default=None, convert=file_mode)
    """Octal digits: 644 or "644". 0o644 is understood too; 0o777 is refused, since it equals the mode 511."""


class WriteEntry(SetPermissionEntry):
    """A file to write, or a directory to make. Without a mode, a new one gets 755 and an old one keeps its own."""

    data: Any = field(default=None, secret=True)
    """Text, bytes, or a binary file, which is read from its start."""
    encoding: str = field(default="utf-8", limits={"pattern": r"\S"})


class DirectoryListEntry(Model):
    """A directory to list, `depth` levels down (by default, one)."""

    path: str = field(convert=remote_path)
    depth: int | None = field(default=None, limits={"minimum": 0})


class SearchEntry(Model):
    """A directory to search, and a glob for file names."""

    path: str = field(convert=remote_path)
    pattern: str = field(limits={"pattern": r"\S"})


class MoveEntry(Model):
    """A move. The destination must not exist."""

    src: str = field("source", convert=remote_path)
    dest: str = field("destination", convert=remote_path)


class ContentReplaceEntry(Model):
    """Replace every `old_content` in a file."""

    path: str = field(convert=remote_path)
    old_content: str
    new_content: str


class ContentReplaceResult(Model):
    """How many replacements were made in a file."""

    path: str
    replaced_count: int


@dataclass(frozen=True)
class ByteRange:
    """A Content-Range header. A number that it does not give is -1."""

    start: int
    end: int
    total: int
    raw: str


@dataclass(frozen=True)
class ReadBytesResponse(Generic[T]):
    """A file's content with the facts of its answer. A length that is not known is -1."""

    body: T
    status_code: int
    content_type: str | None
    content_disposition: str | None
    content_length: int
    total_size: int
    content_range: ByteRange | None

    @property
    def is_partial(self) -> bool:
        """Whether the server sent a range."""
        return self.status_code == 206
