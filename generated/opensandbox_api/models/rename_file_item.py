from __future__ import annotations

from ..model import Model


class RenameFileItem(Model):
    """One move."""

    src: str
    dest: str
