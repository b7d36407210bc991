"""`make compare`: each line runs through the official SDK and through this one, in both flavours, on one server.

The two must send equivalent requests and give equal results. The last tests hold the differences that are meant.
"""

import ast
import re

import pytest

from ..support.canned import SANDBOX, canned
from ..support.scripted import DONE, KEY, Scripted, drop, exits, init, refuses, says, stdout, streams
from .pair import Pair

SETUP = """
minute = timedelta(minutes=1)
quick = RetryPolicy(initial_backoff=minute / 6000, jitter=JitterMode.NONE)
settings = dict(domain=DOMAIN, api_key=KEY, headers={"X-Team": "a"}, retry_policy=quick, disable_metrics=True)
config = ConnectionConfig(**settings)
manager = await SandboxManager.create(config)
box = await Sandbox.connect("sandbox-1", config)
templated = await Sandbox.connect("templated", config)
proxied = await Sandbox.connect("sandbox-1", ConnectionConfig(**settings, use_server_proxy=True))
workspace = IsolatedWorkspaceSpec(path="/w", mode="overlay")
session = await box.isolation.create(CreateIsolatedSessionRequest(workspace=workspace))
policy = NetworkPolicy(defaultAction="deny", egress=[NetworkRule(action="allow", target="*.example")])
idle = IdlePolicy(idleTimeoutSeconds=60, onIdle="pause", activeProbe=ActivityProbe(port=80, path="/", timeoutSeconds=2))
secret = Credential(name="token", source=InlineCredentialSource(value="s3cret"))
binding = CredentialBinding(name="api", match={"hosts": ["a.example"]}, auth={"type": "bearer", "credential": "token"})
transport = Transport()
seen = []
names = "on_init on_stdout on_stderr on_result on_error on_execution_complete".split()
handlers = ExecutionHandlers(**dict.fromkeys(names, noting(seen)))
"""


def lines(text):
    """One call a line. An indented line continues the one before."""
    return re.sub(r"\n +", " ", text.strip()).splitlines()


