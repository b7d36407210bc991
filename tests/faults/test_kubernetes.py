"""What only a server on Kubernetes does: templates, signed endpoints, idle policies, and egress without a sidecar."""

import json
from time import monotonic

import pytest

from opensandbox import Sandbox, SandboxManager
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxApiException,
    SandboxReadyTimeoutException,
    SandboxUnhealthyException,
)
from opensandbox.models import (
    CreateTemplateRequest,
    IdlePolicy,
    NetworkRule,
    TemplateFilter,
    TemplateReadiness,
    WriteEntry,
)

from ..support.canned import SANDBOX, TEMPLATE, canned, page
from ..support.scripted import KEY, refuses, says

KEY_HEADER = "open-sandbox-api-key"
REQUEST = CreateTemplateRequest(image="python:3.11", publish="s3://bucket")


@pytest.fixture(autouse=True)
def kubernetes(server):
    server.always("*", canned)


@pytest.fixture
async def manager(config):
    async with await SandboxManager.create(config) as manager:
        yield manager


def body(server, operation):
    return json.loads(server.sent(operation)[-1]["body"])


def building(phase, **status):
    return says(200, TEMPLATE | {"status": {"phase": phase, **status}})


async def test_a_template_is_built_and_awaited(server, manager):
    server.next("get_template", building("Pending"), building("Building"), building("Uploading"))
    request = REQUEST.model_copy(update={"readiness": TemplateReadiness(warmup_seconds=0), "format": "native"})
    template = await manager.create_template(request, wait=True)
    assert (template.status.manifest_ref, len(server.sent("get_template"))) == ("s3://bucket/manifest", 4)
    assert body(server, "create_template") == {
        "image": "python:3.11",
        "publish": "s3://bucket",
        "format": "native",
        "readiness": {"warmupSeconds": 0},
    }
    await manager.delete_template(template.template_id)
    assert server.sent("delete_template")[0]["path"] == "/v1/templates/template-1"


async def test_a_build_that_fails_or_lasts_says_so(server, manager):
    server.next("get_template", building("Failed", message="no such image"))
    with pytest.raises(SandboxUnhealthyException, match="no such image"):
        await manager.create_template(REQUEST, wait=True)
    server.always("get_template", building("Building"))
    with pytest.raises(SandboxReadyTimeoutException, match="Building"):
        await manager.wait_for_template("template-1", 0.05)


async def test_templates_are_listed_over_pages(server, manager):
    server.next("list_templates", says(200, page(TEMPLATE | {"templateId": "first"}, more=True)))
    found = [t.template_id async for t in manager.iter_templates(TemplateFilter(metadata={"team": "a&b"}))]
    assert found == ["first", "template-1"]
    assert [(r["query"]["page"], r["query"]["metadata"]) for r in server.sent("list_templates")] == [
        ("1", "team=a%26b"),
        ("2", "team=a%26b"),
    ]


async def test_a_template_fixes_the_image_entrypoint_and_resources(server, config):
    idle = IdlePolicy(idle_timeout_seconds=60, on_idle="pause")
    async with await Sandbox.create_from_template("t", timeout=90, idle_policy=idle, connection_config=config) as box:
        assert box.origin == "template"
    sent = body(server, "create_sandbox")
    del sent["metadata"]
    policy = {"idleTimeoutSeconds": 60, "onIdle": "pause", "wakeOnAccess": True}
    assert sent == {"templateId": "t", "timeout": 90, "lifecycle": {"idlePolicy": policy}}


@pytest.mark.parametrize("made_here", [True, False])
async def test_a_template_s_sandbox_has_its_egress_and_vault_on_the_server(server, config, made_here):
    if made_here:
        box = await Sandbox.create_from_template("t", timeout=60, connection_config=config)
    else:
        box = await Sandbox.connect("templated", config)
    async with box:
        server.requests.clear()
        assert (await box.get_egress_policy()).egress[1].ports == [22]
        await box.patch_egress_rules([NetworkRule(action="deny", ports=[25])])
        await box.delete_egress_rules(["a.example"])
        await box.credential_vault.create(credentials=[{"name": "a", "source": {"value": "v"}}], bindings=[])
        assert (await box.credential_vault.get_binding("a/b")).auth.name == "X-Key"
    routes = ["networkpolicy"] * 3 + ["credential-vault", "credential-vault/bindings/a%2Fb"]
    assert [r["path"] for r in server.requests] == [f"/v1/sandboxes/{box.id}/{route}" for route in routes]
    assert {r["headers"][KEY_HEADER] for r in server.requests} == {KEY}
    assert body(server, "patch_network_policy") == [{"action": "deny", "ports": [25]}]
    assert body(server, "delete_network_rules") == ["a.example"]


