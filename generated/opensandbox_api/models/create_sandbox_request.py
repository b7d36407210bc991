from __future__ import annotations

from .. import models
from ..model import Model, field


class CreateSandboxRequest(Model):
    """What a new sandbox is made of. It starts from one of `image`, `snapshot_id` and `template_id`."""

    image: models.SandboxImageSpec | None = None
    snapshot_id: str | None = field("snapshotId", default=None)
    template_id: str | None = field("templateId", default=None)
    platform: models.PlatformSpec | None = None
    timeout: int | None = None
    """Seconds until it expires. Without it the sandbox lives until it is deleted."""
    resource_limits: dict[str, str] | None = field("resourceLimits", default=None)
    resource_requests: dict[str, str] | None = field("resourceRequests", default=None, omit_empty=True)
    env: dict[str, str] | None = field(default=None, secret=True, omit_empty=True)
    metadata: dict[str, str] | None = field(default=None, omit_empty=True)
    lifecycle: models.SandboxLifecycle | None = field(default=None, omit_empty=True)
    entrypoint: list[str] | None = None
    network_policy: models.NetworkPolicy | None = field("networkPolicy", default=None)
    credential_proxy: models.CredentialProxyConfig | None = field("credentialProxy", default=None)
    secure_access: bool | None = field("secureAccess", default=None)
    """Make its endpoints ask for a token."""
    volumes: list[models.Volume] | None = field(default=None, omit_empty=True)
    extensions: dict[str, str] | None = field(default=None, omit_empty=True)