READY = "health_check=noting(seen, True), health_check_polling_interval=minute"
LIFECYCLE = lines(f"""
await Sandbox.create("python:3.11", connection_config=config)
await Sandbox.create("python:3.11", connection_config=config, timeout=None, skip_health_check=True)
await Sandbox.create("python:3.11", connection_config=config, timeout=minute * 1.5, ready_timeout=minute, {READY}), seen
await Sandbox.create(SandboxImageSpec("private/app", auth=SandboxImageAuth(username="me", password="pw")),
    connection_config=config, env={{"A": "é"}}, metadata={{"team": "a"}}, resource={{"cpu": "2", "gpu": "1"}},
    resource_requests={{"cpu": "1"}}, platform=PlatformSpec(os="windows", arch="arm64"), network_policy=policy,
    credential_proxy=CredentialProxyConfig(enabled=True), extensions={{"poolRef": "warm"}}, secure_access=True,
    entrypoint=["serve", "--port", "80"])
await Sandbox.create("a", connection_config=config, env={{}}, metadata={{}}, resource={{}}, entrypoint=[], volumes=[])
await Sandbox.create("a", connection_config=config, network_policy=NetworkPolicy())
await Sandbox.create("a", connection_config=config, network_policy=NetworkPolicy(default_action=None, egress=[]))
await Sandbox.create("a", connection_config=config, volumes=[
    Volume(name="h", host=Host(path="/data"), mountPath="/h", readOnly=True, subPath="sub"),
    Volume(name="p", pvc=PVC(claimName="claim"), mount_path="/p"),
    Volume(name="q", mountPath="/q", pvc=PVC(claim_name="claim", create_if_not_exists=False, storage="1Gi",
    delete_on_sandbox_termination=True, storage_class="fast", access_modes=["ReadWriteMany"])),
    Volume(name="o", mountPath="/o", ossfs=OSSFS(bucket="b", endpoint="oss.example", version="1.0", options=["ro"],
    accessKeyId="id", accessKeySecret="secret"))])
await Sandbox.create("a", connection_config=config, lifecycle=SandboxLifecycle(
    preStart=LifecycleHook(command=["restore"], timeoutSeconds=9), idlePolicy=idle,
    periodic=[PeriodicLifecycleHook(name="save", schedule="@hourly", command=["save"], timeout_seconds=9)],
    renewalPolicy=RenewalPolicy(extendSeconds=600)))
await Sandbox.create("a", connection_config=config, lifecycle=SandboxLifecycle())
await Sandbox.create(snapshot_id="snapshot-1", connection_config=config)
await Sandbox.create(snapshot_id="snapshot-1", inherit_snapshot_resources=True, connection_config=config)
await Sandbox.create_from_template("template-1", timeout=minute, connection_config=config, skip_health_check=True)
await Sandbox.create_from_template("template-1", timeout=minute, ready_timeout=minute, metadata={{"team": "a"}},
    network_policy=policy, extensions={{"a": "b"}}, idle_policy=idle, connection_config=config, {READY}), seen
await Sandbox.connect("templated", config, connect_timeout=minute, skip_health_check=False, {READY}), seen
await Sandbox.resume("sandbox-1", config, resume_timeout=minute, skip_health_check=False, {READY}), seen
await box.renew(minute * 30)
await box.patch_metadata({{"team": "b", "old": None}})
await box.create_snapshot()
await box.create_snapshot("before", "rootfsOnly")
await box.get_diagnostic_context(), await box.diagnostics.get_context("other")
await box.get_diagnostic_logs("container"), await box.diagnostics.get_logs("other", "all")
await box.get_diagnostic_events("runtime"), await box.diagnostics.get_events("other", "all")
await box.get_metrics(), await box.metrics.get_metrics(box.id)
it = await Sandbox.connect("other", config); await it.pause(), await it.kill(), await it.close()
it = await Sandbox.connect("other", config); await it.destroy()
it = await SandboxManager.create(config); await it.close()
await manager.list_sandbox_infos(SandboxFilter())
await manager.list_sandbox_infos(SandboxFilter(states=["Running", "Paused"], page=2, page_size=5,
    metadata={{"example.com/team": "a", "odd": "a&b=c d%é"}}))
await manager.patch_sandbox_metadata("sandbox-1", {{"team": None}})
await manager.renew_sandbox("sandbox-1", minute * 5)
await manager.pause_sandbox("sandbox-1"), await manager.resume_sandbox("sandbox-1")
await manager.kill_sandbox("an id/with?marks")
await manager.get_diagnostic_context("sandbox-1")
await manager.get_diagnostic_logs("sandbox-1", "all"), await manager.get_diagnostic_events("sandbox-1", "all")
await manager.create_snapshot("sandbox-1", "before", "full")
await manager.get_snapshot("snapshot-1"), await manager.delete_snapshot("snapshot-1")
await manager.list_snapshots(SnapshotFilter())
await manager.list_snapshots(SnapshotFilter(sandbox_id="s", name="n", states=["Ready", "Failed"], page=2, page_size=5))
await manager.create_template(CreateTemplateRequest(image="python:3.11", publish="s3://bucket"))
await manager.create_template(CreateTemplateRequest(image="python:3.11", publish="s3://bucket", format="native",
    resourceLimits={{"cpu": "2"}}, entrypoint=["serve"], env={{"A": "b"}}, metadata={{"team": "a"}},
    readiness=TemplateReadiness(probe="tcp://:80", warmupSeconds=3)))
await manager.get_template("template-1"), await manager.delete_template("template-1")
await manager.list_templates(TemplateFilter())
await manager.list_templates(TemplateFilter(metadata={{"a": "b c", "d": "e"}}, page=2, page_size=5))
""")
PROBING = {
    "await box.get_info(), await manager.get_sandbox_info('other')": "get_sandbox",
    "await box.get_endpoint(80), await box.get_endpoint(80), await proxied.get_endpoint(80)": "get_endpoint",
    "await templated.get_endpoint(81)": "get_endpoint",
    "await box.get_signed_endpoint(80, 2000000000), await box.get_signed_endpoint(80, 2000000000)": "get_endpoint",
    "await proxied.get_signed_endpoint(80, 2000000000)": "get_endpoint",
    "(await proxied.get_endpoint(82)).build_request_headers(proxied.connection_config)['OPEN-SANDBOX-API-KEY']": "",
    "await box.is_healthy(), await proxied.is_healthy(), await box.check_ready(minute, minute)": "ping",
}
EGRESS = lines("""
await it.get_egress_policy()
await it.patch_egress_rules([NetworkRule(action="allow", target="a.example"), NetworkRule(action="deny", ports=[25])])
await it.delete_egress_rules(["a.example", "b.example"])
await it.credential_vault.create(credentials=[secret], bindings=[binding])
await it.credential_vault.create(credentials=[{"name": "a", "source": {"value": "v"}},
    {"name": "b", "source": {"type": "exchange", "endpoint": "https://sts.example"}}], bindings=[
    {"name": "a", "match": {"hosts": ["h"], "schemes": ["http"], "methods": ["GET"], "paths": ["/*"], "ports": [80]},
    "auth": {"type": "customHeaders", "headers": [{"name": "X-A", "credential": "a"}],
    "substitutions": [{"credential": "a", "placeholder": "__A__", "in": ["body", "query"]}]}},
    {"name": "b", "match": {"hosts": ["h"]}, "auth": {"credential": "b"}}])
await it.credential_vault.patch(expected_revision=2, credentials=CredentialMutationSet(add=[secret], delete=["old"]),
    bindings={"replace": [binding], "delete": []})
await it.credential_vault.get(), await it.credential_vault.delete()
await it.credential_vault.list_credentials(), await it.credential_vault.get_credential("a/b c")
await it.credential_vault.list_bindings(), await it.credential_vault.get_binding("api")
""")
COMMANDS = lines("""
(r := await it.commands.run("echo 'é' | cat")), r.text, str(r)
await it.commands.run(["printf", "%s", "a b", ""])
await it.commands.run("make", handlers=handlers, opts=RunCommandOpts(working_directory="/w", timeout=minute / 7,
    uid=0, gid=5, envs={"A": "b"})), seen
await it.commands.run("make", opts=RunCommandOpts(background=True))
await it.commands.run("make", handlers=ExecutionHandlers(on_stdout=noting(seen), skip_accumulation=True)), seen
await it.commands.interrupt("command-1"), await it.commands.get_command_status("command-1")
await it.commands.get_background_command_logs("command-1"), await it.commands.get_background_command_logs("c", 5)
await it.commands.create_session(), await it.commands.create_session(working_directory="/w")
await it.commands.run_in_session("session-1", "pwd"), await it.commands.delete_session("session-1")
await it.commands.run_in_session("session-1", "pwd", working_directory="/w", timeout=minute, handlers=handlers), seen
await it.isolation.capabilities(), await it.isolation.list(), await it.isolation.attach(session.session_id)
await it.isolation.create(CreateIsolatedSessionRequest(workspace=workspace, profile="strict", extra_writable=["/x"],
    overlays=[IsolatedOverlaySpec(path="/o", mode="overlay", persist=False)], share_net=False, uid=0, gid=0,
    binds=[BindMount(source="/s", dest="/d", readonly=False)], env_passthrough=EnvPassthroughSpec(), uid_mode="userns",
    idle_timeout_seconds=0))
await it.isolation.run_once("pwd", workspace="/w")
await it.isolation.run_once("pwd", workspace="/w", workspace_mode="ro", opts=IsolatedRunOpts(timeout_seconds=5),
    handlers=handlers, profile="balanced", share_net=True, binds=[BindMount(source="/s")]), seen
async with it.isolation.session(CreateIsolatedSessionRequest(workspace=workspace)) as s: result = await s.run("pwd")
""")
SESSIONS = lines("""
await session.run("pwd", opts=IsolatedRunOpts(envs={"A": "b"}, timeout_seconds=5), handlers=handlers), seen
await session.run_background("make", opts=IsolatedRunOpts(envs={"A": "b"}, timeout_seconds=5))
await session.run_status("run-1"), await session.run_logs("run-1"), await session.run_logs("run-1", 5)
await session.get(), await session.delete()
""")
FILE_APIS = ["box.files", "proxied.files", "session.files", "box.files_with_identity(1000, 0)"]
FILES = lines("""
await it.read_file("/a b/é&?#%+.txt"), await it.read_file("~/a", encoding="latin-1"), await it.read_bytes("$HOME/a")
await it.read_file("/a", range_header="bytes=0-1"), await it.read_file("/a", offset=2, limit=3)
await it.read_bytes("/a", range_header="bytes=-2"), await it.read_bytes("/a", offset=2, limit=3)
await it.read_bytes_detailed("/a"), await it.read_bytes_detailed("/a", offset=2, limit=3)
(r := await it.read_bytes_detailed("/a", range_header="bytes=0-1")), r.is_partial
[piece async for piece in await it.read_bytes_stream("/a", chunk_size=4, offset=2, limit=3)]
[piece async for piece in await it.read_bytes_stream("/a", range_header="bytes=0-1")]
(r := await it.read_bytes_stream_detailed("/a", chunk_size=4, offset=1, limit=1)), [piece async for piece in r.body]
(r := await it.read_bytes_stream_detailed("/a", range_header="bytes=0-1")), await r.body.aclose()
await it.write_file("/a", "é", encoding="latin-1", mode=600, owner="me", group="us")
await it.write_files([WriteEntry(path="/a", data=bytes(range(256)), mode=644), WriteEntry(path="/b", data="", mode=755),
    WriteEntry(path='/c "d"', data=io.BytesIO(b"x" * 100000), mode=400)])
await it.write_files([])
await it.create_directories([WriteEntry(path="/a", mode=700, owner="me", group="us"), WriteEntry(path="/b", mode=755)])
await it.set_permissions([SetPermissionEntry(path="/a", mode=600, owner="me"), SetPermissionEntry(path="/b")])
await it.delete_files(["/a", "/b c"]), await it.delete_directories(["/a", "/b"])
await it.move_files([MoveEntry(src="/a", dest="/b"), MoveEntry(source="/b", destination="/c")])
await it.replace_contents([ContentReplaceEntry(path="/a", old_content="x", new_content="")])
await it.replace_contents_detailed([ContentReplaceEntry(path="/a", old_content="x", new_content="y")])
await it.search(SearchEntry(path="/", pattern="**/*.py"))
await it.list_directory(DirectoryListEntry(path="/")), await it.list_directory(DirectoryListEntry(path="/", depth=0))
await it.get_file_info(["/a", "/b"])
""")
VALUES = lines("""
[ConnectionConfig(domain=d).get_base_url() for d in ("h:1", "https://h/", "h/v1", "http://h/base/v1/")]
ConnectionConfig(domain="h", protocol="HTTPS").get_base_url(), config.get_api_key(), config.get_domain()
config.owns_transport, config.with_transport_if_missing().owns_transport
ConnectionConfig(transport=httpx.MockTransport(None)).with_transport_if_missing().owns_transport
RetryPolicy(), RetryPolicy.disabled(), RetryPolicy(overall_deadline=minute).wake_only()
[(p.wraps_transport(), p.retryable_statuses_for("get")) for p in (RetryPolicy(), RetryPolicy.disabled())]
list(RetryCause), list(JitterMode), RetryCause.for_status(503), RetryCause.for_status(418)
SandboxState.values(), SandboxOrigin.values(), TemplatePhase.values()
[(await box.get_info()).model_dump(**o) for o in ({}, {"mode": "json"}, {"by_alias": True}, {"exclude_none": True})]
(await manager.list_sandbox_infos(SandboxFilter())).model_dump_json()
(await manager.list_templates(TemplateFilter())).model_dump(mode="json", by_alias=True)
(await box.files.get_file_info(["/a"]))["/a"].model_dump(mode="json", by_alias=True)
policy.model_dump(exclude_unset=True), policy.model_copy(update={"egress": None}), policy.model_fields_set
NetworkPolicy.model_validate_json(policy.model_dump_json(by_alias=True)) == policy, dict(policy), repr(policy)
RunCommandOpts(timeout=5, uid="7", background="true").model_dump(mode="json")
SandboxInfo.model_validate((await box.get_info()).model_dump(mode="json"))
NetworkPolicy.model_construct(egress=[]), policy.dict(), policy.json(), policy.copy(), NetworkPolicy.parse_obj({})
""")
REFUSED = lines("""
await Sandbox.create(connection_config=config)
await Sandbox.create("a", snapshot_id="b", connection_config=config)
await Sandbox.create("a", inherit_snapshot_resources=True, connection_config=config)
await Sandbox.create_from_template(" ", timeout=minute, connection_config=config)
await Sandbox.connect("", config)
await box.commands.run(" ")
await box.commands.run([])
await box.commands.run_in_session("", "pwd")
await box.commands.run_in_session("s", "pwd", timeout=-minute)
await box.commands.set_env("not a name", "x")
await box.files.write_file("/a", io.StringIO("x"))
await box.files.write_files([WriteEntry(path="/a")])
""")
INVALID = lines("""
ConnectionConfig(protocol="ftp")
ConnectionConfig(request_timeout=timedelta(0))
RetryPolicy(max_retries=-1)
SandboxImageSpec(" ")
SandboxImageAuth(username="me", password="")
PlatformSpec(os="plan9", arch="amd64")
NetworkRule(action="allow")
NetworkRule(action="allow", target="a.example", ports=[1])
NetworkRule(action="allow", ports=[1, 1])
Volume(name="v", mountPath="/v")
Volume(name="v", mountPath="v", host=Host(path="/h"))
Host(path="relative")
OSSFS(bucket="b", endpoint="e")
LifecycleHook(command=[])
IdlePolicy(idleTimeoutSeconds=60)
ActivityProbe(port=80, path="/a b")
RenewalPolicy(extendSeconds=1)
CredentialMatch(hosts=[])
CredentialAuth(name="X-Key")
RunCommandOpts(gid=1)
WriteEntry(path=" ")
WriteEntry(path="/a", mode=-1)
SearchEntry(path="/", pattern="")
SandboxFilter(page_size=0)
CreateTemplateRequest(image="a", publish=" ")
""")
SET_ENV = "await box.commands.set_env('A', 'b c')"


