"""A sandbox's life: its state, its entrypoint and its expiry."""

import asyncio
import secrets
import uuid
from collections import deque
from datetime import datetime, timedelta
from typing import Any, TypeVar

from aiohttp import web

from .api import ApiError, detach, now, status
from .container import Container
from .process import UNREAD_PAUSE, Process
from .settings import Settings
from .spec import Limits, Spec

T = TypeVar("T")
LOG_SIZE = 1 << 18
SETTINGS = web.AppKey("settings", Settings)
SANDBOXES = web.AppKey("sandboxes", dict[str, "Sandbox"])


class Sandbox:
    def __init__(self, spec: Spec, image: str, registry: dict[str, "Sandbox"]) -> None:
        self.id, self.secret = str(uuid.uuid4()), secrets.token_urlsafe(32)
        self.spec, self.image, self._registry = spec, image, registry
        self.metadata = spec.metadata or {}
        self.container = Container(self.id, Limits.parse(spec.resource_limits or {}))
        self.created_at = now()
        self.expires_at: datetime | None = None
        self._expiry: asyncio.TimerHandle | None = None
        self._tables: dict[type, dict[str, Any]] = {}
        self.log = bytearray()
        self.history: deque[dict[str, Any]] = deque(maxlen=100)
        self.enter("Pending", "CONTAINER_STARTING", "The sandbox is starting.")

    @property
    def state(self) -> str:
        return str(self.history[-1]["state"])

    def enter(self, state: str, reason: str, message: str) -> None:
        self.history.append(status(state, reason, message))

    def table(self, kind: type[T]) -> dict[str, T]:
        """The sandbox's commands, sessions or the like, by id."""
        return self._tables.setdefault(kind, {})

    def describe(self) -> dict[str, Any]:
        given = self.spec.extensions or {}
        extensions = {key: value for key, value in given.items() if key.startswith("opensandbox.extensions.")}
        fields = {
            "id": self.id,
            "image": self.spec.image,
            "snapshotId": self.spec.snapshot_id,
            "platform": self.spec.platform,
            "extensions": extensions or None,
            "status": self.history[-1],
            "metadata": self.metadata,
            "entrypoint": self.spec.entrypoint,
            "expiresAt": self.expires_at,
            "createdAt": self.created_at,
        }
        return {name: value for name, value in fields.items() if value is not None}

    async def run(self) -> None:
        """List the sandbox and start its entrypoint. As on Docker, the sandbox lasts as long as that does."""
        self._registry[self.id] = self
        if self.spec.timeout:
            self.expire_at(self.created_at + timedelta(seconds=self.spec.timeout))
        try:
            entrypoint = await Process.start(self.container, ["stdout"], argv=self.spec.entrypoint)
        except ApiError as error:
            self.enter("Failed", "CONTAINER_EXITED_ERROR", f"The entrypoint could not start: {error}")
            await self.container.stop()
        else:
            self.enter("Running", "CONTAINER_RUNNING", "The sandbox is running.")
            detach(self._follow(entrypoint))

    async def _follow(self, entrypoint: Process) -> None:
        async for _, data in entrypoint.output(entrypoint.exited):
            self.log += data
            del self.log[:-LOG_SIZE]
            await asyncio.sleep(UNREAD_PAUSE)
        entrypoint.release()
        if entrypoint.exited.result() is None:
            self.enter("Failed", "CONTAINER_EXITED_ERROR", "The sandbox was killed, probably for lack of memory.")
        elif entrypoint.exit_code:
            self.enter("Failed", "CONTAINER_EXITED_ERROR", f"The entrypoint ended with {entrypoint.failure}.")
        else:
            self.enter("Terminated", "CONTAINER_EXITED", "The entrypoint ended with exit status 0.")
        await self.container.stop()

    def expire_at(self, moment: datetime) -> None:
        if self._expiry:
            self._expiry.cancel()
        self.expires_at = moment
        delay = (moment - now()).total_seconds()
        self._expiry = asyncio.get_running_loop().call_later(delay, lambda: detach(self.delete()))

    async def delete(self) -> None:
        self._registry.pop(self.id, None)
        if self._expiry:
            self._expiry.cancel()
        await self.container.stop()


def find(request: web.Request) -> Sandbox:
    name = request.match_info["sandbox"]
    if not (sandbox := request.app[SANDBOXES].get(name)):
        raise ApiError(404, "DOCKER::SANDBOX_NOT_FOUND", f"Sandbox {name} not found.")
    return sandbox


def running(request: web.Request) -> Sandbox:
    if (sandbox := find(request)).state != "Running":
        message = f"Sandbox is not in a running state. {sandbox.history[-1]['message']}"
        raise ApiError(409, "DOCKER::SANDBOX_NOT_RUNNING", message)
    return sandbox
