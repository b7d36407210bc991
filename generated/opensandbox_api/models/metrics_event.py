from __future__ import annotations

from typing import Literal

from ..model import Model, field


class MetricsEvent(Model):
    """A client's timing of one sandbox creation."""

    event_type: Literal["sandbox.create"] = field("eventType")
    create_duration_ms: int = field("createDurationMs", limits={"minimum": 0})
    success: bool
    sandbox_id: str | None = field("sandboxId", default=None)
    image: str | None = None
