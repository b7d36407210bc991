"""What a caller plugs in: tracing, event hooks, a transport, and the environment's proxy and certificate settings."""

import pickle
import ssl
import sys

import httpx
import pytest
import trustme
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from opensandbox import Sandbox, SandboxManager
from opensandbox.exceptions import InvalidArgumentException, SandboxApiException, SandboxConnectionException
from opensandbox.transport import RetryPolicy

from ..support.aio import ASYNC
from ..support.canned import SANDBOX
from ..support.scripted import KEY, Scripted, refuses, says

HTTPTransport = httpx.AsyncHTTPTransport if ASYNC else httpx.HTTPTransport


async def use(config):
    """A plain call, a stream, an upload in pieces and a download."""
    async with await Sandbox.create("ubuntu", connection_config=config, kill_on_exit=True) as box:
        assert (await box.commands.run("echo hi")).text == "hi"
        await box.files.write_file("/a", bytes(2_000_000))
        assert await box.files.read_file("/a") == "/a"


@pytest.fixture
def spans(monkeypatch):
    provider, exporter = TracerProvider(shutdown_on_exit=False), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)  # the real one can be set only once
    return exporter.get_finished_spans


async def test_each_call_is_a_span_in_the_caller_s_trace(server, settings, spans):
    with trace.get_tracer("caller").start_as_current_span("job") as job:
        await use(settings(enable_tracing=True))
    calls = spans()[:-1]
    assert [span.name for span in calls] == [f"opensandbox.{request['operation']}" for request in server.requests]
    for span, request in zip(calls, server.requests, strict=True):
        assert (span.parent.span_id, span.kind) == (job.get_span_context().span_id, trace.SpanKind.CLIENT)
        assert f"{span.context.trace_id:032x}-{span.context.span_id:016x}" in request["headers"]["traceparent"]
    assert dict(calls[0].attributes) == {"http.request.method": "POST", "url.path": "/sandboxes"}


async def test_a_failed_call_and_its_retries_are_one_span_without_secrets(server, connect, spans):
    box = await connect(enable_tracing=True)
    server.always("get_sandbox", refuses(503, "DOWN", f"bad key {KEY}"))
    with pytest.raises(SandboxApiException):
        await box.get_info()
    [span] = [span for span in spans() if span.name == "opensandbox.get_sandbox"]
    assert (span.status.status_code, span.attributes["error.type"]) == (trace.StatusCode.ERROR, "DOWN")
    assert len(server.sent("get_sandbox")) == 4
    assert KEY not in span.to_json()


async def test_nothing_is_traced_by_default(server, config, spans):
    with trace.get_tracer("caller").start_as_current_span("job"):
        await use(config)
    assert [span.name for span in spans()] == ["job"]
    assert not any("traceparent" in request["headers"] for request in server.requests)


async def test_tracing_without_its_library_names_the_extra(settings, monkeypatch):
    monkeypatch.setitem(sys.modules, "opentelemetry", None)
    with pytest.raises(InvalidArgumentException, match="`tracing` extra"):
        await SandboxManager.create(settings(enable_tracing=True))


async def test_hooks_see_every_attempt_and_can_change_it(server, settings):
    statuses = []

    async def sign(request):
        request.headers["X-Signature"] = request.url.path

    async def note(response):
        statuses.append(response.status_code)

    server.next("download_file", refuses(503, "DOWN"))
    await use(settings(event_hooks={"request": [sign], "response": [note]}))
    assert [r["headers"]["x-signature"] for r in server.requests] == [r["path"].split("?")[0] for r in server.requests]
    assert (len(statuses), statuses.count(503)) == (len(server.requests), 1)


async def test_hooks_may_read_the_bodies(server, settings):
    bodies = []

    async def read(message):
        bodies.append(await message.aread())

    await use(settings(event_hooks={"request": [read], "response": [read]}))
    assert bodies[::2] == [request["body"] for request in server.requests]
    assert any(b"execution_complete" in body for body in bodies[1::2])


async def test_a_hook_that_raises_for_status_gives_an_api_exception(server, connect):
    async def check(response):
        response.raise_for_status()

    box = await connect(event_hooks={"response": [check]})
    server.next("get_sandbox", refuses(403, "NO"))
    with pytest.raises(SandboxApiException) as caught:
        await box.get_info()
    assert caught.value.status_code == 403


async def test_a_caller_s_transport_carries_everything_and_stays_open(server, settings):
    carried, closed = [], []

    class Counting(HTTPTransport):
        async def handle_async_request(self, request):
            carried.append(request.url.raw_path.decode())
            return await super().handle_async_request(request)

        async def aclose(self):
            closed.append(self)

    async with Counting() as transport:
        server.next("download_file", refuses(503, "DOWN"))
        await use(settings(transport=transport))
        assert (carried, closed) == ([request["path"] for request in server.requests], [])


async def test_httpx_s_mock_transport_stands_in_for_a_server(server, settings):
    config = settings(transport=httpx.MockTransport(lambda request: httpx.Response(200, json=SANDBOX)))
    async with await SandboxManager.create(config) as manager:
        assert (await manager.get_sandbox_info("sandbox-1")).metadata == {"team": "a"}
    assert not server.requests


async def test_proxy_variables_are_not_read_and_a_transport_s_proxy_is_used(server, settings, monkeypatch):
    with Scripted() as proxy:
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.domain)
            monkeypatch.setenv(name.upper(), proxy.domain)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        await use(settings())
        await use(settings(follow_redirects=True))
        assert proxy.accepted == 0
        server.requests.clear()
        async with HTTPTransport(proxy=proxy.domain) as transport:
            await use(settings(transport=transport, use_server_proxy=True))
        assert (proxy.requests[0]["path"], server.requests) == (f"{server.domain}/v1/sandboxes", [])


@pytest.mark.parametrize("by_environment", [True, False])
async def test_a_private_authority_is_trusted_for_its_own_names_only(settings, monkeypatch, tmp_path, by_environment):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    if by_environment:
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with Scripted(tls=context) as server:
        async with HTTPTransport(verify=ssl.create_default_context(cafile=tmp_path / "ca.pem")) as transport:
            fields = {"transport": None if by_environment else transport, "retry_policy": RetryPolicy.disabled()}
            await use(settings(domain=server.domain, **fields))
            with pytest.raises(SandboxConnectionException, match=r"(?i)certificate"):
                await use(settings(domain=server.domain.replace("127.0.0.1", "localhost"), **fields))


@pytest.mark.parametrize(("proxied", "scheme"), [(False, "https"), (True, "http")])
async def test_a_protocol_beside_a_url_is_for_direct_endpoints(server, settings, proxied, scheme):
    config = settings(protocol="https", use_server_proxy=proxied)
    async with await Sandbox.connect(server.add()["id"], config, skip_health_check=True) as box:
        assert (await box.get_url(80)).url.startswith(f"{scheme}://")


async def test_a_binary_file_read_as_text_is_a_unicode_error_too(server, box):
    server.next("download_file", says(200, b"ab\xff"))
    with pytest.raises(UnicodeDecodeError, match="use read_bytes") as caught:
        await box.files.read_file("/a")
    assert (caught.value.start, caught.value.code) == (2, "INVALID_ARGUMENT")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
