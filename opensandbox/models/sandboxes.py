"""Sandboxes, snapshots, volumes, network policy and the credential vault.

Those that go over the wire are generated from openapi/. This module adds the rest.
"""

from typing import TYPE_CHECKING

from opensandbox.models._base import Constants, export_generated
from opensandbox_api.model import Model, field

if TYPE_CHECKING:
    from opensandbox_api.models import *  # noqa: F403


class SandboxState(Constants):
    """The values of `SandboxStatus.state`."""

    PENDING = "Pending"
    RUNNING = "Running"
    PAUSING = "Pausing"
    PAUSED = "Paused"
    STOPPING = "Stopping"
    TERMINATED = "Terminated"
    FAILED = "Failed"
    UNKNOWN = "Unknown"


class SandboxOrigin(Constants):
    """What a sandbox was made from, as far as the server tells."""

    TEMPLATE = "template"
    UNKNOWN = "unknown"


class SandboxFilter(Model):
    """Selects the sandboxes that are in any of `states` and have all of `metadata`."""

    states: list[str] | None = None
    metadata: dict[str, str] | None = None
    page_size: int | None = field(default=None, limits={"minimum": 1})
    page: int | None = field(default=None, limits={"minimum": 0})


class SnapshotFilter(Model):
    """Selects the snapshots that match every field given."""

    sandbox_id: str | None = None
    name: str | None = None
    states: list[str] | None = None
    page_size: int | None = field(default=None, limits={"minimum": 1})
    page: int | None = field(default=None, limits={"minimum": 0})


if not TYPE_CHECKING:
    export_generated(globals())
