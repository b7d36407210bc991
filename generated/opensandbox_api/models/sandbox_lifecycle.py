from __future__ import annotations

from .. import models
from ..model import Model, field


class SandboxLifecycle(Model):
    """The hooks and policies of a sandbox."""

    pre_start: models.LifecycleHook | None = field("preStart", default=None)
    periodic: list[models.PeriodicLifecycleHook] | None = field(default=None, omit_empty=True)
    idle_policy: models.IdlePolicy | None = field("idlePolicy", default=None)
    renewal_policy: models.RenewalPolicy | None = field("renewalPolicy", default=None)

    def _check(self) -> None:
        names = [hook.name for hook in self.periodic or ()]
        if len(set(names)) < len(names):
            raise ValueError("each periodic hook needs a name of its own")
