from __future__ import annotations

from typing import Literal

from ..model import Model


class CreateSnapshotRequest(Model):
    """What to call a snapshot, and how much of the sandbox it holds."""

    name: str | None = None
    mode: Literal["full", "rootfsOnly"] | None = None
