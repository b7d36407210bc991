from __future__ import annotations

from ..model import Model


class HardeningLayerState(Model):
    """Whether one of execd's protections is in force."""

    state: str | None = None
    """One of active, disabled, degraded and unsupported."""
    message: str | None = None