@pytest.fixture(scope="module", params=["async", "sync"])
def processes(request):
    with Scripted() as server:
        server.always("*", canned)
        pair = Pair(server, request.param)
        pair.prepare(f"DOMAIN, KEY = {server.domain!r}, {KEY!r}" + SETUP)
        yield pair
        pair.close()


@pytest.fixture
def pair(processes):
    processes.prepare("seen.clear()")
    return processes


@pytest.mark.parametrize("call", LIFECYCLE + SESSIONS + VALUES)
def test_a_call(pair, call):
    pair.same(call)


@pytest.mark.parametrize("call", PROBING)
def test_a_call_that_is_also_used_as_a_probe(pair, call):
    pair.same(call, counting=[PROBING[call]])


@pytest.mark.parametrize("handle", ["box", "proxied", "templated"])
@pytest.mark.parametrize("call", EGRESS + COMMANDS)
def test_a_call_by_each_route(pair, call, handle):
    pair.prepare(f"it = {handle}")
    assert pair.same(call)["sent"]


@pytest.mark.parametrize("files", FILE_APIS)
@pytest.mark.parametrize("call", FILES)
def test_a_file_call(pair, call, files):
    pair.prepare(f"it = {files}")
    theirs, ours = pair.run(call, counting=["get_files_info"])
    if "read_bytes_stream" in call:  # before it streams lines, this SDK checks that the path is no directory
        ours["sent"] = [request for request in ours["sent"] if not request["operation"].endswith("get_files_info")]
    if "replace_contents_detailed" in call and files == "session.files":  # the official SDK never asks for the counts
        assert ("text" in theirs, ours["result"][0]["replaced_count"]) == (True, 2)
    else:
        assert "text" not in theirs
        assert ours == theirs


