"""The server's settings, from its command line and the environment."""

import argparse
import os
import secrets

HOST_IMAGE = "host"


class Settings(argparse.Namespace):
    host: str
    port: int
    api_key: str
    owner: int | None
    images: dict[str, str]
    volumes: list[str]
    host_network: bool


def parse(argv: list[str]) -> Settings:
    """Read the settings. Raises ValueError, with the remedy, for one that cannot work."""
    parser = argparse.ArgumentParser(prog="opensandbox serve", description="Run an OpenSandbox server on this machine.")
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    add("--port", type=int, help="port to listen on; 0 picks a free one (default: 8080)")
    add("--api-key", help="key that clients must send (default: OPEN_SANDBOX_API_KEY, or a random one)")
    add("--image", action="append", default=[], metavar="NAME=host|DIR", help="offer an image under this name")
    add("--allow-volume", action="append", default=[], metavar="DIR", help="let sandboxes mount what is under DIR")
    add("--host-network", action="store_true", help="give sandboxes this machine's network")
    add("--owner", type=int, metavar="PID", help="end when this process ends")
    settings = parser.parse_args(argv, Settings())

    standalone = settings.owner is None
    if settings.port is None:
        settings.port = 8080 if standalone else 0
    inherited_key = os.environ.get("OPEN_SANDBOX_API_KEY") if standalone else None
    settings.api_key = settings.api_key or inherited_key or secrets.token_urlsafe(32)
    settings.images = {HOST_IMAGE: HOST_IMAGE} | dict(map(_image, _listed("IMAGES") + settings.image))
    settings.volumes = [_directory(path, "The volume directory") for path in _listed("VOLUMES") + settings.allow_volume]
    network = os.environ.get("OPEN_SANDBOX_LOCAL_NETWORK") or "none"
    if network not in ("none", "host"):
        raise ValueError(f"OPEN_SANDBOX_LOCAL_NETWORK is {network!r}: set it to 'host' or 'none'.")
    settings.host_network |= network == "host"
    return settings


def _listed(name: str) -> list[str]:
    return [item.strip() for item in os.environ.get(f"OPEN_SANDBOX_LOCAL_{name}", "").split(",") if item.strip()]


def _image(entry: str) -> tuple[str, str]:
    name, _, source = (part.strip() for part in entry.partition("="))
    if not name or not source:
        raise ValueError(f"The image {entry!r} must be written NAME=host or NAME=DIRECTORY.")
    if source != HOST_IMAGE and (source := _directory(source, f"The root of image {name!r}")) == "/":
        raise ValueError(f"The image {name!r} would expose this whole machine: write {name}=host instead.")
    return name, source


def _directory(path: str, what: str) -> str:
    real = os.path.realpath(os.path.expanduser(path))
    if not os.path.isdir(real):
        raise ValueError(f"{what}, {path}, is not a directory.")
    return real
