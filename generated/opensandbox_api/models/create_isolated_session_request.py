from __future__ import annotations

from .. import models
from ..model import Model


class CreateIsolatedSessionRequest(Model):
    """What an isolated session sees, and whom it runs as."""

    workspace: models.IsolatedWorkspaceSpec | None = None
    overlays: list[models.IsolatedOverlaySpec] | None = None
    profile: str | None = None
    """Either strict or balanced."""
    extra_writable: list[str] | None = None
    binds: list[models.BindMount] | None = None
    share_net: bool | None = None
    env_passthrough: models.EnvPassthroughSpec | None = None
    uid: int | None = None
    gid: int | None = None
    uid_mode: str | None = None
    """Either setpriv or userns."""
    idle_timeout_seconds: int | None = None
