"""Renews a sandbox for as long as its handle is open."""

from __future__ import annotations

import weakref
from datetime import UTC, datetime

from opensandbox._core.observe import log
from opensandbox._native.aio import Event, Lock, Worker
from opensandbox.exceptions import SandboxException, SandboxNotFoundException
from opensandbox_api import models

from .link import Link
from .manager import SandboxManager


class KeepAlive:
    """Keeps at least two thirds of `lifetime` ahead. It stops with its handle, so a lost handle leaks nothing."""

    def __init__(self, handle: object, manager: SandboxManager, link: Link, lifetime: float) -> None:
        self._renewing = Lock()
        """Held from reading the expiry to setting it, so that a longer renewal in between is not undone."""
        self._handle, self._manager, self._link, self._lifetime = weakref.ref(handle), manager, link, lifetime
        self._stopped = Event()
        self._worker = Worker(self._run)

    async def renew(self, timeout: float) -> models.SandboxRenewResponse:
        """A caller's own renewal, which must not let the sandbox expire before the next look."""
        async with self._renewing:
            return await self._manager.renew_sandbox(self._link.id, max(timeout, self._lifetime))

    async def stop(self) -> None:
        self._stopped.set()
        await self._worker.wait(1)

    async def _run(self) -> None:
        pause = 0.0
        while not await self._stopped.wait(pause) and self._handle() is not None:
            sandbox_id, pause = self._link.id, self._lifetime / 3
            try:
                async with self._renewing:
                    expiry = (await self._manager.get_sandbox_info(sandbox_id)).expires_at
                    if expiry and (expiry - datetime.now(UTC)).total_seconds() < self._lifetime * 0.9:
                        await self._manager.renew_sandbox(sandbox_id, self._lifetime)
            except SandboxException as e:
                if isinstance(e, SandboxNotFoundException):
                    continue  # `restore` may yet give the handle another
                log.warning("Sandbox %s could not be renewed: %s", sandbox_id, e)
                pause = min(pause / 4, 5)
