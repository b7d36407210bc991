from __future__ import annotations

from ..model import Model


class CreatePtyRequest(Model):
    """The shell text to run, which by default is an interactive shell."""

    cwd: str | None = None
    command: str | None = None
