"""Where requests go, what they carry, and what is said about them."""

import logging
import ssl

import pytest
import trustme

from opensandbox import Sandbox
from opensandbox.config import ConnectionConfig
from opensandbox.exceptions import InvalidArgumentException, SandboxApiException, SandboxConnectionException
from opensandbox.transport import RetryPolicy

from ..support.aio import eventually, together
from ..support.scripted import KEY, Scripted, refuses, says

KEY_HEADER = "open-sandbox-api-key"


async def test_a_connection_that_the_server_dropped_while_idle_is_not_used(server, connect):
    box = await connect(retry_policy=RetryPolicy.disabled())
    for number in range(1, 6):
        assert (await box.commands.run("echo hi")).text == "hi"
        assert len(server.sent("run_command")) == number
        server.hang_up()
        await eventually(lambda: not server.connections)


async def test_a_server_that_closes_each_connection_is_used_again(server, box):
    server.always("download_file", says(200, b"text", connection="close"))
    assert [await box.files.read_file("/a") for _ in range(3)] == ["text"] * 3
    assert len(server.sent("download_file")) == 3


async def test_the_handles_of_a_config_share_connections(server, config):
    boxes = [await Sandbox.create("ubuntu", connection_config=config) for _ in range(5)]
    assert server.accepted == 2
    await boxes.pop().close()
    assert await boxes[0].files.read_file("/a") == "/a"
    assert server.accepted == 2
    for box in boxes:
        await box.close()
    await eventually(lambda: not server.connections)


async def test_calls_in_flight_get_their_own_answers(box):
    paths = [f"/file-{number}" for number in range(150)]
    assert await together(*(lambda path=path: box.files.read_file(path) for path in paths)) == paths


