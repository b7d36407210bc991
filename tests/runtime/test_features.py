"""Features as root and as an ordinary user, and the codes that a real server gives for the same mistakes."""

import pytest

from opensandbox import SandboxSync
from opensandbox.models.execd import RunCommandOpts

from .harness import eventually, out

EXECD = "/sandboxes/{}/proxy/44772"
RENEW = "/sandboxes/{}/renew-expiration"
MISTAKES = [
    ("GET", "/sandboxes/nope", None, 404, "DOCKER::SANDBOX_NOT_FOUND"),
    ("DELETE", "/sandboxes/nope", None, 404, "DOCKER::SANDBOX_NOT_FOUND"),
    ("GET", "/sandboxes?pageSize=201", None, 400, "SANDBOX::INVALID_PARAMETER"),
    ("POST", RENEW, {"expiresAt": "2020-01-01T00:00:00Z"}, 400, "DOCKER::INVALID_EXPIRATION"),
    ("POST", RENEW, {"expiresAt": "9999-12-31T23:00:00-05:00"}, 400, "DOCKER::INVALID_EXPIRATION"),
    ("POST", RENEW, {"expiresAt": "soon"}, 400, "SANDBOX::INVALID_PARAMETER"),
    ("POST", "/sandboxes/{}/resume", None, 409, "DOCKER::SANDBOX_NOT_PAUSED"),
    ("PATCH", "/sandboxes/{}/metadata", {"a b": "c"}, 400, "SANDBOX::INVALID_METADATA_LABEL"),
    ("GET", "/sandboxes/{}/endpoints/0", None, 400, "DOCKER::INVALID_PORT"),
    ("GET", "/snapshots/nope", None, 404, "SNAPSHOT::NOT_FOUND"),
    ("POST", f"{EXECD}/command", {"command": ""}, 400, "INVALID_REQUEST_BODY"),
    ("POST", f"{EXECD}/command", {"command": "true", "cwd": "/nope"}, 400, "INVALID_REQUEST_BODY"),
    ("GET", f"{EXECD}/command/status/nope", None, 404, "INVALID_REQUEST_BODY"),
    ("DELETE", f"{EXECD}/command?id=nope", None, 500, "RUNTIME_ERROR"),
    ("POST", f"{EXECD}/session/nope/run", {"command": "true"}, 500, "RUNTIME_ERROR"),
    ("GET", f"{EXECD}/files/download?path=/nope", None, 404, "FILE_NOT_FOUND"),
    ("GET", f"{EXECD}/files/info?path=/nope", None, 404, "FILE_NOT_FOUND"),
    ("DELETE", f"{EXECD}/files?path=/workspace", None, 500, "RUNTIME_ERROR"),
    ("POST", f"{EXECD}/files/mv", [{"src": "/workspace", "dest": "/opt"}], 500, "RUNTIME_ERROR"),
    ("GET", f"{EXECD}/pty/nope", None, 404, "CONTEXT_NOT_FOUND"),
]


def test_mistakes(runtime, box):
    for method, path, body, status, code in MISTAKES:
        response = runtime.http.request(method, path.format(box.id), json=body)
        assert (response.status_code, response.json()["code"]) == (status, code), path
        assert response.headers["X-Request-ID"]


def test_pause_stops_every_process_and_resume_keeps_them(runtime, box):
    run = box.commands.run("until [ -e /go ]; do sleep 0.02; done; echo on", opts=RunCommandOpts(background=True))
    box.pause()
    (agent,) = (each for bwrap in runtime.process.children() for each in bwrap.children())
    # A shell that is inside vfork waits for its stopped child, and so does not count as stopped itself.
    eventually(
        lambda: {each.status() for each in agent.children(recursive=True)} <= {"stopped", "zombie", "disk-sleep"}
    )
    assert runtime.http.post(f"/sandboxes/{box.id}/pause").json()["code"] == "DOCKER::SANDBOX_NOT_RUNNING"
    with SandboxSync.resume(box.id, connection_config=runtime.config) as resumed:
        out(resumed, "touch /go")
        eventually(lambda: resumed.commands.get_background_command_logs(run.id).content == "on\n")
    events = runtime.http.get(f"/sandboxes/{box.id}/diagnostics/events").json()["content"]
    assert [line.split()[1] for line in events.splitlines()] == ["Pending:", "Running:", "Paused:", "Running:"]


def test_metadata_and_paging(runtime):
    ids = [runtime.post(metadata={"team": "a", "old": "x"}).json()["id"] for _ in range(4)]
    patched = runtime.http.patch(f"/sandboxes/{ids[1]}/metadata", json={"team": "b", "old": None})
    assert patched.json()["metadata"] == {"team": "b"}
    query = {"metadata": "team=a", "state": "Running", "pageSize": 2}
    pages = [runtime.http.get("/sandboxes", params=query | {"page": number}).json() for number in (1, 2)]
    assert [[item["id"] for item in page["items"]] for page in pages] == [[ids[3], ids[2]], [ids[0]]]
    assert [page["pagination"]["hasNextPage"] for page in pages] == [True, False]
    assert [runtime.http.delete(f"/sandboxes/{each}").status_code for each in ids] == [204] * 4


def test_a_session_keeps_its_directory_and_exports(box):
    session = box.commands.create_session()
    box.commands.run_in_session(session, "cd /tmp; export A='b c'")
    assert box.commands.run_in_session(session, 'echo "$PWD $A"').text == "/tmp b c"
    assert out(box, 'echo "$PWD $A"') == "/"


def test_metrics_are_the_sandbox_s_own(runtime):
    with runtime.create(resource={"cpu": "500m", "memory": "96Mi"}) as box:
        before = box.get_metrics()
        out(box, "head -c 20M /dev/zero >/file")
        assert (before.cpu_count, before.memory_total_in_mib) == (0.5, 96)
        assert box.get_metrics().memory_used_in_mib - before.memory_used_in_mib == pytest.approx(20, abs=10)
