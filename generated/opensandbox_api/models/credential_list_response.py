from __future__ import annotations

from .. import models
from ..model import Model


class CredentialListResponse(Model):
    """The credentials at one revision of the vault."""

    revision: int
    credentials: list[models.CredentialMetadata]
