from __future__ import annotations

from ..model import Model, field


class RunCommandRequest(Model):
    """A command, as shell text or as an argument list."""

    command: str | None = None
    argv: list[str] | None = None
    """Runs without a shell. An older execd refuses it."""
    cwd: str | None = None
    background: bool | None = None
    timeout: int | None = None
    """In milliseconds."""
    uid: int | None = field(default=None, limits={"minimum": 0})
    gid: int | None = field(default=None, limits={"minimum": 0})
    envs: dict[str, str] | None = field(default=None, secret=True)
