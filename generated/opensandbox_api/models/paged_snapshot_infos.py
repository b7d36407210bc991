from __future__ import annotations

from .. import models
from ..model import Model, field


class PagedSnapshotInfos(Model):
    """One page of snapshots."""

    snapshot_infos: list[models.SnapshotInfo] = field("items", dump_by_name=True)
    pagination: models.PaginationInfo
