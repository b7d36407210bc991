from __future__ import annotations

from typing import Literal

from ..model import Model


class PlatformSpec(Model):
    """The operating system and processor that a sandbox runs on."""

    os: Literal["linux", "windows"]
    arch: Literal["amd64", "arm64"]
