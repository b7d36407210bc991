from __future__ import annotations

from .. import models
from ..model import Model


class CredentialVaultState(Model):
    """The credentials and bindings at one revision of the vault."""

    revision: int
    credentials: list[models.CredentialMetadata]
    bindings: list[models.CredentialBindingMetadata]