@pytest.mark.parametrize("call", REFUSED)
def test_a_refusal(pair, call):
    theirs, ours = pair.run(call)
    assert theirs["result"]["raised"][0] == ours["result"]["raised"][0] == "InvalidArgumentException"
    assert not ours["sent"]


@pytest.mark.parametrize("call", INVALID)
def test_an_invalid_model(pair, call):
    assert all("ValueError" in outcome["result"]["raised"] for outcome in pair.run(call))


@pytest.mark.parametrize(
    "frames",
    [
        [stdout("half"), exits(3)],
        [exits("no such program")],
        [exits(-1) | {"error": {"ename": "Killed", "evalue": "signal", "exit_code": 137, "traceback": ["a", "b"]}}],
        [stdout("one\n"), stdout("\n"), stdout("two\r"), stdout("three"), DONE],
        [{"type": "result", "results": {"text": "4"}, "timestamp": 1}, {"type": "news", "timestamp": 1}, DONE],
    ],
)
def test_a_stream(pair, frames):
    call = "(r := await box.commands.run('make', handlers=handlers)), r.text, str(r), seen"
    pair.same(call, run_command=[streams(init(), *frames)])


@pytest.mark.parametrize("status", [400, 401, 403, 404, 409, 429, 500, 502, 503, 504])
@pytest.mark.parametrize(
    ("operation", "call"),
    [("get_vault", "await box.credential_vault.get()"), ("download_file", "await box.files.read_file('/a')")],
)
def test_an_error_and_its_retries(pair, operation, call, status):
    pair.same(call, raises=True, **{operation: [refuses(status, "SOME::CODE")] * 9})


