from __future__ import annotations

from typing import Literal

from ..model import Model, field


class CredentialMatch(Model):
    """The outbound requests that a binding applies to."""

    schemes: list[Literal["http", "https"]] | None = None
    ports: list[int] | None = None
    """Deprecated: the scheme decides the port."""
    hosts: list[str] = field(limits={"minItems": 1, "items": {"pattern": "\\S"}})
    methods: list[str] | None = None
    paths: list[str] | None = None
