from __future__ import annotations

from .. import models
from ..model import Model


class CredentialMutationSet(Model):
    """Credentials to add or replace, and names to delete."""

    add: list[models.Credential] | None = None
    replace: list[models.Credential] | None = None
    delete: list[str] | None = None
