from __future__ import annotations

from .. import models
from ..model import Model, field


class Volume(Model):
    """Storage mounted in a sandbox, from exactly one of `host`, `pvc` and `ossfs`."""

    name: str = field(limits={"pattern": "\\S"})
    host: models.Host | None = None
    pvc: models.PVC | None = None
    ossfs: models.OSSFS | None = None
    mount_path: str = field("mountPath", limits={"pattern": "^/", "x-message": "must be an absolute path"})
    read_only: bool = field("readOnly", default=False)
    sub_path: str | None = field("subPath", default=None)
    """Mount only this directory of the storage."""

    def _check(self) -> None:
        count = sum(backend is not None for backend in (self.host, self.pvc, self.ossfs))
        if count != 1:
            raise ValueError(f"give exactly one of host, pvc and ossfs, not {count}")
