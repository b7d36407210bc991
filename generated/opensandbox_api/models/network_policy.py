from __future__ import annotations

from typing import Literal

from .. import models
from ..model import Model, field


class NetworkPolicy(Model):
    """Rules for outbound traffic, and what happens when none of them matches."""

    default_action: Literal["allow", "deny"] | None = field("defaultAction", default="deny")
    egress: list[models.NetworkRule] | None = None
