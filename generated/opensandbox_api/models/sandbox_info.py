from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Self

from .. import models
from ..model import Model, field


class SandboxInfo(Model):
    """A sandbox as the server sees it."""

    id: str
    status: models.SandboxStatus
    entrypoint: list[str]
    expires_at: datetime | None = field("expiresAt", default=None, dump_by_name=True)
    """None if it lives until it is deleted."""
    created_at: datetime = field("createdAt", dump_by_name=True)
    image: models.SandboxImageSpec | None = None
    snapshot_id: str | None = field("snapshotId", default=None, dump_by_name=True)
    platform: models.PlatformSpec | None = None
    allocation: models.SandboxAllocation | None = None
    metadata: dict[str, str] | None = None
    extensions: dict[str, str] | None = None

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Read what a server sent. It leaves out empty metadata, which becomes an empty dict here."""
        info = super().from_dict(data)
        info.metadata = info.metadata or {}
        return info
