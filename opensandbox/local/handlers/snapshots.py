"""Snapshots. Each is a temporary file with no name, so that none outlives the server, however that ends."""

import asyncio
import os
import tempfile
import uuid
import weakref
from typing import Any, Literal

from aiohttp import web
from msgspec import Struct

from ..agent.wire import CHUNK, frame
from ..api import ApiError, answer, body, detach, now, page, routes, status
from ..channel import Channel
from ..container import Container
from ..sandbox import Sandbox, find

SNAPSHOTS = web.AppKey("snapshots", dict[str, "Snapshot"])


class Options(Struct):
    name: str | None = None
    mode: Literal["full", "rootfsOnly"] | None = None


class Snapshot:
    def __init__(self, sandbox: Sandbox, options: Options) -> None:
        self.id, self.image, self.env = str(uuid.uuid4()), sandbox.image, sandbox.spec.env or {}
        self.resource_limits = sandbox.spec.resource_limits
        self.fields = {"id": self.id, "sandboxId": sandbox.id, "mode": options.mode or "full", "createdAt": now()}
        self.fields |= {"name": options.name} if options.name else {}
        self.status = status("Creating", "snapshot_accepted", "Snapshot creation accepted.")
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)  # Not on delete, since a sandbox may still be starting from it.

    def describe(self) -> dict[str, Any]:
        return self.fields | {"status": self.status}

    async def capture(self, container: Container) -> None:
        try:
            async with container.undisturbed:
                with await container.open_now("pack") as channel:
                    await self._store(channel, limit=2 * container.limits.disk)
        except (ApiError, OSError) as error:
            self.status = status("Failed", "snapshot_runtime_failed", f"The snapshot could not be made: {error}")
            self._file.close()
        else:
            self.status = status("Ready", "snapshot_runtime_ready", "The snapshot is ready.")

    async def _store(self, channel: Channel, limit: int) -> None:
        pending, previous, last = bytearray(), b"", False
        while not last:
            data = await channel.read()
            pending += frame(data)
            last, previous = not data and not previous, data  # An empty frame ends an entry, and a second the archive.
            if last or len(pending) > CHUNK:
                await asyncio.to_thread(self._file.write, pending)
                pending.clear()
            if self._file.tell() > limit:
                raise OSError("it is larger than the sandbox's disk")
        self._file.flush()

    async def restore(self, container: Container) -> None:
        try:
            with await container.open("unpack") as channel:
                for offset in range(0, self._file.tell(), CHUNK):
                    await channel.write_raw(await asyncio.to_thread(os.pread, self._file.fileno(), CHUNK, offset))
                await channel.result()
        except (ApiError, OSError) as error:
            await container.stop()
            raise OSError(f"the snapshot could not be unpacked: {error}") from None


def _find(app: web.Application, name: str) -> Snapshot:
    if not (snapshot := app[SNAPSHOTS].get(name)):
        raise ApiError(404, "SNAPSHOT::NOT_FOUND", f"Snapshot {name} not found")
    return snapshot


def usable(app: web.Application, name: str) -> Snapshot:
    if (snapshot := _find(app, name)).status["state"] != "Ready":
        raise ApiError(409, "SNAPSHOT::NOT_READY", f"Snapshot {name} is {snapshot.status['state']}, not Ready.")
    return snapshot


@routes.post("/v1/sandboxes/{sandbox}/snapshots")
async def create(request: web.Request) -> web.Response:
    options = await body(request, Options)
    sandbox = find(request)
    if sandbox.state not in ("Running", "Paused"):
        raise ApiError(409, "SNAPSHOT::INVALID_SOURCE_STATE", f"A sandbox that is {sandbox.state} has no files left.")
    snapshot = Snapshot(sandbox, options)
    request.app[SNAPSHOTS][snapshot.id] = snapshot
    detach(snapshot.capture(sandbox.container))
    response = answer(snapshot.describe(), 202)
    response.headers["Location"] = f"/v1/snapshots/{snapshot.id}"
    return response


@routes.get("/v1/snapshots")
async def list_snapshots(request: web.Request) -> web.Response:
    wanted = {key: request.query[key] for key in ("sandboxId", "name") if request.query.get(key)}.items()
    return page(request, [each.describe() for each in request.app[SNAPSHOTS].values() if wanted <= each.fields.items()])


@routes.get("/v1/snapshots/{snapshot}")
async def get(request: web.Request) -> web.Response:
    return answer(_find(request.app, request.match_info["snapshot"]).describe())


@routes.delete("/v1/snapshots/{snapshot}")
async def delete(request: web.Request) -> web.Response:
    snapshot = _find(request.app, request.match_info["snapshot"])
    if snapshot.status["state"] == "Creating":
        raise ApiError(409, "SNAPSHOT::INVALID_STATE", f"Snapshot {snapshot.id} is still being created.")
    del request.app[SNAPSHOTS][snapshot.id]
    return answer(None, 204)