def test_retry_events_and_waking(pair):
    pair.prepare("noted = ConnectionConfig(domain=DOMAIN, retry_policy=RetryPolicy(on_retry=seen.append))")
    pair.prepare("it = await Sandbox.connect('sandbox-1', noted)")
    waking = refuses(503, "WAKING", opensandbox_wake="expired", retry_after=0)
    call = "await it.commands.run('make'), await it.get_metrics(), [(e.attempt, e.method, e.cause) for e in seen]"
    pair.same(call, run_command=[waking] * 2, get_metrics=[refuses(429, "SLOW", retry_after=0)])


def test_a_sandbox_with_the_fewest_fields(pair):
    least = {key: SANDBOX[key] for key in ("id", "entrypoint", "createdAt")} | {"status": {"state": "Pending"}}
    pair.same("await box.get_info()", get_sandbox=[says(200, least)])


def test_every_model_has_the_official_fields_and_defaults(pair):
    listing = (
        "[n for n, v in dict(globals()).items() if hasattr(v, 'model_fields') and n[0].isupper() and n != 'BaseModel']"
    )
    models, differing = pair.official(listing)["result"], set()
    assert len(models) > 80
    for model in models:
        theirs, ours = (outcome["result"] for outcome in pair.run(f"fields({model})"))
        differing |= {f"{model}.{name}" for name in theirs if ours.get(name) != theirs[name]}
    required = {"OSSFS.access_key_id", "OSSFS.access_key_secret"}  # the official default, None, is refused as well
    assert differing == required | {"WriteEntry.mode", "SetPermissionEntry.mode"}


