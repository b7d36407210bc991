from __future__ import annotations

from datetime import datetime

from ..model import Model, field


class RenewSandboxRequest(Model):
    """When a sandbox is to expire."""

    expires_at: datetime = field("expiresAt", dump_by_name=True)
