"""A create request, and the checks that a real server makes on it."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct

from .api import ApiError, unsupported

_LABEL = r"[A-Za-z0-9]([-\w.]{0,61}[A-Za-z0-9])?"
_DOMAIN = r"(?=[^/]{1,253}/)[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*"
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9, "t": 10**12, "ki": 2**10, "mi": 2**20, "gi": 2**30, "ti": 2**40}
# Extensions that a full server acts on. Others are opaque to it too.
_SERVER_EXTENSIONS = ("poolRef", "access.renew.", "bootstrap.")
_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}


def _invalid(message: str) -> ApiError:
    return ApiError(400, "SANDBOX::INVALID_PARAMETER", message)


class Image(Struct):
    uri: str


class HostPath(Struct):
    path: str


class Volume(Struct, rename="camel"):
    name: str
    mount_path: str
    host: HostPath | None = None
    read_only: bool | None = None
    sub_path: str | None = None


class Spec(Struct, rename="camel"):
    image: Image | None = None
    snapshot_id: str | None = None
    timeout: Annotated[int, Meta(ge=60, le=86400)] | None = None
    entrypoint: list[str] | None = None
    env: dict[str, str | None] | None = None
    metadata: dict[str, str] | None = None
    resource_limits: dict[str, str] | None = None
    volumes: list[Volume] | None = None
    platform: dict[str, str] | None = None
    extensions: dict[str, str] | None = None
    template_id: str | None = None
    network_policy: dict[str, Any] | None = None
    credential_proxy: dict[str, Any] | None = None
    lifecycle: dict[str, Any] | None = None

    def check(self, host_network: bool) -> None:
        policy, machine = self.network_policy, os.uname().machine
        # The one policy that can be kept is the one that holds anyway.
        in_force = {"defaultAction": "allow" if host_network else "deny"}
        acted_on = [key for key in self.extensions or () if key.startswith(_SERVER_EXTENSIONS)]
        for what, wanted in {
            "templates": self.template_id,
            "network policies": policy and {key: value for key, value in policy.items() if value} != in_force,
            "the credential proxy": (self.credential_proxy or {}).get("enabled"),
            "lifecycle hooks": any((self.lifecycle or {}).values()),
            f"the extensions {', '.join(acted_on)}": acted_on,
            "other platforms": self.platform not in (None, {"os": "linux", "arch": _ARCHITECTURES.get(machine)}),
        }.items():
            if wanted:
                raise unsupported(what)
        if bool(self.image) == bool(self.snapshot_id):
            raise _invalid("Exactly one of image or snapshotId must be provided.")
        if self.image and not self.entrypoint:
            raise _invalid("An entrypoint is required when an image is provided.")
        for name, value in (self.env or {}).items():
            if not name or "=" in name or "\0" in f"{name}{value}":
                raise _invalid(f"The environment variable {name!r} has '=' in its name, no name, or a NUL character.")
        check_metadata(self.metadata or {})


def check_metadata(metadata: Mapping[str, str | None]) -> None:
    rule = "up to 63 letters, digits, '-', '_' or '.', with a letter or digit at each end"
    for key, value in metadata.items():
        if key.startswith("opensandbox.io/"):
            problem = f"Metadata key {key!r} uses the reserved prefix 'opensandbox.io/'."
        elif not re.fullmatch(f"({_DOMAIN}/)?{_LABEL}", key, re.ASCII):
            problem = f"Metadata key {key!r} is invalid: after an optional DNS prefix and '/', it takes {rule}."
        elif value and not re.fullmatch(_LABEL, value, re.ASCII):
            problem = f"Metadata value {value!r} is invalid: it takes {rule}."
        else:
            continue
        raise ApiError(400, "SANDBOX::INVALID_METADATA_LABEL", problem)


class Limits(NamedTuple):
    cpu: float
    memory: int
    disk: int
    pids: int

    @classmethod
    def parse(cls, resources: dict[str, str]) -> "Limits":
        if unknown := resources.keys() - {"cpu", "memory", "ephemeral-storage", "disk", "pids"}:
            raise unsupported(f"the resource limits {', '.join(sorted(unknown))}")

        def amount(name: str, default: float, least: str, units: Mapping[str, float] = _UNITS) -> float:
            def value(text: str) -> float:
                match = re.fullmatch(r"(\d{1,15}(?:\.\d+)?) *([a-z]*?)b?", text.strip().lower())
                return float(match[1]) * units.get(match[2], 0) if match else 0

            if name in resources and value(resources[name]) < value(least):
                raise _invalid(f"The {name} limit {resources[name]!r} is not a quantity of at least {least}.")
            return value(resources[name]) if name in resources else default

        memory = amount("memory", 2 << 30, "16Mi")
        # Files are kept in memory. By default they run out first, since a full disk is the gentler failure.
        disk = amount("ephemeral-storage", amount("disk", memory * 0.75, "1Mi"), "1Mi")
        cpu = amount("cpu", os.cpu_count() or 1, "10m", {"": 1, "m": 0.001})
        return cls(cpu, int(memory), int(disk), int(amount("pids", 2048, "8", {"": 1})))
