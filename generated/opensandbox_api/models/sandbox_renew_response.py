from __future__ import annotations

from datetime import datetime

from ..model import Model, field


class SandboxRenewResponse(Model):
    """When a sandbox now expires."""

    expires_at: datetime = field("expiresAt", dump_by_name=True)
