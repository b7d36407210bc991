from __future__ import annotations

from .. import models
from ..model import Model, field


class PagedSandboxInfos(Model):
    """One page of sandboxes."""

    sandbox_infos: list[models.SandboxInfo] = field("items", dump_by_name=True)
    pagination: models.PaginationInfo
