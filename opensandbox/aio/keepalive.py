"""Renews a sandbox for as long as its handle is open."""

import weakref
from datetime import UTC, datetime

from opensandbox._core.observe import log
from opensandbox._native.aio import Event, Lock, Worker
from opensandbox.exceptions import SandboxException, SandboxNotFoundException

from .link import Link
from .manager import SandboxManager


class KeepAlive:
    """Keeps at least two thirds of `lifetime` ahead. It stops with its handle, so a lost handle leaks nothing."""

    def __init__(self, handle: object, manager: SandboxManager, link: Link, lifetime: float) -> None:
        self.renewing = Lock()
        """Held from reading the expiry to setting it, so that a longer renewal in between is not undone."""
        self._handle, self._manager, self._link, self._lifetime = weakref.ref(handle), manager, link, lifetime
        self._stopped = Event()
        self._worker = Worker(self._run)

    async def stop(self) -> None:
        self._stopped.set()
        await self._worker.wait(1)

    async def _run(self) -> None:
        pause = 0.0
        while not await self._stopped.wait(pause) and self._handle() is not None:
            sandbox_id, pause = self._link.id, self._lifetime / 3
            try:
                async with self.renewing:
                    expiry = (await self._manager.get_sandbox_info(sandbox_id)).expires_at
                    if expiry and (expiry - datetime.now(UTC)).total_seconds() < self._lifetime * 0.9:
                        await self._manager.renew_sandbox(sandbox_id, self._lifetime)
            except SandboxException as e:
                if isinstance(e, SandboxNotFoundException):
                    continue  # `restore` may yet give the handle another
                log.warning("Sandbox %s could not be renewed: %s", sandbox_id, e)
                pause = min(pause / 4, 5)
