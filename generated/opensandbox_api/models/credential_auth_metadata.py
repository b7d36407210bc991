from __future__ import annotations

from ..model import Model


class CredentialAuthMetadata(Model):
    """How a stored binding authenticates."""

    type: str | None = None
    name: str | None = None
    credential: str | None = None
