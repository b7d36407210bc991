"""Runtimes of a test's own, run as root or as an ordinary user."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import httpx
import psutil

from opensandbox import SandboxSync
from opensandbox.config import ConnectionConfigSync

CHECKOUT = Path(__file__).parents[2]
ROOT = os.geteuid() == 0
STRANGER = 54321
BECOME_STRANGER = (
    f"import os, sys; os.setgroups([]); os.setgid({STRANGER}); os.setuid({STRANGER}); "
    "os.execv(sys.argv[1], sys.argv[1:])"
)


def as_stranger(*mounts):
    """A command prefix that drops root, and keeps this Python and this checkout in reach if they are in root's home."""
    hidden, shown = set(), []
    for path in sorted({Path(sys.base_prefix), Path(sys.base_prefix).resolve(), Path(sys.prefix), CHECKOUT}):
        if closed := [parent for parent in path.parents if not parent.stat().st_mode & 0o001]:
            hidden.add(closed[-1])
            shown += [part for parent in reversed(path.parents) for part in ("--dir", parent)]
            shown += ["--ro-bind", path, path]
    covers = [part for path in hidden for part in ("--tmpfs", path)]
    return ["bwrap", "--dev-bind", "/", "/", *covers, *shown, *mounts, sys.executable, "-c", BECOME_STRANGER]


def prefix_for(root, *mounts):
    if ROOT and not root:
        return as_stranger(*mounts)
    return ["bwrap", "--dev-bind", "/", "/", *mounts] if mounts else []


def launch(*arguments, prefix=(), env=None, program=("-m", "opensandbox.local")):
    """The program's process and the line that it printed."""
    command = [*prefix, sys.executable, *program, *arguments]
    env = {"PATH": os.environ["PATH"], **(env or {})}
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.PIPE, env=env, cwd=CHECKOUT)
    with process.stdout:
        return process, json.loads(process.stdout.readline())


class Runtime:
    def __init__(self, *arguments, root=ROOT, owner=None, env=None, mounts=(), standalone=False):
        self.root, self._shared = root, {"net"} if (env or {}).get("OPEN_SANDBOX_LOCAL_NETWORK") else set()
        prefix = prefix_for(root, *mounts)
        if standalone:
            program = ("-m", "opensandbox", "serve", "--port", 0)
        else:
            program = ("-m", "opensandbox.local", "--owner", owner or os.getpid())
        self._launched, address = launch(*arguments, prefix=prefix, env=env, program=program)
        assert "error" not in address, address
        self.process = self._launched.children()[0] if prefix else self._launched
        self.config = ConnectionConfigSync(**address)
        headers = {"OPEN-SANDBOX-API-KEY": address["api_key"]}
        self.http = httpx.Client(
            base_url=f"http://{address['domain']}/v1", headers=headers, trust_env=False, timeout=30
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        if alive([self.process]):
            self.process.terminate()
        self.wait()

    def wait(self):
        return self._launched.wait(30)

    def _isolated(self, sandbox):
        """Tests do things that only a sandbox makes harmless, so none gets a sandbox that shares a namespace."""
        kinds = {"user", "pid", "net", "mnt", "ipc", "uts"} - self._shared
        paths = [f"/proc/self/ns/{kind}" for kind in kinds]
        inside = set(out(sandbox, f"readlink {' '.join(paths)}").split())
        assert len(inside) == len(kinds)
        assert not inside & {os.readlink(path.replace("self", str(self.process.pid))) for path in paths}
        return sandbox

    def create(self, image="host", **options):
        return self._isolated(SandboxSync.create(image, connection_config=self.config, **options))

    def post(self, **fields):
        """A create request as it goes over the wire, with none of the client's checks."""
        return self.http.post("/sandboxes", json={"image": {"uri": "host"}, "entrypoint": ["sleep", "600"], **fields})

    def connect(self, created):
        assert created.status_code == 202, created.text
        return self._isolated(SandboxSync.connect(created.json()["id"], connection_config=self.config))

    def controllers(self, sandbox):
        context = self.http.get(f"/sandboxes/{sandbox.id}/diagnostics/context").json()
        return context["backendIdentifiers"]["cgroupControllers"].split(",")


def out(sandbox, command, **options):
    """The output of a command that must succeed."""
    result = sandbox.commands.run(command, **options)
    assert result.exit_code == 0, result
    return result.text.strip()


def fails(sandbox, command):
    return sandbox.commands.run(command).exit_code != 0


def alive(processes):
    def living(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return list(filter(living, processes))


def listening(process):
    return [each.laddr.ip for each in process.net_connections() if each.status == psutil.CONN_LISTEN]


def eventually(condition):
    deadline = time.monotonic() + 20
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value
