from __future__ import annotations

from datetime import datetime

from .. import models
from ..model import Model, field


class SandboxCreateResponse(Model):
    """A sandbox that was just asked for."""

    id: str
    platform: models.PlatformSpec | None = None
    extensions: dict[str, str] | None = None
    status: models.SandboxStatus | None = None
    metadata: dict[str, str] | None = None
    entrypoint: list[str] | None = None
    expires_at: datetime | None = field("expiresAt", default=None, dump_by_name=True)
    created_at: datetime | None = field("createdAt", default=None, dump_by_name=True)
