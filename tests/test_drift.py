"""`make drift` lists differences, and fails only on those that would break the client."""

import functools
import json
import runpy
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def lifecycle_text():
    return json.dumps(runpy.run_path(ROOT / "scripts/api_client.py")["load_specs"](ROOT)["lifecycle"])


@pytest.fixture
def spec(lifecycle_text):
    return json.loads(lifecycle_text)


def drift(source):
    run = subprocess.run([sys.executable, ROOT / "scripts/drift.py", source], capture_output=True, text=True)
    return run.returncode, [line.strip() for line in (run.stdout + run.stderr).splitlines()]


def saved(spec, folder):
    (folder / "openapi.json").write_text(json.dumps(spec))
    return folder / "openapi.json"


def test_a_server_that_only_spells_things_differently_has_no_drift(spec, tmp_path):
    spec["paths"] = {"/v1" + path.replace("sandbox_id", "sandboxId"): item for path, item in spec["paths"].items()}
    fields = spec["components"]["schemas"]["SandboxInfo"]["properties"]
    fields["image"] = {"anyOf": [fields["image"], {"type": "null"}]}
    saved(spec, tmp_path)
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        result = drift(f"http://127.0.0.1:{server.server_port}/openapi.json")
    assert result == (0, ["Compared with lifecycle: 0 difference(s), 0 breaking"])


def test_harmless_differences_are_listed_and_pass(spec, tmp_path):
    schemas = spec["components"]["schemas"]
    spec["paths"]["/pools"] = {"get": {"responses": {}}}
    schemas["SandboxInfo"]["properties"]["parent"] = {"$ref": "#/components/schemas/SandboxInfo"}
    schemas["PlatformSpec"]["properties"]["arch"]["enum"].append("riscv")
    del schemas["SnapshotInfo"]["properties"]["name"]
    status, lines = drift(saved(spec, tmp_path))
    assert status == 0
    assert {
        "added operation",
        "GET /pools",
        "added response.items[].parent",
        "changed request.platform.arch: also allows riscv",
        "removed response.name",
    } <= set(lines)


def test_breaking_differences_fail(spec, tmp_path):
    schemas = spec["components"]["schemas"]
    del spec["paths"]["/sandboxes/{sandbox_id}/pause"]
    del schemas["CreateSandboxRequest"]["properties"]["volumes"]
    schemas["CreateSandboxRequest"]["properties"]["region"] = {"type": "string"}
    schemas["CreateSandboxRequest"]["required"] = ["region", "timeout"]
    schemas["PlatformSpec"]["properties"]["os"]["enum"].remove("windows")
    schemas["PaginationInfo"]["properties"]["page"] = {"type": "string"}
    schemas["SandboxCreateResponse"]["required"] = []
    status, lines = drift(saved(spec, tmp_path))
    assert status == 1
    assert {line.removeprefix("BREAKING ") for line in lines if line.startswith("BREAKING")} == {
        "removed operation",
        "removed request.volumes",
        "added request.region, required",
        "changed request.timeout: now required",
        "changed request.platform.os: no longer allows windows",
        "changed response.pagination.page: integer is now string",
        "changed response.id: may now be missing",
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "No such file"),
        ("<html>", "not an OpenAPI 3 document"),
        ("{openapi: 3.1.0, paths: {/ping: {get: {}}}}", "none of the APIs"),
    ],
)
def test_what_cannot_be_compared_is_an_error(tmp_path, text, message):
    if text:
        (tmp_path / "spec.yaml").write_text(text)
    status, lines = drift(tmp_path / "spec.yaml")
    assert status == 2
    assert message in lines[-1]
