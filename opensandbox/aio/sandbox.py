"""The ways to get a handle on a sandbox: create, connect, resume, fork and restore."""

from __future__ import annotations

import math
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any, Self

from opensandbox._core.arguments import Duration, seconds, text
from opensandbox._core.states import DEFAULT_LIFETIME, DEFAULT_RESOURCES
from opensandbox._native.aio import MaybeResult, guarded, shielded
from opensandbox.config import ConnectionConfig
from opensandbox.exceptions import InvalidArgumentException, SandboxError, SandboxException
from opensandbox_api import models

from . import launch, lineage
from .handle import Handle
from .keepalive import KeepAlive
from .link import Link
from .manager import SandboxManager
from .waiting import Poll

HealthCheck = Callable[[Any], MaybeResult[bool]]

_READY_TIMEOUT = timedelta(seconds=30)
_POLLING_INTERVAL = timedelta(seconds=0.2)


class Sandbox(Handle):
    """A handle on a sandbox. Get one from `create` or `connect`.

    Leaving it as a context manager closes the handle, and with `kill_on_exit=True` also kills the sandbox.
    Durations take a timedelta or seconds.
    """

    _request: models.CreateSandboxRequest | None = None
    _former_ids: tuple[str, ...] = ()
    _keep_alive = False

    @classmethod
    async def create(
        cls,
        image: models.SandboxImageSpec | str | None = None,
        *,
        snapshot_id: str | None = None,
        timeout: Duration | None = DEFAULT_LIFETIME,
        ready_timeout: Duration = _READY_TIMEOUT,
        env: Mapping[str, str] | None = None,
        metadata: Mapping[str, str] | None = None,
        resource: Mapping[str, str] | None = None,
        inherit_snapshot_resources: bool = False,
        resource_requests: Mapping[str, str] | None = None,
        platform: models.PlatformSpec | None = None,
        network_policy: models.NetworkPolicy | None = None,
        credential_proxy: models.CredentialProxyConfig | None = None,
        extensions: Mapping[str, str] | None = None,
        secure_access: bool = False,
        entrypoint: Sequence[str] | None = None,
        volumes: Sequence[models.Volume] | None = None,
        connection_config: ConnectionConfig | None = None,
        health_check: HealthCheck | None = None,
        health_check_polling_interval: Duration = _POLLING_INTERVAL,
        skip_health_check: bool = False,
        lifecycle: models.SandboxLifecycle | None = None,
        kill_on_exit: bool = False,
        keep_alive: bool = False,
    ) -> Self:
        """Make a sandbox from an image or a snapshot, and wait until it is ready. If that fails, it is killed.

        Args:
            timeout: Its lifetime, at least 60 s. With None it lives until it is killed.
            ready_timeout: How long it may take to become ready, once the server has made it.
            resource: Its limits; by default 1 CPU and 2Gi of memory, or the snapshot's with
                `inherit_snapshot_resources`.
            entrypoint: Its main process; by default one that only waits.
            health_check: Takes the sandbox and says whether it is ready, in place of a ping to execd.
            health_check_polling_interval: The pause between health checks, and the longest between pings.
            kill_on_exit: Kill it when the handle's `with` block ends.
            keep_alive: Renew its lifetime for as long as the handle is open.
        """
        if (image is None) == (snapshot_id is None):
            raise InvalidArgumentException("Give exactly one of image and snapshot_id")
        if inherit_snapshot_resources and snapshot_id is None:
            raise InvalidArgumentException("inherit_snapshot_resources needs a snapshot_id")
        fields = {
            "image": {"image": text(image, "image")} if isinstance(image, str) else image,
            "snapshot_id": None if snapshot_id is None else text(snapshot_id, "snapshot_id"),
            "timeout": _lifetime(timeout),
            "env": env,
            "metadata": metadata,
            "resource_limits": resource or (None if inherit_snapshot_resources else DEFAULT_RESOURCES),
            "resource_requests": resource_requests,
            "platform": platform,
            "network_policy": network_policy,
            "credential_proxy": credential_proxy,
            "extensions": extensions,
            "secure_access": secure_access,
            "entrypoint": entrypoint or ["tail", "-f", "/dev/null"],
            "volumes": volumes,
            "lifecycle": lifecycle,
        }
        request = models.CreateSandboxRequest.model_validate(fields)
        poll = _readiness(ready_timeout, health_check_polling_interval)
        async with cls._opening("", connection_config, health_check, kill_on_exit, keep_alive) as sandbox:
            await sandbox._launch(request, poll, skip_health_check)
        return sandbox

    @classmethod
    async def create_from_template(
        cls,
        template_id: str,
        *,
        timeout: Duration,
        ready_timeout: Duration = _READY_TIMEOUT,
        metadata: Mapping[str, str] | None = None,
        network_policy: models.NetworkPolicy | None = None,
        extensions: Mapping[str, str] | None = None,
        idle_policy: models.IdlePolicy | None = None,
        connection_config: ConnectionConfig | None = None,
        health_check: HealthCheck | None = None,
        health_check_polling_interval: Duration = _POLLING_INTERVAL,
        skip_health_check: bool = False,
        kill_on_exit: bool = False,
        keep_alive: bool = False,
    ) -> Self:
        """`create` from a template, which fixes the image, entrypoint and resources. Kubernetes only."""
        fields = {
            "template_id": text(template_id, "template_id"),
            "timeout": _lifetime(seconds(timeout, "timeout")),
            "metadata": metadata,
            "network_policy": network_policy,
            "extensions": extensions,
            "lifecycle": None if idle_policy is None else {"idle_policy": idle_policy},
        }
        request = models.CreateSandboxRequest.model_validate(fields)
        poll = _readiness(ready_timeout, health_check_polling_interval)
        async with cls._opening("", connection_config, health_check, kill_on_exit, keep_alive) as sandbox:
            await sandbox._launch(request, poll, skip_health_check)
        return sandbox

    @classmethod
    async def connect(
        cls,
        sandbox_id: str,
        connection_config: ConnectionConfig | None = None,
        health_check: HealthCheck | None = None,
        connect_timeout: Duration = _READY_TIMEOUT,
        health_check_polling_interval: Duration = _POLLING_INTERVAL,
        skip_health_check: bool = False,
        *,
        kill_on_exit: bool = False,
        keep_alive: bool = False,
    ) -> Self:
        """Get a handle on a running sandbox. `keep_alive` keeps ten minutes ahead; the rest is as in `create`."""
        poll = _readiness(connect_timeout, health_check_polling_interval)
        async with cls._opening(_id(sandbox_id), connection_config, health_check, kill_on_exit, keep_alive) as sandbox:
            await sandbox._until_ready(poll, skip_health_check=skip_health_check)
        return sandbox

    @classmethod
    async def resume(
        cls,
        sandbox_id: str,
        connection_config: ConnectionConfig | None = None,
        health_check: HealthCheck | None = None,
        resume_timeout: Duration = _READY_TIMEOUT,
        health_check_polling_interval: Duration = _POLLING_INTERVAL,
        skip_health_check: bool = False,
        *,
        kill_on_exit: bool = False,
        keep_alive: bool = False,
    ) -> Self:
        """Let a paused sandbox go on, and `connect` to it."""
        poll = _readiness(resume_timeout, health_check_polling_interval)
        async with cls._opening(_id(sandbox_id), connection_config, health_check, kill_on_exit, keep_alive) as sandbox:
            await sandbox._manager.resume_sandbox(sandbox.id)
            poll.restart()
            await sandbox._until_ready(poll, starting=True, skip_health_check=skip_health_check)
        return sandbox

    async def fork(self, *, ready_timeout: Duration = _READY_TIMEOUT) -> Self:
        """A new sandbox with this one's files, settings and handle options. On Docker, processes are not copied.

        The snapshot that it takes is deleted as soon as the server allows, which on Docker is when the fork is killed.
        """
        poll, manager = _readiness(ready_timeout, _POLLING_INTERVAL), self._manager
        options = self.connection_config, self._health_check, self._kill_on_exit, self._keep_alive
        request = await lineage.settings(manager, self._link, self._request)
        await lineage.sweep(manager)
        snapshot = await guarded(
            lambda _: self.create_snapshot(lineage.FORK_SNAPSHOT), lambda made: lineage.drop(manager, made.id)
        )
        try:
            await manager.wait_for_snapshot(snapshot.id)
            async with self._opening("", *options) as child:
                await child._launch(lineage.from_snapshot(request, snapshot.id), poll)
        except BaseException:
            await shielded(lambda: lineage.drop(manager, snapshot.id))
            raise
        child._spent_snapshots.append(snapshot.id)
        try:
            await child._delete_spent_snapshots()
        except BaseException:
            await child.destroy()
            raise
        return child

    async def restore(self, snapshot_id: str, *, ready_timeout: Duration = _READY_TIMEOUT) -> None:
        """Move this handle to a new sandbox made from one of its own snapshots, and then kill the old one.

        The new one lives at least as long as the old one would have. Until it is ready nothing changes.
        Any other snapshot raises with the kind `wrong_sandbox`.
        """
        poll = _readiness(ready_timeout, _POLLING_INTERVAL)
        snapshot = await self._manager.get_snapshot(snapshot_id)
        if snapshot.sandbox_id not in (self.id, *self._former_ids):
            message = f"Snapshot {snapshot_id} is of sandbox {snapshot.sandbox_id}, which this handle has never held"
            raise SandboxException(error=SandboxError("wrong_sandbox", message)).but(operation="restore")
        if snapshot.status.state != "Ready":
            await self._manager.wait_for_snapshot(snapshot_id)
        request = lineage.from_snapshot(await lineage.settings(self._manager, self._link, self._request), snapshot_id)
        left = await lineage.time_left(self._manager, self.id)
        async with self._opening("", self.connection_config, self._health_check, False, False) as new:
            await new._launch(request, poll)
        old_id, self._request = self.id, request
        self._former_ids += (old_id,)
        self._link.move_to(new._link)
        self._start_keeping()  # `kill` has stopped it
        async with new:
            await shielded(lambda: launch.discard(self._link.server, old_id, quietly=False))
            if request.timeout and left > request.timeout:
                await self.renew(left)
            await self._delete_spent_snapshots()

    @classmethod
    @asynccontextmanager
    async def _opening(
        cls,
        sandbox_id: str,
        config: ConnectionConfig | None,
        health_check: HealthCheck | None,
        kill_on_exit: bool,
        keep_alive: bool,
    ) -> AsyncIterator[Self]:
        """A handle that is closed again unless the block makes it ready."""
        manager = SandboxManager(config)
        try:
            sandbox = cls(manager, Link(manager._server, sandbox_id), health_check)
            yield sandbox
        except BaseException:
            await manager.close()
            raise
        sandbox._kill_on_exit, sandbox._keep_alive = kill_on_exit, keep_alive
        sandbox._start_keeping()

    def _start_keeping(self) -> None:
        if self._keep_alive and not self._keeper:
            lifetime = (self._request and self._request.timeout) or DEFAULT_LIFETIME.total_seconds()
            self._keeper = KeepAlive(self, self._manager, self._link, lifetime)

    async def _launch(self, request: models.CreateSandboxRequest, poll: Poll, skip_health_check: bool = False) -> None:
        link, self._request = self._link, request
        idle = request.lifecycle and request.lifecycle.idle_policy
        link.wakes = bool(idle and idle.wake_on_access)
        link.origin = "template" if request.template_id else link.origin
        link.id = await launch.create(link.server, request, poll.timeout)
        try:
            poll.restart()
            await self._until_ready(poll, starting=True, skip_health_check=skip_health_check)
        except BaseException:
            await shielded(lambda: launch.discard(link.server, link.id))
            raise


def _readiness(timeout: Duration, interval: Duration) -> Poll:
    return Poll("Waiting for the sandbox", seconds(timeout, "The time to become ready"), interval)


def _lifetime(timeout: Duration | None) -> int | None:
    return None if timeout is None else math.ceil(seconds(timeout, "timeout", positive=True))


def _id(sandbox_id: object) -> str:
    return text(str(sandbox_id or ""), "sandbox_id")
