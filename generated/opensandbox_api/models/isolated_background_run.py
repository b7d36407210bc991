from __future__ import annotations

from datetime import datetime

from ..model import Model


class IsolatedBackgroundRun(Model):
    """A run that was left in the background."""

    session_id: str
    run_id: str
    started_at: datetime | None = None
