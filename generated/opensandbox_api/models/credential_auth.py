from __future__ import annotations

from typing import Literal

from .. import models
from ..model import Model


class CredentialAuth(Model):
    """How a credential enters a request. With no `type`, it only names an exchange credential."""

    type: Literal["apiKey", "basic", "bearer", "customHeaders", "passthrough"] | None = None
    credential: str | None = None
    name: str | None = None
    """The header that carries an API key."""
    headers: list[models.CustomHeaderEntry] | None = None
    substitutions: list[models.CredentialSubstitution] | None = None

    def _check(self) -> None:
        if self.type is None:
            if not (self.credential or "").strip():
                raise ValueError("give a type, or the name of an exchange credential")
            if (self.name, self.headers, self.substitutions) != (None, None, None):
                raise ValueError("name, headers and substitutions need a type")
