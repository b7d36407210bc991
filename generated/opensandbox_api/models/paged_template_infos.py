from __future__ import annotations

from .. import models
from ..model import Model, field


class PagedTemplateInfos(Model):
    """One page of templates."""

    template_infos: list[models.TemplateInfo] = field("items", dump_by_name=True)
    pagination: models.PaginationInfo
