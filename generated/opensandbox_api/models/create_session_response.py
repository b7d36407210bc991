from __future__ import annotations

from ..model import Model


class CreateSessionResponse(Model):
    """The id of a new bash or PTY session."""

    session_id: str
