from __future__ import annotations

from .. import models
from ..model import Model, field


class Credential(Model):
    """A named secret that code in the sandbox never sees."""

    name: str = field(limits={"pattern": "\\S"})
    source: models.InlineCredentialSource | models.ExchangeCredentialSource
