from __future__ import annotations

from typing import Literal

from ..model import Model, field


class SandboxAllocation(Model):
    """The server-side pool that a sandbox was taken from."""

    mode: Literal["pool"]
    pool_ref: str = field("poolRef", dump_by_name=True)
    state: Literal["allocated"]
