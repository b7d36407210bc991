"""What a handle does with a sandbox that exists. `Sandbox` adds the ways to get one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from datetime import timedelta
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal, Self

from opensandbox._core.arguments import Duration, seconds, whole
from opensandbox._core.states import STOPPED, describe, wrong_state
from opensandbox._core.wire import SandboxUrl
from opensandbox._native.aio import MaybeResult, resolve, shielded
from opensandbox.config import ConnectionConfig
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxException,
    SandboxNotFoundException,
    SandboxReadyTimeoutException,
)
from opensandbox.models.execd import RunCommandOpts
from opensandbox_api import models
from opensandbox_api.api import execd

from . import egress
from .commands import Commands
from .files import Filesystem
from .keepalive import KeepAlive
from .link import Link
from .manager import SandboxManager
from .monitoring import Diagnostics, Metrics
from .processes import Processes
from .waiting import Poll, until_ready

if TYPE_CHECKING:
    from .isolation import IsolationService

_LARGEST_ID = 2**32 - 2


class Handle(Processes):
    """The calls of a sandbox handle."""

    def __init__(
        self, manager: SandboxManager, link: Link, health_check: Callable[[Any], MaybeResult[bool]] | None = None
    ) -> None:
        if health_check is not None and not callable(health_check):
            raise InvalidArgumentException("health_check must be a function that takes the sandbox")
        self._manager, self._link, self._health_check = manager, link, health_check
        self._kill_on_exit = False
        self._keeper: KeepAlive | None = None
        self._spent_snapshots: list[str] = []

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"

    @property
    def id(self) -> str:
        """The sandbox's id. It changes on `restore`."""
        return self._link.id

    @property
    def origin(self) -> str:
        """ "template" for a sandbox made from one, and otherwise "unknown"."""
        return self._link.origin

    @property
    def connection_config(self) -> ConnectionConfig:
        """The settings in use."""
        return self._link.config

    @cached_property
    def commands(self) -> Commands:
        """Commands, background runs and bash sessions."""
        return Commands(self._link.execd)

    @cached_property
    def files(self) -> Filesystem:
        """Files and directories."""
        return Filesystem(self._link.execd)

    def files_with_identity(self, uid: int, gid: int) -> Filesystem:
        """The file API as another user. It needs an execd that has these routes."""
        identity = whole(uid, "uid", 0, _LARGEST_ID), whole(gid, "gid", 0, _LARGEST_ID)
        return Filesystem(self._link.execd, execd.identity_get_files_info.request(*identity, path=[]))

    @property
    def metrics(self) -> Metrics:
        """CPU and memory use."""
        return Metrics(self._link.execd)

    @property
    def diagnostics(self) -> Diagnostics:
        """Logs and events, by sandbox id."""
        return Diagnostics(self._manager)

    @property
    def credential_vault(self) -> egress.CredentialVault:
        """Secrets that are added to outgoing requests."""
        return egress.CredentialVault(self._link)

    @property
    def isolation(self) -> IsolationService:
        """Isolated sessions."""
        from .isolation import IsolationService

        return IsolationService(self._link.execd)

    async def get_info(self) -> models.SandboxInfo:
        """The sandbox's state, metadata and expiry."""
        return await self._manager.get_sandbox_info(self.id)

    async def get_metrics(self) -> models.SandboxMetrics:
        """One sample of CPU and memory use."""
        return await self.metrics.get_metrics()

    async def get_diagnostic_context(self) -> models.DiagnosticContext:
        """Where the sandbox runs: its container or pod."""
        return await self._manager.get_diagnostic_context(self.id)

    async def get_diagnostic_logs(self, scope: str = "all") -> models.DiagnosticContent:
        """What the entrypoint and execd have logged."""
        return await self._manager.get_diagnostic_logs(self.id, scope)

    async def get_diagnostic_events(self, scope: str = "all") -> models.DiagnosticContent:
        """What the runtime has recorded of the sandbox."""
        return await self._manager.get_diagnostic_events(self.id, scope)

    async def get_endpoint(self, port: int) -> models.SandboxEndpoint:
        """The address of a port in the sandbox, without a scheme. `get_url` gives one that is ready to use."""
        return await self._link.endpoint(port)

    async def get_signed_endpoint(self, port: int, expires: int) -> models.SandboxEndpoint:
        """An address that carries its own proof of access until `expires`, in Unix seconds. Kubernetes only."""
        return await self._link.endpoint(port, str(whole(expires, "expires", 0)))

    async def get_url(self, port: int) -> SandboxUrl:
        """The URL of a port in the sandbox, and the headers that requests to it must carry."""
        return SandboxUrl(*await self._link.address(port))

    async def wait_for_port(self, port: int, timeout: Duration = 30) -> None:
        """Wait until something in the sandbox listens on a TCP port."""
        limit = timedelta(seconds=seconds(timeout, "timeout", positive=True))
        # Asked inside, since a proxy accepts connections for ports on which nothing listens.
        listening = f"grep -Eqs ':{whole(port, 'port', 1, 65535):04X} [0-9A-F]+:0000 0A ' /proc/net/tcp /proc/net/tcp6"
        script = f"until {listening}; do [ $? != 127 ] || exit 127; sleep 0.03; done"
        result = await self.commands.run(script, opts=RunCommandOpts(timeout=limit))
        if result.exit_code != 0:
            saw = f"after {limit.total_seconds():g} s" if result.timed_out else str(result)
            raise SandboxReadyTimeoutException(f"Nothing listens on port {port}: {saw}")

    async def get_egress_policy(self) -> models.NetworkPolicy:
        """What the sandbox may reach. It must have been created with a `network_policy`."""
        return await egress.get_policy(self._link)

    async def patch_egress_rules(self, rules: Iterable[models.NetworkRule]) -> None:
        """Add rules, in place of those with the same targets."""
        await egress.patch_rules(self._link, rules)

    async def delete_egress_rules(self, targets: Iterable[str]) -> None:
        """Remove the rules for these targets."""
        await egress.delete_rules(self._link, targets)

    async def renew(self, timeout: Duration) -> models.SandboxRenewResponse:
        """Make the sandbox expire `timeout` from now, which may be sooner than before.

        With `keep_alive`, it gets at least its usual lifetime.
        """
        if self._keeper:
            return await self._keeper.renew(seconds(timeout, "timeout", positive=True))
        return await self._manager.renew_sandbox(self.id, timeout)

    async def patch_metadata(self, patch: Mapping[str, str | None]) -> models.SandboxInfo:
        """Set metadata keys; None removes one."""
        return await self._manager.patch_sandbox_metadata(self.id, patch)

    async def create_snapshot(
        self,
        name: str | None = None,
        mode: Literal["full", "rootfsOnly"] | None = None,
        *,
        wait: bool = False,
        timeout: Duration = 600,
    ) -> models.SnapshotInfo:
        """Start a snapshot. With `wait`, return once sandboxes can be made from it."""
        return await self._manager.create_snapshot(self.id, name, mode, wait=wait, timeout=timeout)

    async def is_healthy(self) -> bool:
        """The result of the handle's health check, or whether execd answers."""
        return await resolve(self._health_check(self)) if self._health_check else await self._link.answers()

    async def check_ready(self, timeout: Duration, polling_interval: Duration) -> None:
        """Wait until the handle's health check passes, or execd answers."""
        await self._until_ready(Poll("Waiting for the sandbox", timeout, polling_interval))

    async def _until_ready(self, poll: Poll, starting: bool = False, skip_health_check: bool = False) -> None:
        check = partial(self._health_check, self) if self._health_check else None
        await until_ready(self._link, poll, check, starting=starting, skip_health_check=skip_health_check)

    async def wait_until_running(self, timeout: Duration = 120) -> models.SandboxInfo:
        """Wait for the state Running. A stopped, failed or deleted sandbox raises `SandboxStateException` at once."""
        poll = Poll("Waiting for the state Running", timeout)
        try:
            while (info := await self.get_info()).status.state != "Running":
                if info.status.state in STOPPED:
                    raise wrong_state(self.id, info.status)
                await poll.pause(describe(info.status))
        except SandboxNotFoundException as e:
            raise wrong_state(self.id, None) from e
        return info

    async def pause(self) -> None:
        """Freeze the sandbox until `resume`. It still expires."""
        self._link.doubt()
        await self._manager.pause_sandbox(self.id)

    async def kill(self) -> None:
        """End the sandbox for good. The handle stays open; `destroy` also closes it."""
        self._link.doubt()
        try:
            await shielded(partial(self._manager.kill_sandbox, self.id))
        finally:
            await self._stop_keeping()
            await shielded(self._delete_spent_snapshots)

    async def _delete_spent_snapshots(self) -> None:
        """A fork's snapshot, which Docker keeps for as long as the fork exists."""
        for snapshot_id in list(self._spent_snapshots):
            with suppress(SandboxException, ValueError):
                await self._manager.delete_snapshot(snapshot_id)
                self._spent_snapshots.remove(snapshot_id)

    async def _stop_keeping(self) -> None:
        keeper, self._keeper = self._keeper, None
        if keeper:
            await keeper.stop()

    async def close(self) -> None:
        """Release the handle's connections, end its processes and streams, and stop renewing. The sandbox lives on."""
        await self._stop_keeping()
        for session in list(self._link.sessions):
            await session.free()
        await self._manager.close()

    async def destroy(self) -> None:
        """Kill the sandbox, unless it is gone already, and close the handle."""
        try:
            with suppress(SandboxNotFoundException):
                await self.kill()
        finally:
            await self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, failure: BaseException | None, traceback: object) -> None:
        try:
            await (self.destroy() if self._kill_on_exit else self.close())
        except SandboxException as e:
            if failure is None:
                raise
            failure.add_note(f"Sandbox {self.id} could not be killed afterwards: {e}")
