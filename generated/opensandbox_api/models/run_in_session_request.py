from __future__ import annotations

from ..model import Model


class RunInSessionRequest(Model):
    """A command for a bash session."""

    command: str
    cwd: str | None = None
    timeout: int | None = None
    """In milliseconds."""
