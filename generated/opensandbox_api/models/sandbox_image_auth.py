from __future__ import annotations

from ..model import Model, field


class SandboxImageAuth(Model):
    """A login for a private image registry."""

    username: str = field(limits={"pattern": "\\S"})
    password: str = field(secret=True, limits={"pattern": "\\S"})
