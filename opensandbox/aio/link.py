"""The ways into one sandbox: its endpoints, and what to make of it when they do not answer."""

from __future__ import annotations

import os
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from opensandbox._core.arguments import whole
from opensandbox._core.states import STOPPED, wrong_state
from opensandbox._core.wire import API_KEY_HEADER, Target, merged_headers, unexpected
from opensandbox.constants import DEFAULT_EGRESS_PORT, DEFAULT_EXECD_PORT
from opensandbox.exceptions import (
    ErrorKind,
    SandboxApiException,
    SandboxException,
    SandboxNotFoundException,
)
from opensandbox_api import models
from opensandbox_api.api import execd, lifecycle

from .http import Http
from .server import Server

if TYPE_CHECKING:
    from .pty_session import PtySession
    from .run import Run

_PROBE_TIMEOUT = 5.0


class Link:
    """What a handle and all its parts know of their sandbox. `restore` points it at another."""

    def __init__(self, server: Server, sandbox_id: str) -> None:
        self.server, self.config, self.id = server, server.config, sandbox_id
        self.origin = "unknown"
        self.wakes = False
        """Whether a call may wake the sandbox, so that being paused is no reason to give up."""
        self.in_doubt = False
        """Set by pause and kill. A call would then hang, or reach whoever has the port next, so it asks first."""
        self.execd, self.egress = Port(self, DEFAULT_EXECD_PORT), Port(self, DEFAULT_EGRESS_PORT)
        self._sessions: dict[int, set[PtySession | Run]] = {}
        self._endpoints: dict[int, tuple[float, models.SandboxEndpoint]] = {}
        self._asked_at = -float("inf")

    @property
    def sessions(self) -> set[PtySession | Run]:
        """What this process, and not the one it was forked from, started and has not freed yet."""
        return self._sessions.setdefault(os.getpid(), set())

    @property
    def probe_timeout(self) -> float:
        return min(self.config.request_timeout.total_seconds(), _PROBE_TIMEOUT)

    def doubt(self) -> None:
        self.in_doubt = True
        self.forget_endpoints()

    def move_to(self, other: Link) -> None:
        self.forget_endpoints()
        self.id, self.origin, self.in_doubt, self.execd.known = other.id, other.origin, False, other.execd.known

    async def answers(self) -> bool:
        """Whether execd answers a ping."""
        try:
            if self.in_doubt:
                await self.verify()
            await self.execd.ping(self.probe_timeout)
        except SandboxException:
            return False
        return True

    def forget_endpoints(self) -> None:
        self._endpoints.clear()
        self.execd.known = self.egress.known = None

    async def endpoint(self, port: int, expires: str | None = None, probe: bool = False) -> models.SandboxEndpoint:
        config, port = self.config, whole(port, "port", 1, 65535)
        cached = self._endpoints.get(port) if expires is None else None
        if cached and monotonic() < cached[0]:
            return _copy(cached[1])
        call = lifecycle.get_endpoint.request(self.id, port, use_server_proxy=config.use_server_proxy, expires=expires)
        response = await self.server.fetch(call, probe=probe, timeout=self.probe_timeout if probe else 0)
        endpoint = self.server.parse(call, response)
        if not endpoint.endpoint.strip("/ "):
            raise unexpected(call.operation, response, "the endpoint is empty")
        endpoint.origin = response.headers.get("OPEN-SANDBOX-ORIGIN") or None
        self.origin = endpoint.origin or self.origin
        if expires is None and not config.endpoint_cache_disabled:
            self._endpoints[port] = (monotonic() + config.endpoint_cache_ttl.total_seconds(), endpoint)
            if len(self._endpoints) > config.endpoint_cache_size:
                self._endpoints.pop(next(iter(self._endpoints)), None)
        return _copy(endpoint)

    async def address(self, port: int, probe: bool = False) -> Target:
        """A port's URL, and the headers that it needs."""
        endpoint, home = await self.endpoint(port, probe=probe), await self.server.target()
        base = endpoint.endpoint.rstrip("/")
        headers = dict(endpoint.headers)
        if self.config.use_server_proxy and API_KEY_HEADER in home.headers:  # otherwise it would enter the sandbox
            headers[API_KEY_HEADER] = home.headers[API_KEY_HEADER]
        config, scheme = self.config, urlsplit(home.base).scheme
        if not config.use_server_proxy and "://" in config.get_domain() and "protocol" in config.model_fields_set:
            scheme = config.protocol  # such as a server behind TLS whose sandboxes have plain ports
        return Target(base if "://" in base else f"{scheme}://{base}", headers)

    async def status(self) -> models.SandboxStatus | None:
        """The server's view, asked once; None if it cannot say. Raises when the sandbox is gone."""
        try:
            call = lifecycle.get_sandbox.request(self.id)
            return (await self.server.call(call, probe=True, timeout=self.probe_timeout)).status
        except SandboxNotFoundException:
            raise
        except SandboxException:
            return None

    async def verify(self) -> None:
        """Raise if the server says that the sandbox cannot answer."""
        status = await self.status()
        if stuck := status and status.state == "Paused" and not await self._resumes_itself():
            status = await self.status() or status  # a snapshot may have ended between the two questions
        if status and (status.state in STOPPED or (stuck and status.state == "Paused")):
            self.in_doubt = True
            raise wrong_state(self.id, status)
        self.in_doubt = self.in_doubt and (status is None or status.state != "Running")

    async def on_stall(self) -> None:
        """A call to a paused sandbox hangs until it is resumed. Of many slow calls, only one asks each second."""
        if self.in_doubt or monotonic() > self._asked_at + 1:
            self._asked_at = monotonic()
            await self.verify()

    async def _resumes_itself(self) -> bool:
        if self.wakes or (self.origin == "template" and not self.in_doubt):
            return True
        with suppress(SandboxException):  # Docker pauses a container while it takes a snapshot of it
            call = lifecycle.list_snapshots.request(sandbox_id=self.id, state=["Creating"])
            return bool((await self.server.call(call, probe=True, timeout=self.probe_timeout)).snapshot_infos)
        return False


