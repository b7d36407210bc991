"""examples/service.py, run as a user runs it."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil
import pytest

from opensandbox import SandboxManagerSync, SandboxSync
from opensandbox._embedded import address

from .support.scripted import NOW, Scripted, refuses, says
from .support.sync import eventually

SERVICE = Path(__file__).parents[1] / "examples/service.py"
LAST = """
import os, time
open("/tmp/started", "x")
while not os.path.exists("/tmp/go"):
    time.sleep(0.05)
print("done")
"""


@contextmanager
def service(domain, key, *options):
    environment = os.environ | {"OPEN_SANDBOX_DOMAIN": domain, "OPEN_SANDBOX_API_KEY": key}
    command = [sys.executable, SERVICE, "--port", "0", "--size", "2", *options]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            sockets = psutil.Process(process.pid).net_connections
            [port] = eventually(lambda: [one.laddr.port for one in sockets() if one.status == "LISTEN"], 60)
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client:
                yield process, client
        finally:
            process.terminate()


@pytest.mark.embedded
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_it_runs_programs_and_finishes_them_before_it_stops(stop):
    def sandboxes():
        return [info.id for info in manager.iter_sandboxes(metadata={"app": "service"})]

    def release_the_last_request():
        for sandbox_id in set(sandboxes()):
            with SandboxSync.connect(sandbox_id) as sandbox:
                if sandbox.files.exists("/tmp/started"):
                    process.send_signal(stop)
                    eventually(
                        lambda: all(one.status != "LISTEN" for one in psutil.Process(process.pid).net_connections())
                    )
                    sandbox.files.write_file("/tmp/go", "")
                    return True
        return False

    with (
        SandboxManagerSync.create() as manager,
        service(*address(), "--timeout", "60") as (process, client),
        ThreadPoolExecutor(4) as threads,
    ):
        programs = [f"open('/tmp/mine', 'x'); print({number} * 7); exit({number})" for number in range(4)]
        answers = [answer.json() for answer in threads.map(lambda one: client.post("/run", content=one), programs)]
        assert [(one["stdout"], one["exit_code"]) for one in answers] == [(f"{n * 7}\n", n) for n in range(4)]
        eventually(lambda: client.get("/health").json() == {"state": "HEALTHY", "idle": 2})

        answer = threads.submit(client.post, "/run", content=LAST)
        eventually(release_the_last_request)
        assert answer.result().json()["stdout"] == "done\n"
        assert process.wait(60) == 0
        assert sandboxes() == []


def test_it_maps_the_sdks_errors_to_answers():
    with Scripted() as server:
        server.always("create_sandbox", refuses(403, "KUBERNETES::QUOTA_EXCEEDED"))
        server.always("renew_sandbox", says(200, {"expiresAt": NOW}))
        with service(server.domain, "key", "--wait", "0") as (_, client):
            eventually(lambda: client.get("/health").status_code == 503)
            answer = client.post("/run")
            assert (answer.status_code, answer.json()["code"], answer.headers["Retry-After"]) == (
                503,
                "POOL_EMPTY",
                "1",
            )

            server.always("create_sandbox", server.behave)
            for failure, status in ((refuses(401, "INVALID_API_KEY"), 502), (refuses(408, "TIMEOUT"), 504)):
                eventually(lambda: client.get("/health").json()["idle"] == 2)
                server.next("renew_sandbox", failure)
                answer = client.post("/run")
                assert (answer.status_code, answer.json()["request_id"]) == (status, "request-1")
                eventually(lambda: len(server.sandboxes) == 2)
        assert not server.sandboxes
