from __future__ import annotations

from typing import Literal

from .. import models
from ..model import Model, field


class CreateTemplateRequest(Model):
    """The image to build a template from, and where the result goes."""

    image: str = field(limits={"pattern": "\\S"})
    publish: str = field(limits={"pattern": "\\S"})
    """The object store location that takes the built files."""
    resource_limits: dict[str, str] | None = field("resourceLimits", default=None, omit_empty=True)
    entrypoint: list[str] | None = None
    env: dict[str, str] | None = field(default=None, omit_empty=True)
    metadata: dict[str, str] | None = field(default=None, omit_empty=True)
    readiness: models.TemplateReadiness | None = None
    format: Literal["native", "overlaybd"] | None = None
