from __future__ import annotations

from ..model import Model


class PtyStatus(Model):
    """Whether a PTY session's process runs, and how many bytes it has written."""

    session_id: str
    running: bool
    output_offset: int
