"""Create, find, change and delete sandboxes."""

import asyncio
from datetime import UTC, datetime
from urllib.parse import parse_qsl

from aiohttp import web
from msgspec import Struct

from .. import volumes
from ..api import ApiError, answer, body, detach, now, page, routes, unsupported
from ..sandbox import SANDBOXES, SETTINGS, Sandbox, find, running
from ..spec import Spec, check_metadata
from . import snapshots
from .proxy import SECRET_HEADER, port_of

SANDBOX = "/v1/sandboxes/{sandbox}"


class Renewal(Struct, rename="camel"):
    expires_at: datetime


@routes.post("/v1/sandboxes")
async def create(request: web.Request) -> web.Response:
    spec = await body(request, Spec)
    spec.check(request.app[SETTINGS].host_network)
    # A caller that goes away must find a whole sandbox or none, as on a real server.
    return answer((await asyncio.shield(detach(_create(request.app, spec)))).describe(), 202)


async def _create(app: web.Application, spec: Spec) -> Sandbox:
    settings = app[SETTINGS]
    snapshot = snapshots.usable(app, spec.snapshot_id) if spec.snapshot_id else None
    if snapshot:
        spec.entrypoint = spec.entrypoint or ["tail", "-f", "/dev/null"]
        spec.resource_limits = spec.resource_limits or snapshot.resource_limits
    image = snapshot.image if snapshot else _image(settings.images, spec.image.uri if spec.image else "")
    sandbox = Sandbox(spec, image, app[SANDBOXES])
    # As with an image committed by Docker, a snapshot carries its sandbox's variables.
    spec.env = (snapshot.env if snapshot else {}) | (spec.env or {})
    env = {name: value or "" for name, value in spec.env.items()}
    mounts = volumes.resolve(spec.volumes or [], settings.volumes)
    try:
        await sandbox.container.start(image, env, mounts, settings.host_network)
        if snapshot:
            await snapshot.restore(sandbox.container)
    except OSError as error:
        raise ApiError(500, "DOCKER::SANDBOX_START_FAILED", f"The sandbox could not start: {error}") from None
    await sandbox.run()
    return sandbox


def _image(images: dict[str, str], name: str) -> str:
    if source := images.get(name) or images.get(name.removesuffix(":latest")) or images.get(f"{name}:latest"):
        return source
    message = (
        f"The embedded runtime pulls no images, and has no {name!r} (it has {', '.join(images)}). Map the name to "
        f"'host' or to a root directory: OPEN_SANDBOX_LOCAL_IMAGES={name}=host, or --image {name}=host."
    )
    raise ApiError(500, "DOCKER::SANDBOX_IMAGE_PULL_FAILED", message)


@routes.get("/v1/sandboxes")
async def list_sandboxes(request: web.Request) -> web.Response:
    wanted = dict(parse_qsl(request.query.get("metadata", ""), keep_blank_values=True)).items()
    return page(
        request, [each.describe() for each in request.app[SANDBOXES].values() if wanted <= each.metadata.items()]
    )


@routes.get(SANDBOX)
async def get(request: web.Request) -> web.Response:
    return answer(find(request).describe())


@routes.delete(SANDBOX)
async def delete(request: web.Request) -> web.Response:
    await find(request).delete()
    return answer(None, 204)


@routes.patch(SANDBOX + "/metadata")
async def patch_metadata(request: web.Request) -> web.Response:
    patch = await body(request, dict[str, str | None])
    sandbox = find(request)
    check_metadata(patch)
    sandbox.metadata = {key: value for key, value in (sandbox.metadata | patch).items() if value is not None}
    return answer(sandbox.describe())


@routes.post(SANDBOX + "/renew-expiration")
async def renew(request: web.Request) -> web.Response:
    moment = (await body(request, Renewal)).expires_at
    sandbox, moment = find(request), moment.replace(tzinfo=moment.tzinfo or UTC)
    if not now() < moment <= datetime.max.replace(tzinfo=UTC):
        raise ApiError(400, "DOCKER::INVALID_EXPIRATION", "New expiration time must be in the future, by year 9999.")
    if not sandbox.expires_at:
        raise ApiError(409, "DOCKER::INVALID_EXPIRATION", "The sandbox has no automatic expiration to renew.")
    sandbox.expire_at(moment.astimezone(UTC))
    return answer({"expiresAt": sandbox.expires_at})


@routes.post(SANDBOX + "/pause")
async def pause(request: web.Request) -> web.Response:
    sandbox = running(request)
    sandbox.enter("Paused", "CONTAINER_PAUSED", "The sandbox is paused.")
    return await _freeze(sandbox, True)


@routes.post(SANDBOX + "/resume")
async def resume(request: web.Request) -> web.Response:
    if (sandbox := find(request)).state != "Paused":
        raise ApiError(409, "DOCKER::SANDBOX_NOT_PAUSED", "Sandbox is not in a paused state.")
    sandbox.enter("Running", "CONTAINER_RUNNING", "The sandbox is running.")
    return await _freeze(sandbox, False)


async def _freeze(sandbox: Sandbox, frozen: bool) -> web.Response:
    await asyncio.shield(detach(sandbox.container.call("freeze", reason="pause", frozen=frozen)))
    return answer(None, 202)


@routes.get(SANDBOX + "/endpoints/{port}")
async def endpoint(request: web.Request) -> web.Response:
    sandbox = find(request)
    if "expires" in request.query:
        raise unsupported("signed endpoints")
    address = f"{request.host}/v1/sandboxes/{sandbox.id}/proxy/{port_of(request)}"
    return answer({"endpoint": address, "headers": {SECRET_HEADER: sandbox.secret}})
