"""However a sandbox ends, nothing of it is left."""

import signal
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from .harness import Runtime, alive, eventually, out


class Traces:
    """Starts a sandbox that resists being stopped, and remembers what it is made of."""

    def __init__(self, runtime):
        before = set(runtime.process.children(recursive=True))
        self.box = runtime.create()
        out(self.box, "(trap '' TERM HUP INT; setsid sleep 600 &); mkdir -p /a/b; chmod 0 /a")
        self.processes = set(runtime.process.children(recursive=True)) - before
        assert len(self.processes) == 4  # bubblewrap, the agent, the entrypoint and sleep
        inner = next(each for each in self.processes if each.name() == "tail")
        lines = (line.split(":", 2) for line in Path(f"/proc/{inner.pid}/cgroup").read_text().splitlines())
        self.groups = [Path("/sys/fs/cgroup", names, path[1:]) for _, names, path in lines if self.box.id in path]
        assert all(group.exists() for group in self.groups)
        assert self.groups or runtime.controllers(self.box) == [""]

    def left(self):
        return alive(self.processes) + [group for group in self.groups if group.exists()]


def test_kill(runtime):
    traces = Traces(runtime)
    traces.box.kill()
    assert traces.left() == []


def test_kill_while_paused(runtime):
    traces = Traces(runtime)
    traces.box.pause()
    eventually(lambda: sum(each.status() == "stopped" for each in traces.processes) == 2)
    traces.box.kill()
    assert traces.left() == []


def test_expiry(runtime):
    traces = Traces(runtime)
    path = f"/sandboxes/{traces.box.id}"

    def shorten():  # On a busy machine the moment may have passed by the time the request arrives.
        soon = datetime.now(UTC) + timedelta(seconds=0.3)
        return runtime.http.post(f"{path}/renew-expiration", json={"expiresAt": soon.isoformat()}).is_success and soon

    soon = eventually(shorten)
    eventually(lambda: not traces.left())
    assert datetime.now(UTC) >= soon
    assert runtime.http.get(path).json()["code"] == "DOCKER::SANDBOX_NOT_FOUND"


@pytest.mark.parametrize(("code", "state"), [(0, "Terminated"), (3, "Failed")])
def test_a_sandbox_ends_with_its_entrypoint(runtime, code, state):
    before = runtime.process.children()
    path = "/sandboxes/" + runtime.post(entrypoint=["sh", "-c", f"sleep 600 & echo bye; exit {code}"]).json()["id"]
    eventually(lambda: runtime.http.get(path).json()["status"]["state"] == state)
    eventually(lambda: runtime.process.children() == before)
    assert runtime.http.get(f"{path}/diagnostics/logs", params={"scope": "all"}).json()["content"] == "bye\n"
    assert runtime.http.get(f"{path}/proxy/44772/ping").json()["code"] == "DOCKER::SANDBOX_NOT_RUNNING"


@pytest.mark.parametrize("cause", ["owner killed", "terminated"])
def test_the_runtime_s_end(root, folder, cause):
    with (
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as owner,
        Runtime(root=root, owner=owner.pid, env={"TMPDIR": str(folder)}) as runtime,
    ):
        traces = Traces(runtime)
        traces.box.create_snapshot()
        (owner.kill if cause == "owner killed" else runtime.process.terminate)()
        eventually(lambda: not alive([runtime.process]))
        assert traces.left() == []
        assert list(folder.iterdir()) == []


def test_a_crash_takes_the_sandboxes_along_and_the_next_start_clears_the_rest(root, folder):
    with Runtime(root=root, env={"TMPDIR": str(folder)}) as crashed:
        traces = Traces(crashed)
        traces.box.create_snapshot()
        crashed.process.send_signal(signal.SIGKILL)
        eventually(lambda: not alive(traces.processes))
    assert list(folder.iterdir()) == []
    with Runtime(root=root):
        eventually(lambda: not traces.left())


def test_the_server_keeps_no_descriptor_of_a_dead_sandbox(runtime):
    def held():
        return runtime.process.num_fds() - len(runtime.process.net_connections())

    before = held()
    path = f"/sandboxes/{runtime.post().json()['id']}"
    for route, body in [
        ("command", {"command": "sleep 600 &"}),
        ("command", {"command": "sleep 600", "background": True}),
        ("command", {"argv": ["missing"]}),
        ("code", {"code": "1", "context": {"language": "python"}}),
        ("code", {"code": "sleep 600 &", "context": {"language": "bash"}}),
    ]:
        runtime.http.post(f"{path}/proxy/44772/{route}", json=body).raise_for_status()
    assert runtime.http.get(f"{path}/proxy/81/").status_code == 502
    with runtime.http.stream("POST", f"{path}/proxy/44772/command", json={"command": "sleep 600"}) as running:
        runtime.http.delete(path)
        assert b"SANDBOX_NOT_RUNNING" in running.read()
    eventually(lambda: held() <= before)