class Port(Http):
    """A daemon in the sandbox: execd, or the egress sidecar."""

    def __init__(self, link: Link, port: int) -> None:
        super().__init__(link.config)
        self.link, self._port, self._on_stall = link, port, link.on_stall
        self.known: Target | None = None

    async def target(self) -> Target:
        if self.link.in_doubt:
            await self.link.verify()
        if self.known:
            return self.known
        target = await self._locate()
        if not _bare(target):
            self.known = target
        else:
            with suppress(SandboxException):
                await self.ping(2)
        return self.known or target

    async def ping(self, timeout: float) -> None:
        """Raise unless execd answers at once. The first answer settles which address is used."""
        target = self.known or await self._locate(probe=True)
        if bare := not self.known and _bare(target):
            with suppress(SandboxApiException):
                await self.call(execd.ping.request(), target=bare, probe=True, timeout=timeout)
                self.known = bare
                return
        await self.call(execd.ping.request(), target=target, probe=True, timeout=timeout)
        self.known = target

    async def _locate(self, probe: bool = False) -> Target:
        base, headers = await self.link.address(self._port, probe)
        plain = {name: value for name, value in self.link.server.plain_headers.items() if name != API_KEY_HEADER}
        return Target(
            base, merged_headers(self.link.server.plain_headers if self.config.use_server_proxy else plain, headers)
        )

    async def is_snapshot_pause(self, error: SandboxException) -> bool:
        if self.config.use_server_proxy and error.status == 409 and " is paused" in error.message:
            with suppress(SandboxException):  # a direct call would wait here; the server's proxy refuses it
                await self.link.verify()
                return True
        return False

    async def explain(self, error: SandboxException) -> None:
        unreached = error.kind in (ErrorKind.NETWORK_ERROR, ErrorKind.TIMEOUT, ErrorKind.NODE_ERROR)
        if unreached or (error.status == 404 and error.code == "UNEXPECTED_RESPONSE"):
            try:
                await self.link.verify()
            except SandboxException as reason:
                raise reason.but(operation=error.operation, execution=error.execution) from error
        if error.status == 404 and error.message == "404 page not found":  # no file is missing: the route is
            error.but(kind=ErrorKind.FEATURE_UNAVAILABLE, hint="The sandbox's daemon is too old for this call.")
        if error.status == 502 and self._port == DEFAULT_EGRESS_PORT:
            error.hint = "Only a sandbox that was created with a network_policy has egress rules and a vault."
        if error.kind is ErrorKind.NETWORK_ERROR:
            self.link.forget_endpoints()  # a resumed pod has a new address
            if not self.config.use_server_proxy:
                error.hint = "If this machine has no route to sandboxes, set use_server_proxy=True."


def _bare(target: Target) -> Target | None:
    """On Docker, execd's endpoint is execd proxying to itself, which is slower, cuts streams and leaks descriptors."""
    return Target(target.origin, target.headers) if target.base == f"{target.origin}/proxy/44772" else None


def _copy(endpoint: models.SandboxEndpoint) -> models.SandboxEndpoint:
    """What a caller changes must not reach the cache."""
    copy = object.__new__(type(endpoint))
    vars(copy).update(vars(endpoint), headers=dict(endpoint.headers))
    return copy
