from __future__ import annotations

from ..model import Model


class CodeContextRequest(Model):
    """The language of a new context, and where it starts."""

    language: str | None = None
    cwd: str | None = None
