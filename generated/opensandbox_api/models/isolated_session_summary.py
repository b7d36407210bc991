from __future__ import annotations

from datetime import datetime

from ..model import Model


class IsolatedSessionSummary(Model):
    """An isolated session in a listing."""

    status: str
    """One of active, dead and destroyed."""
    created_at: datetime
    last_run_at: datetime
    idle_remaining_seconds: int | None = None
    session_id: str
