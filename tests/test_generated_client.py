"""The generated client by itself, blocking and async, against a scripted server."""

import email
import inspect
import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from opensandbox_api import Client, models
from opensandbox_api.api import diagnostics, egress, execd, lifecycle
from opensandbox_api.errors import UnexpectedStatus


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        server = self.server
        server.seen, server.body = self, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(server.status)
        for name, value in server.headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(server.content)
        if server.rest and server.go_on.wait(20):
            self.wfile.write(server.rest)

    do_GET = do_POST = do_PATCH = do_DELETE = answer

    def log_message(self, *_):
        pass


@pytest.fixture
def scripted():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.status, server.headers, server.content, server.rest = 200, {}, b"", b""
        server.go_on = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.go_on.set()
        server.shutdown()


@pytest.fixture(params=["sync", "asyncio"])
async def call(request, scripted):
    async def call(operation, *args, detailed=False, **kwargs):
        client.raise_on_unexpected_status = not detailed
        result = getattr(operation, request.param + "_detailed" * detailed)(*args, client=client, **kwargs)
        return await result if inspect.isawaitable(result) else result

    async def each(events):
        if request.param == "sync":
            for event in events:
                yield event
        else:
            async for event in events:
                yield event

    call.each = each
    async with Client(f"http://127.0.0.1:{scripted.server_port}/v1", headers={"X-Key": "k"}, trust_env=False) as client:
        yield call


async def test_parameters_are_quoted_and_the_answer_is_parsed(scripted, call):
    scripted.content, scripted.headers = b'{"endpoint": "h:1"}', {"OPEN-SANDBOX-ORIGIN": "template"}
    endpoint = await call(lifecycle.get_endpoint, "a/b ?#", 80, use_server_proxy=True)
    assert endpoint == models.SandboxEndpoint(endpoint="h:1", origin="template")
    assert scripted.seen.path == "/v1/sandboxes/a%2Fb%20%3F%23/endpoints/80?use_server_proxy=true"
    assert scripted.seen.headers["X-Key"] == "k"
    await call(execd.remove_files, path=["/a", "/b&c"])
    assert (scripted.seen.command, scripted.seen.path) == ("DELETE", "/v1/files?path=%2Fa&path=%2Fb%26c")


@pytest.mark.parametrize("sandbox_id", ["", ".", "..", None])
def test_a_path_parameter_that_would_change_the_route_is_refused(sandbox_id):
    with pytest.raises(ValueError, match="sandbox_id"):
        lifecycle.delete_sandbox.request(sandbox_id)


def test_none_stays_in_a_plain_dict():
    assert lifecycle.patch_metadata.request("a", body={"gone": None}).json == {"gone": None}


@pytest.mark.parametrize(("status", "content"), [(500, b"<html>\xff"), (499, b""), (404, b'{"code": "X"}'), (302, b"")])
async def test_any_failure_is_an_unexpected_status(scripted, call, status, content):
    scripted.status, scripted.content, scripted.headers = status, content, {"Retry-After": "3"}
    with pytest.raises(UnexpectedStatus, match=str(status)) as caught:
        await call(execd.run_command, body=models.RunCommandRequest(command="true"))
    assert (caught.value.status_code, caught.value.content) == (status, content)
    assert caught.value.headers["retry-after"] == "3"
    response = await call(lifecycle.get_sandbox, "a", detailed=True)
    assert (response.status_code, response.content, response.parsed) == (status, content, None)


@pytest.mark.parametrize("operation", [lifecycle.get_sandbox, lifecycle.delete_sandbox, execd.get_command_logs])
async def test_a_sign_in_page_is_not_a_success(scripted, call, operation):
    scripted.content, scripted.headers = b"<html>Sign in", {"Content-Type": "text/html"}
    with pytest.raises(ValueError, match=r"HTML|Expecting value"):
        await call(operation, "a")


async def test_empty_answers(scripted, call):
    assert await call(execd.replace_content, body={"/a": models.ReplaceItem(old="a", new="")}) == {}
    assert json.loads(scripted.body) == {"/a": {"old": "a", "new": ""}}
    scripted.content = b"null"
    assert await call(execd.list_contexts, language="python") == []


async def test_events_arrive_before_the_stream_ends(scripted, call):
    scripted.content = '{"type": "stdout", "text": "a\u2028b"}\n\n: comment\r\ndata: {"type":'.encode()
    scripted.rest = b'\r\ndata: "novel"}\r\n\r\n{"type": "execution_complete"}'
    events = call.each(await call(execd.run_command, body=models.RunCommandRequest(command="true")))
    assert (await anext(events)).text == "a\u2028b"
    scripted.go_on.set()
    assert [event.type async for event in events] == ["novel", "execution_complete"]


async def test_a_background_run_is_not_read_as_a_stream(scripted, call):
    scripted.status, scripted.content = 202, b'{"session_id": "s", "run_id": "r"}'
    run = await call(execd.run_isolated, "s", body=models.IsolatedRunRequest(code="true", background=True))
    assert run.run_id == "r"


async def test_an_upload_is_pairs_of_file_parts(scripted, call):
    files = [models.FileUpload(metadata={"path": path}, file=b"\x00\xff") for path in ("/a", "/b")]
    await call(execd.identity_upload_files, 1000, 0, body=files)
    head = f"Content-Type: {scripted.seen.headers['Content-Type']}\n\n".encode()
    parts = email.message_from_bytes(head + scripted.body).get_payload()
    assert [part.get_param("name", header="Content-Disposition") for part in parts] == ["metadata", "file"] * 2
    assert all(part.get_filename() for part in parts)
    assert [part.get_payload(decode=True) for part in parts[2:]] == [b'{"path": "/b"}', b"\x00\xff"]


def test_every_operation_has_a_route_of_its_own():
    for api in (lifecycle, execd, egress, diagnostics):
        operations = [getattr(api, name) for name in api.__all__]
        assert len({(each.METHOD, each.PATH) for each in operations}) == len(operations) > 0


def test_building_a_request_imports_only_what_it_uses():
    program = """
import sys
from opensandbox_api import models
from opensandbox_api.api import lifecycle
lifecycle.create_sandbox.request(body=models.CreateSandboxRequest(snapshot_id="s"))
print(*(name for name in sys.modules if name.startswith(("httpx", "dateutil", "pydantic", "opensandbox_api.models."))))
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert loaded.split() == ["opensandbox_api.models.create_sandbox_request"]
