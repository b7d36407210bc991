from __future__ import annotations

from ..model import Model


class ErrorResponse(Model):
    """Why a request failed."""

    code: str
    message: str
