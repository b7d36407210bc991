from __future__ import annotations

from ..model import Model, field


class LifecycleHook(Model):
    """A program that runs in the sandbox, given as an argument list."""

    command: list[str] = field(limits={"minItems": 1})
    timeout_seconds: int | None = field("timeoutSeconds", default=None)

    def _check(self) -> None:
        if not self.command[0].strip():
            raise ValueError("command must start with a program's name")
