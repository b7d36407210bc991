from __future__ import annotations

from .. import models
from ..model import Model, field


class PolicyStatus(Model):
    """A policy and how it is enforced."""

    status: str | None = None
    mode: str | None = None
    enforcement_mode: str | None = field("enforcementMode", default=None)
    reason: str | None = None
    policy: models.NetworkPolicy | None = None
    dropped_established: int | None = field("droppedEstablished", default=None)
    """How many open connections were cut."""
