from __future__ import annotations

from ..model import Model, field


class EnvPassthroughSpec(Model):
    """The sandbox's variables that an isolated session is allowed, or denied."""

    mode: str = "deny"
    """Either allow or deny."""
    keys: list[str] = field(factory=list)
