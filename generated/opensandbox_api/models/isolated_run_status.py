from __future__ import annotations

from datetime import datetime

from ..model import Model


class IsolatedRunStatus(Model):
    """Whether a background run goes on, and how it ended."""

    session_id: str
    run_id: str
    started_at: datetime | None = None
    running: bool
    exit_code: int | None = None
    error: str | None = None
    finished_at: datetime | None = None
