"""What a sandbox's root is made of: read-only system directories, and a private copy of everything else."""

import glob
import os
import shutil
from functools import cache
from typing import Any

from .agent.wire import STATE
from .bubblewrap import PYTHON, SYSTEM_DIRECTORIES, mapped_ids, python_paths
from .settings import HOST_IMAGE

STAGED_IMAGE = "/image"
SYSTEM_PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
PATH = f"{SYSTEM_PATH}:{STATE}/bin:/root/.local/bin"
ENV = {"PATH": PATH, "HOME": "/root", "LANG": "C.UTF-8", "EXECD_ENVS": f"{STATE}/env"}
if mapped_ids() < 1 << 31:  # As root, tar would give files to users that this sandbox lacks, and fail.
    ENV["TAR_OPTIONS"] = "--no-same-owner"

# The parts of the host's /etc that its programs need. The rest describes the host, and may hold secrets.
HOST_ETC = ["alternatives", "ld.so.*", "ssl/certs", "ssl/openssl.cnf", "pki/ca-trust", "pki/tls/certs", "fonts"]
HOST_ETC += ["os-release", "debian_version", "mime.types", "protocols", "services", "terminfo", "python3*", "java*"]
HOST_TEXTS = {
    # The system's packages are read-only here, so pip installs under /root/.local and breaks nothing.
    "/etc/pip.conf": "[global]\nbreak-system-packages = true\n",
    f"{STATE}/bin/pip": '#!/bin/sh\nexec python3 -m pip "$@"\n',
}
ACCOUNTS = {
    "/etc/passwd": "root:x:0:0:root:/root:/bin/sh\nnobody:x:65534:65534:nobody:/nonexistent:/bin/false\n",
    "/etc/group": "root:x:0:\nnogroup:x:65534:\n",
}
# These replace an image's own, which `docker export` leaves empty.
NAMES = {"/etc/hosts": "127.0.0.1 localhost sandbox\n::1 ip6-localhost\n", "/etc/hostname": "sandbox\n"}


def layout(source: str, host_network: bool) -> dict[str, Any]:
    """The arguments that make the agent assemble this image."""
    if source == HOST_IMAGE:
        parts, texts = _host(), NAMES | ACCOUNTS | HOST_TEXTS
    else:
        parts = _directory(source)
        texts = NAMES | {path: text for path, text in ACCOUNTS.items() if not os.path.lexists(source + path)}
    if host_network and os.path.exists("/etc/resolv.conf"):
        with open("/etc/resolv.conf") as file:
            texts["/etc/resolv.conf"] = file.read()
    return {"texts": texts, **parts}


@cache
def _host() -> dict[str, dict[str, str]]:
    paths = [*SYSTEM_DIRECTORIES, *(path for pattern in HOST_ETC for path in glob.glob(f"/etc/{pattern}"))]
    links = {path: os.readlink(path) for path in paths if os.path.islink(path)}
    binds = {path: path for path in paths if os.path.exists(path) and path not in links}
    python = shutil.which("python3", path=SYSTEM_PATH)
    if not python or not os.path.realpath(python).startswith("/usr/"):
        # The only Python is this one, from pyenv or uv. It keeps its path, where it looks for its libraries.
        python = PYTHON
        binds |= {path: path for path in python_paths()}
    links |= {f"{STATE}/bin/python": python, f"{STATE}/bin/python3": python}
    return {"binds": binds, "links": links, "copies": {}}


def _directory(root: str) -> dict[str, dict[str, str]]:
    parts: dict[str, dict[str, str]] = {"binds": {}, "links": {}, "copies": {}}
    for entry in os.scandir(root):
        if (path := f"/{entry.name}") not in ("/proc", "/sys", "/dev", "/run"):
            shared = path in [*SYSTEM_DIRECTORIES, "/opt"] and entry.is_dir(follow_symlinks=False)
            parts["binds" if shared and os.listdir(entry) else "copies"][path] = STAGED_IMAGE + path
    return parts
