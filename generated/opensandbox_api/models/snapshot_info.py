from __future__ import annotations

from datetime import datetime
from typing import Literal

from .. import models
from ..model import Model, field


class SnapshotInfo(Model):
    """A snapshot as the server sees it."""

    id: str
    sandbox_id: str = field("sandboxId", dump_by_name=True)
    name: str | None = None
    mode: Literal["full", "rootfsOnly"] = "full"
    status: models.SnapshotStatus
    created_at: datetime = field("createdAt", dump_by_name=True)
