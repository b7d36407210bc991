from __future__ import annotations

from .. import models
from ..model import Model, field


class CredentialVaultPatchRequest(Model):
    """Changes to a vault."""

    expected_revision: int | None = field("expectedRevision", default=None)
    """Refuse the change if the vault is at another revision."""
    credentials: models.CredentialMutationSet | None = None
    bindings: models.CredentialBindingMutationSet | None = None
