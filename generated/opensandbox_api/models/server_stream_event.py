from __future__ import annotations

from typing import Any, Literal

from .. import models
from ..model import Model


class ServerStreamEvent(Model):
    """One event of a running command or piece of code."""

    type: (
        Literal[
            "error", "execution_complete", "execution_count", "init", "ping", "result", "status", "stderr", "stdout"
        ]
        | None
    ) = None
    text: str | None = None
    """Output, or the id of the run in an init event."""
    execution_count: int | None = None
    execution_time: int | None = None
    """In milliseconds."""
    exit_code: int | None = None
    timestamp: int | None = None
    """Unix time in milliseconds."""
    results: dict[str, Any] | None = None
    """A value in each of its MIME types."""
    error: models.ServerStreamError | None = None
