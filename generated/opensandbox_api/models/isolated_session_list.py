from __future__ import annotations

from .. import models
from ..model import Model


class IsolatedSessionList(Model):
    """The isolated sessions of a sandbox."""

    sessions: list[models.IsolatedSessionSummary]
