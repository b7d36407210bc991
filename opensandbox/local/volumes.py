"""Host volumes, from the allow-list only."""

import os
import re
from contextlib import suppress
from pathlib import PurePosixPath
from typing import NamedTuple

from .api import ApiError, unsupported
from .spec import Volume


class Mount(NamedTuple):
    target: str
    host_path: str
    read_only: bool
    identity: tuple[int, int]


def _refused(code: str, message: str) -> ApiError:
    return ApiError(400, f"VOLUME::{code}", message)


def resolve(volumes: list[Volume], allowed: list[str]) -> list[Mount]:
    """The mounts, each after those that it lies in."""
    if len({volume.name for volume in volumes}) < len(volumes):
        raise _refused("DUPLICATE_NAME", "Two volumes have the same name.")
    return sorted(_resolve(volume, allowed) for volume in volumes)


def _resolve(volume: Volume, allowed: list[str]) -> Mount:
    if not volume.host:
        raise unsupported("volumes other than host paths")
    if not re.fullmatch(r"[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?", volume.name):
        raise _refused("INVALID_NAME", f"The volume name {volume.name!r} is not a DNS label.")
    for code, path, absolute in [
        ("INVALID_MOUNT_PATH", volume.mount_path.rstrip("/"), True),
        ("INVALID_HOST_PATH", volume.host.path, True),
        ("INVALID_SUB_PATH", volume.sub_path or "", False),
    ]:
        if path.startswith("/") != absolute or ".." in path.split("/") or "\0" in path:
            raise _refused(code, f"The path {path!r} must be {'absolute' if absolute else 'relative'}, with no '..'.")
    path = os.path.realpath(os.path.join(volume.host.path, volume.sub_path or ""))
    if not any(PurePosixPath(path).is_relative_to(prefix) for prefix in allowed):
        raise _refused(
            "HOST_PATH_NOT_ALLOWED",
            f"Host path {volume.host.path!r} is not under any allowed prefix {allowed}. "
            "Allow it with OPEN_SANDBOX_LOCAL_VOLUMES or --allow-volume.",
        )
    try:
        return Mount(os.path.normpath(volume.mount_path), path, bool(volume.read_only), _identify(path))
    except OSError as error:
        raise ApiError(500, "VOLUME::HOST_PATH_CREATE_FAILED", f"Cannot use {path}: {error.strerror}.") from None


def _identify(path: str) -> tuple[int, int]:
    """Create the path if need be, following no link: a sandbox that shares it may be planting one right now."""
    fd = os.open("/", os.O_PATH)
    try:
        for name in PurePosixPath(path).parts[1:]:
            with suppress(FileExistsError):
                os.mkdir(name, dir_fd=fd)
            parent, fd = fd, os.open(name, os.O_PATH | os.O_NOFOLLOW, dir_fd=fd)
            os.close(parent)
        status = os.fstat(fd)
        return status.st_dev, status.st_ino
    finally:
        os.close(fd)
