from __future__ import annotations

from datetime import datetime

from ..model import Model


class CommandStatus(Model):
    """Whether a command still runs, and how it ended."""

    id: str | None = None
    content: str | None = None
    """The command's text."""
    running: bool | None = None
    exit_code: int | None = None
    error: str | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
