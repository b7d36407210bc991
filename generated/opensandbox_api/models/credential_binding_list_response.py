from __future__ import annotations

from .. import models
from ..model import Model


class CredentialBindingListResponse(Model):
    """The bindings at one revision of the vault."""

    revision: int
    bindings: list[models.CredentialBindingMetadata]
