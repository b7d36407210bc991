from __future__ import annotations

from typing import Literal

from ..model import Model, field


class ExchangeCredentialSource(Model):
    """A secret that the sidecar obtains from a token exchange service."""

    type: Literal["exchange"] = "exchange"
    endpoint: str = field(limits={"pattern": "\\S"})
