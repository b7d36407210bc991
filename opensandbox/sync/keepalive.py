# Generated from opensandbox/aio/keepalive.py by `make generate`. Do not edit.
"""Renews a sandbox for as long as its handle is open."""

from __future__ import annotations

import weakref
from datetime import UTC, datetime

from opensandbox._core.observe import log
from opensandbox._native.sync import Event, Lock, Worker
from opensandbox.exceptions import SandboxException, SandboxNotFoundException
from opensandbox_api import models

from .link import LinkSync
from .manager import SandboxManagerSync


class KeepAliveSync:
    """Keeps at least two thirds of `lifetime` ahead. It stops with its handle, so a lost handle leaks nothing."""

    def __init__(self, handle: object, manager: SandboxManagerSync, link: LinkSync, lifetime: float) -> None:
        self._renewing = Lock()
        """Held from reading the expiry to setting it, so that a longer renewal in between is not undone."""
        self._handle, self._manager, self._link, self._lifetime = weakref.ref(handle), manager, link, lifetime
        self._stopped = Event()
        self._worker = Worker(self._run)

    def renew(self, timeout: float) -> models.SandboxRenewResponse:
        """A caller's own renewal, which must not let the sandbox expire before the next look."""
        with self._renewing:
            return self._manager.renew_sandbox(self._link.id, max(timeout, self._lifetime))

    def stop(self) -> None:
        self._stopped.set()
        self._worker.wait(1)

    def _run(self) -> None:
        pause = 0.0
        while not self._stopped.wait(pause) and self._handle() is not None:
            sandbox_id, pause = self._link.id, self._lifetime / 3
            try:
                with self._renewing:
                    expiry = (self._manager.get_sandbox_info(sandbox_id)).expires_at
                    if expiry and (expiry - datetime.now(UTC)).total_seconds() < self._lifetime * 0.9:
                        self._manager.renew_sandbox(sandbox_id, self._lifetime)
            except SandboxException as e:
                if isinstance(e, SandboxNotFoundException):
                    continue  # `restore` may yet give the handle another
                log.warning("Sandbox %s could not be renewed: %s", sandbox_id, e)
                pause = min(pause / 4, 5)
