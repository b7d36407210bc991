# Generated from opensandbox/aio/lineage.py by `make generate`. Do not edit.
"""What a fork or a restored sandbox takes over from the one before it."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from opensandbox._core.observe import log
from opensandbox._core.states import DEFAULT_LIFETIME, DEFAULT_RESOURCES, STOPPED
from opensandbox.constants import DEFAULT_EGRESS_PORT
from opensandbox.exceptions import ErrorKind, SandboxException, SandboxNotFoundException
from opensandbox_api import models

from . import egress
from .link import LinkSync
from .manager import SandboxManagerSync

FORK_SNAPSHOT = "opensandbox-sdk-fork"
"""The name of every fork's snapshot, by which those that outlive their handles can be found."""
_SPENT_AFTER = timedelta(hours=1)
"""A fork's snapshot of this age has long since been started from, whichever program took it."""


def settings(
    manager: SandboxManagerSync, link: LinkSync, request: models.CreateSandboxRequest | None
) -> models.CreateSandboxRequest:
    """What a sandbox was created with, with its metadata and egress policy as they are now.

    A handle that did not create it knows only what the server tells, which is neither resources nor volumes.
    """
    try:
        info = manager.get_sandbox_info(link.id)
    except SandboxNotFoundException:
        if request is None:
            raise
        return request
    had_policy = request and request.network_policy
    changes: dict[str, object] = {"metadata": info.metadata}
    if request is None or (had_policy and info.status.state not in STOPPED):
        if info.status.state != "Running":
            link.verify()  # it passes while Docker has the sandbox paused for another snapshot
        try:
            changes["network_policy"] = egress.get_policy(link, probe=not had_policy)
        except SandboxException as e:
            # Without a policy nothing listens on the sidecar's port. Any other failure must not open the network.
            silent = e.status == 502 or e.kind is ErrorKind.NETWORK_ERROR
            if had_policy or (_has_sidecar(link) if silent else e.status not in (400, 404, 501)):
                raise
    known = request or models.CreateSandboxRequest(
        entrypoint=info.entrypoint or None,
        resource_limits=DEFAULT_RESOURCES,
        platform=info.platform,
        extensions=info.extensions,
        timeout=int(DEFAULT_LIFETIME.total_seconds()) if info.expires_at else None,
    )
    return known.model_copy(update=changes)


def _has_sidecar(link: LinkSync) -> bool:
    """The server hands out a token for the sidecar's port only where there is one."""
    return "opensandbox-egress-auth" in map(str.lower, (link.endpoint(DEFAULT_EGRESS_PORT)).headers)


def time_left(manager: SandboxManagerSync, sandbox_id: str) -> float:
    """Seconds until a sandbox expires; none if it is gone or never does."""
    with suppress(SandboxNotFoundException):
        if expiry := (manager.get_sandbox_info(sandbox_id)).expires_at:
            return (expiry - datetime.now(UTC)).total_seconds()
    return 0


def from_snapshot(request: models.CreateSandboxRequest, snapshot_id: str) -> models.CreateSandboxRequest:
    return request.model_copy(update={"image": None, "template_id": None, "snapshot_id": snapshot_id})


def drop(manager: SandboxManagerSync, snapshot_id: str) -> None:
    """Delete a snapshot that no caller knows of. The server refuses while it is still being made."""
    with suppress(SandboxException):
        manager.wait_for_snapshot(snapshot_id, 60)
    try:
        manager.delete_snapshot(snapshot_id)
    except SandboxException as e:
        log.warning("Snapshot %s could not be deleted: %s", snapshot_id, e)


def sweep(manager: SandboxManagerSync) -> None:
    """Delete the snapshots of forks that expired, or that another handle killed. Docker refuses those in use."""
    with suppress(SandboxException):
        for old in manager.iter_snapshots(name=FORK_SNAPSHOT):
            # The name is checked again, so that a server that ignores the filter costs nobody a snapshot.
            if old.name == FORK_SNAPSHOT and old.created_at < datetime.now(UTC) - _SPENT_AFTER:
                with suppress(SandboxException):
                    manager.delete_snapshot(old.id)
