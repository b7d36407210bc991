from __future__ import annotations

from typing import Literal

from ..model import Model, field


class CredentialSubstitution(Model):
    """A placeholder that is swapped for a credential in some parts of a request."""

    credential: str
    placeholder: str
    in_: list[Literal["body", "header", "path", "query"]] = field("in")
