from __future__ import annotations

from ..model import Model, field


class TemplateStatus(Model):
    """How far a template's build has come."""

    phase: str
    """Pending, Building, Succeeded or Failed."""
    manifest_ref: str | None = field("manifestRef", default=None)
    message: str | None = None
