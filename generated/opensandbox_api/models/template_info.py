from __future__ import annotations

from datetime import datetime
from typing import Literal

from .. import models
from ..model import Model, field


class TemplateInfo(Model):
    """A template as the server sees it."""

    image: str = field(limits={"pattern": "\\S"})
    publish: str = field(limits={"pattern": "\\S"})
    """The object store location that takes the built files."""
    resource_limits: dict[str, str] | None = field("resourceLimits", default=None, omit_empty=True)
    entrypoint: list[str] | None = None
    env: dict[str, str] | None = field(default=None, omit_empty=True)
    metadata: dict[str, str] | None = field(default=None, omit_empty=True)
    readiness: models.TemplateReadiness | None = None
    format: Literal["native", "overlaybd"]
    template_id: str = field("templateId")
    status: models.TemplateStatus
    created_at: datetime = field("createdAt", dump_by_name=True)
    updated_at: datetime = field("updatedAt", dump_by_name=True)
