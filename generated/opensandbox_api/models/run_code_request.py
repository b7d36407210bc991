from __future__ import annotations

from .. import models
from ..model import Model


class RunCodeRequest(Model):
    """Code, and the context to run it in."""

    code: str
    context: models.CodeContext | None = None
