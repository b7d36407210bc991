from __future__ import annotations

from ..model import Model


class IsolatedWorkspaceSpec(Model):
    """The directory that an isolated session works in."""

    path: str
    mode: str | None = None
    """One of rw, overlay and ro."""
