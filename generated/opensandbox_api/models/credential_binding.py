from __future__ import annotations

from .. import models
from ..model import Model, field


class CredentialBinding(Model):
    """Adds credentials to the requests that match."""

    name: str = field(limits={"pattern": "\\S"})
    match: models.CredentialMatch
    auth: models.CredentialAuth
