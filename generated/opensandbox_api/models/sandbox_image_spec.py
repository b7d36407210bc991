from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Self

from .. import models
from ..model import Model, field


class SandboxImageSpec(Model):
    """A container image, with a login if its registry needs one."""

    image: str = field("uri", limits={"pattern": "\\S"}, dump_by_name=True)
    auth: models.SandboxImageAuth | None = None

    def __init__(self, image: str | None = None, *, auth: models.SandboxImageAuth | None = None, **values: Any) -> None:
        given = {"image": image, "auth": auth}
        super().__init__(**{name: value for name, value in given.items() if value is not None}, **values)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Read what a server sent. A login whose password it holds back is dropped."""
        if isinstance(data, Mapping) and isinstance(data.get("auth"), Mapping) and not data["auth"].get("password"):
            data = {**data, "auth": None}
        return super().from_dict(data)
