from __future__ import annotations

from ..model import Model, field


class TemplateReadiness(Model):
    """How a template's build tells that the image has started."""

    probe: str | None = None
    warmup_seconds: int | None = field("warmupSeconds", default=None)
