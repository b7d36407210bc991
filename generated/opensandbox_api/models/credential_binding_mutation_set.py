from __future__ import annotations

from .. import models
from ..model import Model


class CredentialBindingMutationSet(Model):
    """Bindings to add or replace, and names to delete."""

    add: list[models.CredentialBinding] | None = None
    replace: list[models.CredentialBinding] | None = None
    delete: list[str] | None = None