async def test_https_is_verified_and_used_for_sandboxes_too(monkeypatch, tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with Scripted(tls=context) as server:
        config = ConnectionConfig(domain=server.domain, retry_policy=RetryPolicy.disabled())
        with pytest.raises(SandboxConnectionException, match=r"(?i)certificate"):
            await Sandbox.create("ubuntu", connection_config=config)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        async with await Sandbox.create("ubuntu", connection_config=config) as box:
            for _ in range(3):
                assert (await box.commands.run("echo hi")).text == "hi"
            assert (await box.get_url(80)).url.startswith("https://")


@pytest.mark.parametrize("proxied", [False, True])
async def test_the_key_reaches_execd_only_through_the_server(server, connect, proxied):
    box = await connect(use_server_proxy=proxied)
    await box.commands.run("x")
    assert server.sent("get_endpoint")[0]["headers"][KEY_HEADER] == KEY
    assert server.sent("run_command")[0]["headers"].get(KEY_HEADER) == (KEY if proxied else None)


async def test_an_endpoint_s_headers_and_path_are_used(server, connect):
    server.next(
        "get_endpoint",
        says(200, {"endpoint": f"{server.execd.address}/sandboxes/a/proxy/44772", "headers": {"X-Token": "t"}}),
    )
    await (await connect()).commands.run("x")
    [request] = server.sent("run_command")
    assert (request["path"], request["headers"]["x-token"]) == ("/sandboxes/a/proxy/44772/command", "t")


@pytest.mark.parametrize("bare_answers", [True, False])
async def test_execd_is_not_asked_to_proxy_to_itself(server, connect, bare_answers):
    server.next("get_endpoint", says(200, {"endpoint": f"{server.execd.address}/proxy/44772"}))
    server.next("ping", says(200 if bare_answers else 404))
    await (await connect()).commands.run("x")
    assert server.sent("run_command")[0]["path"] == ("/command" if bare_answers else "/proxy/44772/command")


async def test_a_redirect_is_followed_only_on_request_and_without_secrets(server, connect):
    with Scripted() as elsewhere:
        server.always("get_sandbox", says(307, location=f"{elsewhere.domain}/v1/sandboxes/{elsewhere.add()['id']}"))
        with pytest.raises(SandboxApiException, match="follow_redirects"):
            await (await connect()).get_info()
        assert elsewhere.requests == []
        await (await connect(follow_redirects=True, headers={"X-Tenant-Token": "mine"})).get_info()
        [request] = elsewhere.requests
        assert not request["headers"].keys() & {KEY_HEADER, "x-tenant-token"}


async def test_nothing_is_sent_that_was_not_asked_for(server, config):
    async with await Sandbox.create("ubuntu", connection_config=config, kill_on_exit=True):
        pass
    operations = [request["operation"] for request in server.requests]
    assert operations == ["create_sandbox", "get_endpoint", "ping", "delete_sandbox"]
    plain = {"host", "user-agent", "accept", "accept-encoding", "content-type", "content-length", KEY_HEADER}
    assert {name for request in server.requests for name in request["headers"]} <= plain


async def test_debug_logs_requests_and_retries_without_secrets(server, settings, caplog):
    secrets = [KEY, "header-secret", "registry-password", "env-secret"]
    config = settings(debug=True, headers={"Authorization": "Bearer header-secret"})
    image = {"image": "ubuntu", "auth": {"username": "me", "password": "registry-password"}}
    quoting = refuses(429, "rate_limited", f"slow down, {KEY} header-secret registry-password")
    server.always("create_sandbox", quoting)
    with caplog.at_level(logging.DEBUG, "opensandbox"), pytest.raises(SandboxApiException) as caught:
        await Sandbox.create(image, env={"TOKEN": "env-secret"}, connection_config=config)
    assert "POST" in caplog.text
    assert "trying again" in caplog.text
    said = " ".join([caplog.text, str(caught.value), repr(caught.value), repr(config), repr(vars(caught.value))])
    assert [secret for secret in secrets if secret in said] == []


async def test_nothing_is_logged_by_default(server, box, caplog):
    server.next("get_sandbox", says(503))
    with caplog.at_level(logging.DEBUG, "opensandbox"):
        await box.get_info()
    assert [record for record in caplog.records if record.name.startswith("opensandbox")] == []


async def test_a_server_that_is_down_is_named(server, config):
    server.refuse()
    with pytest.raises(SandboxConnectionException, match=f"{server.domain}.*server is running") as caught:
        await Sandbox.create("ubuntu", connection_config=config)
    assert (caught.value.is_retryable, caught.value.create_tag) == (True, None)


async def test_without_a_domain_the_error_says_how_to_get_a_server(server, monkeypatch):
    monkeypatch.delenv("OPEN_SANDBOX_DOMAIN")
    assert ConnectionConfig().get_base_url() == "http://localhost:8080/v1"
    monkeypatch.setattr("opensandbox.config.base.DEFAULT_DOMAIN", server.domain)
    server.refuse()
    with pytest.raises(SandboxConnectionException, match=r'serve.*domain="local"'):
        await Sandbox.create("ubuntu", connection_config=ConnectionConfig(retry_policy=RetryPolicy.disabled()))


@pytest.mark.parametrize("typed", ["{}", "http://{}", "http://{}/", " {}/v1/\n", "HTTP://{}"])
async def test_a_domain_works_as_people_type_it(server, typed):
    config = ConnectionConfig(domain=typed.format(server.lifecycle.address), api_key=f" {KEY}\n")
    async with await Sandbox.create("ubuntu", connection_config=config):
        assert server.requests[0]["path"] == "/v1/sandboxes"
        assert server.requests[0]["headers"][KEY_HEADER] == KEY


@pytest.mark.parametrize(
    "fields",
    [{"domain": "ftp://x"}, {"domain": "me:secret@x"}, {"domain": "x:port"}, {"headers": {"A": "secret\r\nB: c"}}],
)
async def test_settings_that_cannot_work_are_refused_before_sending(server, settings, fields):
    with pytest.raises(InvalidArgumentException) as caught:
        await Sandbox.create("ubuntu", connection_config=settings(**fields))
    assert server.requests == []
    assert "secret" not in str(caught.value)


@pytest.mark.parametrize("typed", ["8080", "http:/a:1", "https//a:1"])
def test_a_mistyped_domain_is_not_taken_for_a_host(typed):
    with pytest.raises(InvalidArgumentException, match="must be host:port"):
        ConnectionConfig(domain=typed)


@pytest.mark.parametrize("typed", ["Local", "local/"])
def test_local_is_understood_however_it_is_typed(typed):
    assert ConnectionConfig(domain=typed).get_domain() == "local"


async def test_an_id_stays_one_path_segment(server, config):
    with pytest.raises(SandboxApiException):
        await Sandbox.connect("../snapshots?x=#", connection_config=config)
    assert server.requests[0]["path"].startswith("/v1/sandboxes/..%2Fsnapshots%3Fx%3D%23/")
