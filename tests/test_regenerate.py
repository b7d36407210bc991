"""A change to a spec reaches users through the generator alone."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent

OPERATION = """
  /sandboxes/{sandboxId}/twin:
    post:
      operationId: makeTwin
      description: Copy a sandbox.
      parameters:
        - {name: sandboxId, in: path, required: true, schema: {type: string}}
        - {name: gpuCount, in: query, schema: {type: integer}}
      responses:
        '200':
          description: The copy.
          content: {application/json: {schema: {$ref: '#/components/schemas/SandboxInfo'}}}
"""

PROGRAM = """
import asyncio, json, threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opensandbox.config import ConnectionConfig, ConnectionConfigSync
from opensandbox import SandboxManager, SandboxManagerSync
from opensandbox_api import Client
from opensandbox_api.api import lifecycle

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        info = {"id": self.path, "status": {"state": "Running"}, "createdAt": "2027-01-01T00:00:00Z", "gpuCount": 2}
        self.wfile.write(json.dumps(info).encode())

    do_POST = do_GET

server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
threading.Thread(target=server.serve_forever, daemon=True).start()
domain = f"127.0.0.1:{server.server_port}"
client = Client(f"http://{domain}")

with SandboxManagerSync.create(ConnectionConfigSync(domain=domain)) as manager, client:
    print(manager.get_sandbox_info("a").gpu_count, lifecycle.make_twin.sync("a", client=client, gpu_count=1).id)

async def main():
    async with await SandboxManager.create(ConnectionConfig(domain=domain)) as manager, client:
        twin = await lifecycle.make_twin.asyncio("a", client=client, gpu_count=1)
        print((await manager.get_sandbox_info("a")).gpu_count, twin.id)

asyncio.run(main())
"""


@pytest.fixture
def checkout(tmp_path):
    for folder in ("openapi", "generated", "opensandbox", "scripts"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def python(checkout, *arguments):
    env = {**os.environ, "PYTHONPATH": os.pathsep.join([str(checkout), str(checkout / "generated")])}
    return subprocess.run([sys.executable, *arguments], cwd=checkout, env=env, capture_output=True, text=True)


def edit(path, anchor, addition):
    before, after = path.read_text().split(anchor)
    path.write_text(before + anchor + addition + after)


def test_a_new_field_and_operation_reach_blocking_and_async_code(checkout):
    spec = checkout / "openapi/lifecycle.yaml"
    edit(spec, "\npaths:", OPERATION)
    edit(spec, "[id, status, entrypoint, createdAt]\n      properties:\n", "        gpuCount: {type: integer}\n")
    leftover = checkout / "generated/opensandbox_api/models/leftover.py"
    leftover.touch()

    check = python(checkout, "scripts/generate.py", "--check", "client")
    assert check.returncode == 1
    named = {Path(line.strip()).name for line in check.stderr.splitlines()[1:]}
    assert named == {"__init__.py", "make_twin.py", "sandbox_info.py", "leftover.py"}
    assert leftover.exists()

    assert python(checkout, "scripts/generate.py", "client").stdout == "Updated 4 file(s)\n"
    assert not leftover.exists()
    run = python(checkout, "-c", PROGRAM)
    assert run.stdout == "2 /sandboxes/a/twin?gpuCount=1\n" * 2, run.stderr


def test_a_spec_that_cannot_be_read_changes_nothing(checkout):
    edit(checkout / "openapi/lifecycle.yaml", "\npaths:", OPERATION.replace("SandboxInfo", "Misspelt"))
    run = python(checkout, "scripts/generate.py", "client")
    assert run.returncode == 1
    assert "Misspelt" in run.stderr
    assert "Traceback" not in run.stderr
    assert not (checkout / "generated/opensandbox_api/api/lifecycle/make_twin.py").exists()