def test_every_official_method_and_parameter_is_in_a_call(pair):
    used = {}
    for call in [*LIFECYCLE, *PROBING, *EGRESS, *COMMANDS, *SESSIONS, *FILES, *FILE_APIS, SETUP, SET_ENV]:
        for node in ast.walk(ast.parse(call)):
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
                used.setdefault(node.func.attr, set()).update(range(len(node.args)), (k.arg for k in node.keywords))
    parts = ("commands", "files", "metrics", "diagnostics", "credential_vault", "isolation")
    unused = set()
    for thing in ("box", "manager", "session", *(f"box.{part}" for part in parts)):
        for method, names in pair.official(f"parameters({thing})")["result"].items():
            unused |= {method} - used.keys()
            unused |= {f"{method}({n})" for i, n in enumerate(names) if method in used and not {i, n} & used[method]}
    only_on_adapters = {"get_policy", "patch_rules", "delete_rules", "with_identity"}  # their protocols lack these
    assert unused == only_on_adapters


@pytest.mark.parametrize(
    ("call", "theirs", "ours"),
    [
        ("await box.files.write_file('/a', 'x')", 755, None),
        ("await box.files.write_file('/a', 'x', mode=0o644)", 420, 644),
    ],
)
def test_a_difference_in_modes(pair, call, theirs, ours):
    assert [outcome["sent"][0]["body"][0].get("mode") for outcome in pair.run(call)] == [theirs, ours]


