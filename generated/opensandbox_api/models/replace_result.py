from __future__ import annotations

from ..model import Model, field


class ReplaceResult(Model):
    """How many places in a file were changed."""

    replaced_count: int = field("replacedCount")
