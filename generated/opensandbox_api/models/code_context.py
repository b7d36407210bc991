from __future__ import annotations

from ..model import Model, field


class CodeContext(Model):
    """An interpreter that keeps its state between runs. With no id, it is the language's default one."""

    id: str | None = None
    language: str = field(limits={"pattern": "\\S"})
