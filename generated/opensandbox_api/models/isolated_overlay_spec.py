from __future__ import annotations

from ..model import Model


class IsolatedOverlaySpec(Model):
    """A directory mounted in an isolated session."""

    path: str
    mode: str | None = None
    """One of rw, overlay and ro."""
    persist: bool | None = None
    """Keep an overlay's writes on disk and not in memory."""