async def test_each_port_gets_its_own_token_and_never_the_key(server, config):
    async with await Sandbox.create("ubuntu", secure_access=True, connection_config=config) as box:
        await box.commands.run("x")
        await box.get_egress_policy()
        assert (await box.get_url(80)).headers == {"OpenSandbox-Secure-Access": "token-80"}
    assert body(server, "create_sandbox")["secureAccess"] is True
    for operation, token in (("run_command", "token-44772"), ("get_policy", "token-18080")):
        headers = server.sent(operation)[0]["headers"]
        assert (headers["opensandbox-secure-access"], KEY_HEADER in headers) == (token, False)


async def test_a_signed_endpoint_is_never_cached_nor_taken_from_the_cache(server, box):
    plain = await box.get_endpoint(80)
    for expires in (2_000_000_000, 2_000_000_001):
        assert (await box.get_signed_endpoint(80, expires)).endpoint.endswith(f"/80/{expires}/signature")
    assert await box.get_endpoint(80) == plain
    assert len(server.sent("get_endpoint")) == 4  # execd's, the plain one, and the two signed
    with pytest.raises(InvalidArgumentException, match="expires"):
        await box.get_signed_endpoint(80, -1)


@pytest.mark.parametrize(
    ("fields", "asked"),
    [({}, 2), ({"endpoint_cache_disabled": True}, 4), ({"endpoint_cache_ttl": 0}, 4), ({"endpoint_cache_size": 1}, 3)],
)
async def test_the_endpoint_cache_follows_its_settings(server, connect, fields, asked):
    box = await connect(**fields)
    server.requests.clear()
    for port in (80, 80, 81, 80):
        assert (await box.get_endpoint(port)).headers == {"OpenSandbox-Secure-Access": f"token-{port}"}
    assert len(server.sent("get_endpoint")) == asked


async def test_a_resumed_pod_is_awaited_until_it_has_an_address(server, config):
    server.next("get_endpoint", *[refuses(404, "KUBERNETES::POD_IP_NOT_AVAILABLE")] * 2)
    async with await Sandbox.resume("sandbox-1", config) as box:
        assert (await box.commands.run("x")).exit_code == 0
    assert (len(server.sent("resume_sandbox")), len(server.sent("get_endpoint"))) == (1, 3)


async def test_an_idle_sandbox_is_woken_by_a_call_although_it_is_paused(server, config):
    async with await Sandbox.connect("templated", config) as box:
        server.always("get_sandbox", says(200, SANDBOX | {"status": {"state": "Paused"}}))
        server.next("run_command", *[refuses(503, "WAKING", opensandbox_wake="expired", retry_after=0)] * 2)
        assert (await box.commands.run("x")).exit_code == 0
    assert len(server.sent("run_command")) == 3


async def test_a_snapshot_of_the_file_system_alone(server, box, config):
    snapshot = await box.create_snapshot("before", "rootfsOnly", wait=True)
    assert (body(server, "create_snapshot"), snapshot.mode) == ({"name": "before", "mode": "rootfsOnly"}, "rootfsOnly")
    child = await Sandbox.create(snapshot_id=snapshot.id, inherit_snapshot_resources=True, connection_config=config)
    await child.close()
    assert "resourceLimits" not in body(server, "create_sandbox")


async def test_what_the_server_knows_of_a_pod(box):
    assert (await box.get_info()).allocation.pool_ref == "warm"
    assert (await box.get_diagnostic_context()).backend_type == "kubernetes"
    events = await box.get_diagnostic_events()
    assert (events.delivery, events.content, events.content_url) == ("url", None, "https://logs.example/1")


async def test_files_as_another_user_never_fall_back_to_the_default_one(server, box):
    files = box.files_with_identity(1000, 0)
    await files.write_files([WriteEntry(path="/a", data="x")])
    assert await files.read_file("/a") == "héllo"
    assert server.sent("identity_upload_files")[0]["path"] == "/v1/filesystem/1000/0/files/upload"
    server.next("identity_download_file", says(404, b"404 page not found"))
    with pytest.raises(SandboxApiException):
        await files.read_file("/a")
    assert not server.sent("download_file")


async def test_a_vault_s_change_outwaits_the_sidecar_s_cache(box):
    for change in (lambda: box.credential_vault.patch(bindings={"delete": ["api"]}), box.credential_vault.delete):
        started = monotonic()
        await change()
        assert monotonic() - started > 0.49
