"""What a sandbox cannot reach. Every file and listener here is the test's own."""

import socket

import httpx
import pytest

from opensandbox.exceptions import SandboxApiException
from opensandbox.models.execd import RunCommandOpts

from .harness import Runtime, eventually, fails, listening, out


def connect(port):
    return f"python3 -c 'import socket; socket.create_connection((\"127.0.0.1\", {port}), 5)'"


def test_host_files_are_out_of_reach_even_through_links(box, folder):
    secret = folder / "secret"
    secret.write_text("host")
    out(box, f"ln -s {secret} /link; ln -s /proc/self/root/../..{folder} /climb")
    for path in (str(secret), "/link", "/climb/secret", __file__):
        assert fails(box, f"cat {path}")
        with pytest.raises(SandboxApiException):
            box.files.read_file(path)
    out(box, f"mkdir -p {folder}")
    box.files.write_file("/link", "sandbox")
    assert out(box, f"cat {secret}") == "sandbox"
    box.files.delete_directories(["/climb/", str(folder)])
    assert secret.read_text() == "host"


def test_system_directories_are_read_only_and_the_rest_is_private(runtime, box):
    assert out(box, "findmnt -no OPTIONS /usr").startswith("ro,")
    assert fails(box, "test -w /usr")
    assert out(box, "ls -A /root /home /workspace | grep -v : | xargs") == ""
    out(box, "mkdir /mine && touch /etc/mine /tmp/mine")
    with runtime.create() as other:
        assert fails(other, "ls /mine || ls /etc/mine || ls /tmp/mine")
        other.kill()


def test_the_host_environment_and_processes_are_hidden(box):
    assert "of the host" not in out(box, "env; cat /proc/*/environ; true")
    assert int(out(box, "ls -d /proc/[0-9]* | wc -l")) < 8


def test_no_process_of_a_sandbox_is_host_root(runtime, box):
    assert out(box, "id -u") == "0"
    inside = [each for bwrap in runtime.process.children() for each in bwrap.children(recursive=True)]
    assert inside
    assert all(0 not in (*each.uids(), *each.gids()) for each in inside)


def test_a_root_only_file_in_a_system_directory_is_unreadable(root, folder):
    if not root:
        pytest.skip("an ordinary user has nothing to give up")
    (folder / "opt").mkdir()
    for name in ("bin", "lib", "lib64"):
        (folder / name).symlink_to(f"usr/{name}")
    for name, mode in (("open", 0o644), ("closed", 0o640)):
        (folder / "opt" / name).write_text(name)
        (folder / "opt" / name).chmod(mode)
    volumes = [{"name": "usr", "host": {"path": "/usr"}, "mountPath": "/usr", "readOnly": True}]
    with Runtime("--image", f"mine={folder}", "--allow-volume", "/usr") as runtime:
        box = runtime.connect(runtime.post(image={"uri": "mine"}, volumes=volumes))
        assert out(box, "cat /opt/open") == "open"
        assert fails(box, "cat /opt/closed")
        with pytest.raises(SandboxApiException, match="Permission denied"):
            box.files.read_file("/opt/closed")


def test_privileges_cannot_be_regained(box):
    assert fails(box, "mkdir /m && mount -t tmpfs none /m")
    assert fails(box, "unshare --user true")
    assert fails(box, "ls /proc/1/fd/0/ || readlink /proc/1/exe")
    assert out(box, "grep -E 'NoNewPrivs|Seccomp:' /proc/self/status | xargs") == "NoNewPrivs: 1 Seccomp: 2"


def test_a_command_inherits_only_its_three_streams(box):
    assert out(box, "ls /proc/$$/fd; true").split() == ["0", "1", "2"]


def test_the_agent_survives_signals_from_inside(box):
    out(box, "for name in INT TERM STOP KILL; do kill -$name 1; done")
    assert out(box, "echo alive") == "alive"


def test_the_host_network_is_opt_in(root, box):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        assert fails(box, connect(port))
        with Runtime(root=root, env={"OPEN_SANDBOX_LOCAL_NETWORK": "host"}) as shared:
            assert not fails(shared.create(), connect(port))


def test_an_endpoint_needs_its_own_sandbox_s_secret_and_reaches_only_that_sandbox(runtime, box):
    box.files.write_file("/app.py", APP)
    box.commands.run("python3 /app.py", opts=RunCommandOpts(background=True))
    with runtime.create() as other, httpx.Client(trust_env=False) as http:
        app, execd, neighbour = box.get_endpoint(80), box.get_endpoint(44772), other.get_endpoint(80)
        url = f"http://{app.endpoint}/a%2Fb?c=%20"
        eventually(lambda: http.post(url, headers=app.headers).status_code == 200)
        seen = runtime.http.post(url, headers=app.headers, content="body").text
        assert seen.startswith("/a%2Fb?c=%20 body")
        assert not any(
            secret in seen for secret in (*app.headers.values(), runtime.http.headers["OPEN-SANDBOX-API-KEY"])
        )

        for target in (url, f"http://{execd.endpoint}/ping", f"http://{box.get_endpoint(18080).endpoint}/policy"):
            assert http.get(target).status_code == 401
            assert http.get(target, headers=neighbour.headers).status_code == 401
        for path in ("sandboxes", f"sandboxes/{box.id}", f"sandboxes/{box.id}/endpoints/80", "snapshots"):
            assert http.get(f"{runtime.http.base_url}{path}").json()["code"] == "MISSING_API_KEY"
            assert http.get(f"{runtime.http.base_url}{path}", headers=app.headers).json()["code"] == "INVALID_API_KEY"
        assert http.post(f"http://{neighbour.endpoint}/", headers=neighbour.headers).status_code == 502
        assert fails(other, connect(80))
        other.kill()


APP = """
from http.server import *
class Echo(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.send_response(200)
        self.end_headers()
        self.wfile.write(f"{self.path} {body} {self.headers}".encode())
HTTPServer(("127.0.0.1", 80), Echo).serve_forever()
"""


def test_the_runtime_listens_on_loopback_only(runtime):
    assert listening(runtime.process) == ["127.0.0.1"]


def test_other_users_exist_under_root_and_are_refused_otherwise(runtime, box):
    options = RunCommandOpts(uid=1000, gid=1000)
    if runtime.root:
        assert out(box, "id -u >/dev/stdout; ! touch /etc/x", opts=options) == "1000"
    else:
        with pytest.raises(SandboxApiException, match="run by root"):
            box.commands.run("id", opts=options)
