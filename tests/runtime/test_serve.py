"""The two ways to start the runtime: by name from a client, and as a command."""

import signal

import httpx
import psutil

from .harness import Runtime, alive, eventually, launch, listening, out, prefix_for

OWNER = """
import json, os, time
from opensandbox import SandboxSync
from opensandbox.config import ConnectionConfigSync

box = SandboxSync.create("host", connection_config=ConnectionConfigSync(domain="local"))
print(json.dumps([os.getpid(), box.commands.run("hostname").text]), flush=True)
time.sleep(60)
"""


def test_the_first_use_starts_a_runtime_that_ends_with_its_owner(root):
    launched, (pid, hostname) = launch(prefix=prefix_for(root), program=("-c", OWNER))
    owner = psutil.Process(pid)
    try:
        (server,), descendants = owner.children(), owner.children(recursive=True)
        assert (hostname, listening(server), len(descendants)) == ("sandbox", ["127.0.0.1"], 4)
    finally:
        owner.kill()
        launched.wait(30)
    eventually(lambda: not alive(descendants))


def test_serve_takes_its_key_from_the_environment_and_stops_cleanly(root):
    with Runtime("--image", "ubuntu=host", root=root, env={"OPEN_SANDBOX_API_KEY": "mine"}, standalone=True) as runtime:
        assert (runtime.config.api_key, listening(runtime.process)) == ("mine", ["127.0.0.1"])
        assert out(runtime.create("ubuntu"), "echo hi") == "hi"
        descendants = runtime.process.children(recursive=True)
        runtime.process.send_signal(signal.SIGTERM)
        assert runtime.wait() == 0
        assert alive(descendants) == []


def test_serve_without_a_key_makes_one_up():
    with Runtime(standalone=True) as first, Runtime(standalone=True) as second:
        assert len(first.config.api_key) >= 32
        url = f"{first.http.base_url}sandboxes"
        assert first.http.get(url).status_code == 200
        assert second.http.get(url).json()["code"] == "INVALID_API_KEY"
        assert httpx.get(url, trust_env=False).json()["code"] == "MISSING_API_KEY"
