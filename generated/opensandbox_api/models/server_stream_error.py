from __future__ import annotations

from ..model import Model


class ServerStreamError(Model):
    """An exception in code, or a command's failure with its exit code in `evalue`."""

    ename: str | None = None
    evalue: str | None = None
    traceback: list[str] | None = None
    exit_code: int | None = None
