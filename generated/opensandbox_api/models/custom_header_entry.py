from __future__ import annotations

from ..model import Model


class CustomHeaderEntry(Model):
    """A header whose value is a credential."""

    name: str
    credential: str
