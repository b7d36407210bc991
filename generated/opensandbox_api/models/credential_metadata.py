from __future__ import annotations

from ..model import Model, field


class CredentialMetadata(Model):
    """A stored credential, less its value."""

    name: str
    source_type: str = field("sourceType")
    revision: int
