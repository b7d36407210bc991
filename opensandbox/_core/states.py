"""What the states of sandboxes, snapshots and templates mean for a caller."""

from __future__ import annotations

from datetime import timedelta
from typing import TYPE_CHECKING

from opensandbox.exceptions import SandboxError, SandboxStateException

if TYPE_CHECKING:
    from opensandbox_api.models import SandboxInfo, SandboxStatus, SnapshotStatus

DEFAULT_LIFETIME = timedelta(minutes=10)

DEFAULT_RESOURCES = {"cpu": "1", "memory": "2Gi"}

STOPPED = frozenset({"Stopping", "Terminated", "Failed"})

CREATE_TAG = "opensandbox-sdk-create"
"""The metadata key whose unique value finds a sandbox when the answer to its create was lost."""


def untagged(info: SandboxInfo) -> SandboxInfo:
    info.metadata = {key: value for key, value in (info.metadata or {}).items() if key != CREATE_TAG}
    return info


def describe(status: SandboxStatus | SnapshotStatus) -> str:
    return ": ".join(filter(None, (status.state, status.reason, status.message)))


def wrong_state(sandbox_id: str, status: SandboxStatus | None) -> SandboxStateException:
    message = f"Sandbox {sandbox_id} is {describe(status) if status else 'deleted'}"
    error = SandboxStateException(status_code=409, error=SandboxError("invalid_state", message))
    return error.but(hint="Resume it first." if status and status.state == "Paused" else "Create a new one.")