@pytest.mark.parametrize(
    "call",
    [
        "RunCommandOpts(cwd='/w')",
        "await box.files.read_file('/tmp/$HOME.txt')",
        "await box.files.write_file('/a', 'x', mode=0o777)",
        "await box.files.write_file('/a', 'x', mode=0)",
        "await box.files.read_bytes('/a', range_header='bytes=0-1,4-5')",
        "ConnectionConfig(domain='me:pw@host')",
    ],
)
def test_what_only_this_sdk_refuses(pair, call):
    theirs, ours = pair.run(call)
    assert "text" not in theirs
    assert (ours["result"]["code"], ours["sent"]) == ("INVALID_ARGUMENT", [])


@pytest.mark.parametrize(
    ("call", "answers"),
    [
        (
            "await (await Sandbox.connect('other', config)).destroy()",
            {"delete_sandbox": [refuses(404, "DOCKER::SANDBOX_NOT_FOUND")]},
        ),
        ("await Sandbox.create('a', connection_config=config)", {"create_sandbox": [refuses(429, "rate_limited")]}),
        ("await box.files.read_bytes('/a')", {"download_file": [streams(b"half", then=drop)]}),
        (
            "await (await SandboxManager.create(config.model_copy(update={'transport': transport}))).get_snapshot('s')",
            {"get_snapshot": [refuses(503, "DOWN")]},
        ),
        ("await box.commands.run(['ls'])", {"run_command": [refuses(400, "INVALID_REQUEST_BODY")]}),
        ("await box.commands.run('ls')", {"run_command": [streams(init(), DONE, then=drop)]}),
    ],
)
def test_what_only_the_official_sdk_fails_at(pair, call, answers):
    assert ["text" in outcome for outcome in pair.run(call, **answers)] == [True, False]


@pytest.mark.parametrize(
    ("call", "answers"),
    [
        ("await box.commands.run_in_session('s', 'ls')", {"run_in_session": [streams(init())]}),
        ("await box.commands.run('ls')", {"run_command": [streams(init(), b"{not json\n\n", DONE)]}),
    ],
)
def test_what_only_the_official_sdk_takes_for_a_result(pair, call, answers):
    assert ["text" in outcome for outcome in pair.run(call, **answers)] == [False, True]


def test_a_file_that_is_not_text(pair):
    outcomes = pair.run("await box.files.read_file('/a', encoding='ascii')")
    assert all("UnicodeDecodeError" in outcome["result"]["raised"] for outcome in outcomes)


def test_an_observer_that_raises(pair):
    pair.prepare("noted = ConnectionConfig(domain=DOMAIN, retry_policy=RetryPolicy(on_retry=lambda _: 1 / 0))")
    pair.prepare("it = await SandboxManager.create(noted)")
    pair.same("await it.get_snapshot('s')", get_snapshot=[refuses(503, "DOWN", retry_after=0)])


def test_a_blank_line_from_an_older_execd(pair):
    output = streams(init(), stdout("one"), stdout("\n"), stdout("two"), DONE)
    outcomes = pair.run("(await box.commands.run('ls')).text", run_command=[output])
    assert [outcome["result"] for outcome in outcomes] == ["one\ntwo", "one\n\ntwo"]


def test_the_code_of_a_status_that_the_spec_does_not_list(pair):
    outcomes = pair.run("await manager.get_snapshot('s')", get_snapshot=[refuses(400, "SOME::CODE")])
    assert [outcome["result"]["code"] for outcome in outcomes] == ["UNEXPECTED_RESPONSE", "SOME::CODE"]


def test_the_code_of_a_broken_connection(pair):
    outcomes = pair.run("await box.commands.run('ls')", run_command=[drop])
    assert [outcome["result"]["raised"][0] for outcome in outcomes] == ["SandboxConnectionException"] * 2
    assert [outcome["result"]["code"] for outcome in outcomes] == ["CONNECTION", "INTERNAL_UNKNOWN_ERROR"]


def test_a_handler_s_exception(pair):
    theirs, ours = pair.run("await box.commands.run('ls', handlers=ExecutionHandlers(on_stdout=lambda _: 1 / 0))")
    assert [theirs["result"]["raised"][0], ours["result"]["raised"][0]] == [
        "SandboxInternalException",
        "ZeroDivisionError",
    ]


def test_set_env_is_a_command_in_both(pair):
    for outcome in pair.run(SET_ENV):
        assert ["EXECD_ENVS" in request["body"]["command"] for request in outcome["sent"]] == [True]
