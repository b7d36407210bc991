from __future__ import annotations

from ..model import Model, field


class PeriodicLifecycleHook(Model):
    """A program that runs in the sandbox on a cron schedule."""

    name: str = field(limits={"pattern": "\\S"})
    schedule: str = field(limits={"pattern": "\\S"})
    command: list[str] = field(limits={"minItems": 1})
    timeout_seconds: int | None = field("timeoutSeconds", default=None)

    def _check(self) -> None:
        if not self.command[0].strip():
            raise ValueError("command must start with a program's name")

        self.name, self.schedule = self.name.strip(), self.schedule.strip()
