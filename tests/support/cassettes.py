"""Runs each test that is marked `recorded` once more, against what a real server answered when `make record` ran it.

Both flavours replay the same cassette, and a request must equal the recorded one in method, URL, range and body.
A test can be recorded if it makes one call at a time, reads no stream before its end, asks no clock, and gets an answer
to each request.
"""

import json
import os
import re
import zlib
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[1] / "cassettes"
STAND_INS = {
    "OPEN_SANDBOX_DOMAIN": "server.invalid",
    "OPEN_SANDBOX_API_KEY": "filtered-api-key",
    "OPEN_SANDBOX_TEST_IMAGE": "python:3.11",
    "OPEN_SANDBOX_TEST_VOLUMES": "/filtered/volumes",
    "OPEN_SANDBOX_TEST_ECHO_DOMAIN": "echo.invalid",
}
# A create's tag, a form's boundary, set_env's marker and a renewal's time differ from run to run.
VARYING = re.compile(rb'(?:(?<=-create":")|(?<=--))[0-9a-f]{32}|(?<=set-by-bash-)\w{8}|(?<="expiresAt":")[^"]+')
POLL = re.compile(rb'{"id".*"state":"Creating"')  # left out, so that a replay does not wait for snapshots
ENDPOINT_TOKEN = re.compile(rb'("[\w-]*(?:auth|token|access)[\w-]*":")[^"]+', re.IGNORECASE)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("recorded"):
        option = metafunc.config.getoption
        ways = ["cassette"] if option("record") else ["server"] if option("live") else ["server", "cassette"]
        metafunc.parametrize("cassette", ways, indirect=True)


def _request(request):
    request.headers = {name.lower(): value for name, value in request.headers.items() if name.lower() == "range"}
    request.body = VARYING.sub(b"varies", request.body_bytes or b"")
    return request


def _same(sent, recorded):
    assert (_content(sent), sent.headers) == (_content(recorded), recorded.headers)


def _content(request):
    return json.loads(request.body) if (request.body or b"").startswith((b"{", b"[")) else request.body or b""


def _response(response):
    if response["status"]["code"] == 200 and POLL.match(response["body"].get("string", b"")):
        return None
    headers = {name.lower(): values for name, values in response["headers"].items()}
    if b'"endpoint"' in response["body"].get("string", b""):
        response["body"]["string"] = ENDPOINT_TOKEN.sub(rb"\1filtered", response["body"]["string"])
    noise = ("date", "server", "connection", "cache-control", "transfer-encoding", "x-accel-buffering", "vary")
    response["headers"] = {name: values for name, values in headers.items() if name not in noise}
    return response


async def _nothing(*_):
    pass


@pytest.fixture(autouse=True)
def cassette(request):
    """The test's cassette, or None if it talks to a server."""
    if getattr(request, "param", None) != "cassette":
        yield None
        return
    import vcr

    node, recording = request.node, request.config.getoption("record")
    case = "" if node.callspec.id == "cassette" else f"-{zlib.crc32(node.callspec.id.encode()):08x}"
    path = FOLDER / node.path.stem.removeprefix("test_") / f"{node.originalname.removeprefix('test_')}{case}.yaml"
    recorder = vcr.VCR(before_record_request=_request, before_record_response=_response)
    recorder.register_matcher("same", _same)
    with pytest.MonkeyPatch.context() as patch:
        if recording:
            path.unlink(missing_ok=True)
            # While it waits, the client asks after the sandbox once a second. A replay has no waits.
            patch.setattr("opensandbox.aio.link.Link.on_stall", _nothing)
            patch.setattr("opensandbox.aio.waiting._raise_if_hopeless", _nothing)
        else:
            assert path.exists(), "This test has no cassette yet: make record"
            for name, value in STAND_INS.items():
                patch.setenv(name, value)
        with recorder.use_cassette(
            path,
            record_mode="all" if recording else "none",
            match_on=["method", "uri", "same"],
            filter_sensitive_data={value: os.environ.get(name) for name, value in STAND_INS.items()},
        ) as cassette:
            yield cassette
