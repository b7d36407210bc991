from __future__ import annotations

from typing import Literal

from ..model import Model, field


class InlineCredentialSource(Model):
    """A secret given as it is."""

    value: str = field(secret=True, limits={"minLength": 1})
    type: Literal["inline"] = "inline"
