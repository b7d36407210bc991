from __future__ import annotations

from ..model import Model, field


class IsolatedRunRequest(Model):
    """Shell code for an isolated session."""

    code: str
    envs: dict[str, str] | None = field(default=None, secret=True)
    timeout_seconds: int | None = field(default=None, limits={"minimum": 0})
    background: bool | None = None
