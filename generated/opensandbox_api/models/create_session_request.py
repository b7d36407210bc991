from __future__ import annotations

from ..model import Model


class CreateSessionRequest(Model):
    """Where a bash session starts."""

    cwd: str | None = None
