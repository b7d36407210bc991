from __future__ import annotations

from datetime import datetime
from typing import Literal

from ..model import Model, field


class DiagnosticContent(Model):
    """Logs or events, in `content` or behind `content_url`, as `delivery` says."""

    sandbox_id: str = field("sandboxId")
    kind: Literal["events", "logs"]
    scope: str
    delivery: Literal["inline", "url"]
    content_type: str = field("contentType")
    truncated: bool
    content: str | None = None
    content_url: str | None = field("contentUrl", default=None)
    content_length: int | None = field("contentLength", default=None)
    """In bytes."""
    expires_at: datetime | None = field("expiresAt", default=None)
    """When the URL stops working."""
    warnings: list[str] | None = None
