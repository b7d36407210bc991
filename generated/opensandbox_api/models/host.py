from __future__ import annotations

from ..model import Model, field


class Host(Model):
    """A directory of the machine that runs the sandbox."""

    path: str = field(limits={"pattern": "^(/|[A-Za-z]:[\\\\/])", "x-message": "must be an absolute path"})
