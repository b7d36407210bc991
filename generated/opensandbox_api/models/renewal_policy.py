from __future__ import annotations

from ..model import Model, field


class RenewalPolicy(Model):
    """Extends the life of a sandbox that is in use."""

    extend_seconds: int = field("extendSeconds", limits={"minimum": 300, "maximum": 86400})
