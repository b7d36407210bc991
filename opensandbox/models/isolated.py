"""Isolated sessions: shells inside a sandbox, each in namespaces of its own."""

from typing import TYPE_CHECKING

from opensandbox.models._base import export_generated
from opensandbox_api.model import Model

if TYPE_CHECKING:
    from opensandbox_api.models import *  # noqa: F403


class IsolatedRunOpts(Model):
    """The options of one run."""

    envs: dict[str, str] | None = None
    timeout_seconds: int | None = None


class IsolatedRunLogs(Model):
    """Some output of a background run, and the cursor that continues after it."""

    text: str
    cursor: int


if not TYPE_CHECKING:
    export_generated(globals())
