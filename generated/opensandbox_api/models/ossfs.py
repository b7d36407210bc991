from __future__ import annotations

from typing import Literal

from ..model import Model, field


class OSSFS(Model):
    """An Alibaba Cloud OSS bucket, mounted with ossfs."""

    bucket: str
    endpoint: str
    version: Literal["1.0", "2.0"] = "2.0"
    options: list[str] | None = None
    access_key_id: str = field("accessKeyId", limits={"minLength": 1})
    access_key_secret: str = field("accessKeySecret", secret=True, limits={"minLength": 1})
