from __future__ import annotations

from typing import Literal

from .. import models
from ..model import Model, field


class IdlePolicy(Model):
    """Pauses a sandbox that is idle, and wakes it when it is called."""

    idle_timeout_seconds: int | None = field(
        "idleTimeoutSeconds", default=None, limits={"minimum": 30, "maximum": 86400}
    )
    on_idle: Literal["pause"] | None = field("onIdle", default=None)
    wake_on_access: bool = field("wakeOnAccess", default=True)
    active_probe: models.ActivityProbe | None = field("activeProbe", default=None)

    def _check(self) -> None:
        if (self.idle_timeout_seconds is None) != (self.on_idle is None):
            raise ValueError("give both idle_timeout_seconds and on_idle='pause', or neither")
