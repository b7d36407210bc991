from __future__ import annotations

from .. import models
from ..model import Model


class CredentialVaultCreateRequest(Model):
    """The first contents of a vault."""

    credentials: list[models.Credential]
    bindings: list[models.CredentialBinding]
