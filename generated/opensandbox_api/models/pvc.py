from __future__ import annotations

from ..model import Model, field


class PVC(Model):
    """A named volume, which is a claim on Kubernetes and a volume on Docker."""

    claim_name: str = field("claimName", limits={"pattern": "\\S"})
    create_if_not_exists: bool = field("createIfNotExists", default=True)
    delete_on_sandbox_termination: bool = field("deleteOnSandboxTermination", default=False)
    storage_class: str | None = field("storageClass", default=None)
    storage: str | None = None
    """The size of a new volume, such as 1Gi."""
    access_modes: list[str] | None = field("accessModes", default=None)
