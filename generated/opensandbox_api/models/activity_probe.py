from __future__ import annotations

from ..model import Model, field


class ActivityProbe(Model):
    """An HTTP route in the sandbox that is asked whether work is going on."""

    port: int = field(limits={"minimum": 1, "maximum": 65535})
    path: str = field(
        limits={
            "maxLength": 512,
            "pattern": "^/(?![\\s\\S]*[\\s\\x00-\\x1f\\x7f])",
            "x-message": "must start with / and have at most 512 characters, with no spaces or control characters",
        }
    )
    timeout_seconds: int | None = field("timeoutSeconds", default=None, limits={"minimum": 1, "maximum": 10})
