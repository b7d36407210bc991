from __future__ import annotations

from ..model import Model


class Permission(Model):
    """A mode and ownership to set."""

    owner: str | None = None
    group: str | None = None
    mode: int | None = None
    """Octal digits written as a decimal number, such as 644."""
