from __future__ import annotations

from .. import models
from ..model import Model


class IsolatedCapabilities(Model):
    """What isolation a sandbox can give."""

    available: bool = False
    isolator: str | None = None
    version: str | None = None
    message: str | None = None
    setpriv_available: bool = False
    userns_available: bool = False
    setpriv_net_available: bool | None = None
    userns_net_available: bool | None = None
    commit_supported: bool = False
    diff_supported: bool = False
    hardening: models.HardeningStatus | None = None
