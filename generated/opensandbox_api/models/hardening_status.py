from __future__ import annotations

from .. import models
from ..model import Model


class HardeningStatus(Model):
    """The protections that execd applies to the code it runs."""

    init_mode: str | None = None
    """One of pid1, subreaper and none."""
    signal_shield: bool = False
    cap_drop: models.HardeningLayerState | None = None
    seccomp: models.HardeningLayerState | None = None
    landlock: models.HardeningLayerState | None = None
    ebpf: models.HardeningLayerState | None = None
