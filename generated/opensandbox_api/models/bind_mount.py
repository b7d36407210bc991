from __future__ import annotations

from ..model import Model


class BindMount(Model):
    """A path of the sandbox, shown in an isolated session."""

    source: str
    dest: str | None = None
    """By default the same as `source`."""
    readonly: bool | None = None
