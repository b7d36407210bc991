from __future__ import annotations

from ..model import Model


class FileMetadata(Model):
    """Where an uploaded file goes, and its mode and ownership."""

    path: str
    owner: str | None = None
    group: str | None = None
    mode: int | None = None
    """Octal digits written as a decimal number, such as 644."""
