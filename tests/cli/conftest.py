"""The installed command, against `opensandbox serve`, or with --live against the server that the environment names."""

import json
import os
import signal
import subprocess
import uuid

import pytest

from opensandbox import ConnectionConfigSync, SandboxManagerSync, SandboxSync

from ..support.scripted import Scripted
from .harness import COMMAND, Cli


@pytest.fixture(scope="session")
def address(request):
    if request.config.getoption("live"):
        yield {"domain": os.environ["OPEN_SANDBOX_DOMAIN"], "api_key": os.environ.get("OPEN_SANDBOX_API_KEY", "")}
        return
    arguments = ["--api-key", "key-of-the-tests", "serve", "--port", "0", "--owner", str(os.getpid())]
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.PIPE) as server:
        try:
            address = json.loads(server.stdout.readline())
            assert address["api_key"] == "key-of-the-tests"
            yield address
        finally:
            server.send_signal(signal.SIGTERM)
    assert server.returncode == 0


@pytest.fixture
def cli(address, tmp_path, request):
    proxy = str(request.config.getoption("proxy"))
    env = {f"OPEN_SANDBOX_{name.upper()}": value for name, value in {**address, "use_server_proxy": proxy}.items()}
    with Cli(env, tmp_path) as cli:
        yield cli


@pytest.fixture
def manager(address):
    with SandboxManagerSync(ConnectionConfigSync(**address)) as manager:
        yield manager


@pytest.fixture
def label(manager):
    """The option that marks this test's sandboxes, which are killed afterwards."""
    value = uuid.uuid4().hex
    yield f"--label=test={value}"
    for info in manager.iter_sandboxes(metadata={"test": value}):
        manager.kill_sandbox(info.id)


@pytest.fixture
def mine(manager, label):
    return lambda: list(manager.iter_sandboxes(metadata={"test": label.rpartition("=")[2]}))


@pytest.fixture(scope="module")
def box(address, image):
    with SandboxSync.create(image, connection_config=ConnectionConfigSync(**address), kill_on_exit=True) as sandbox:
        yield sandbox


@pytest.fixture
def scripted(tmp_path):
    """A server whose answers the test writes, with the command that uses it as `cli`."""
    with Scripted() as server, Cli({"OPEN_SANDBOX_DOMAIN": server.domain}, tmp_path) as server.cli:
        yield server
