from __future__ import annotations

from .. import models
from ..model import Model


class CredentialBindingMetadata(Model):
    """A stored binding."""

    name: str
    revision: int
    match: models.CredentialMatch | None = None
    auth: models.CredentialAuthMetadata | None = None
