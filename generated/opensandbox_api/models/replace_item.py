from __future__ import annotations

from ..model import Model, field


class ReplaceItem(Model):
    """A text, and what takes its place."""

    old: str = field(limits={"minLength": 1})
    new: str
