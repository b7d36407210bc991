from __future__ import annotations

from datetime import datetime

from ..model import Model, field


class EntryInfo(Model):
    """A file, directory or link."""

    path: str
    entry_type: str | None = field("type", default=None)
    """One of file, directory, symlink and other."""
    mode: int
    """Octal digits written as a decimal number, such as 644."""
    owner: str
    group: str
    size: int
    modified_at: datetime
    created_at: datetime
