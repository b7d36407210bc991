from __future__ import annotations

from datetime import datetime

from ..model import Model, field


class SnapshotStatus(Model):
    """The state of a snapshot, and why it is in it."""

    state: str
    reason: str | None = None
    message: str | None = None
    last_transition_at: datetime | None = field("lastTransitionAt", default=None, dump_by_name=True)
