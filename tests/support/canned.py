"""A full, fixed answer for every operation, as a server on Kubernetes might give it: `server.always("*", canned)`."""

from .scripted import DONE, NOW, init, says, stdout, streams, well

LATER = "2027-01-01T01:02:03.456789Z"
STATUS = {"state": "Running", "reason": "Started", "message": "All is well", "lastTransitionAt": NOW}
SANDBOX = {
    "id": "sandbox-1",
    "status": STATUS,
    "image": {"uri": "python:3.11"},
    "entrypoint": ["tail"],
    "metadata": {"team": "a"},
    "extensions": {"poolRef": "warm"},
    "platform": {"os": "linux", "arch": "amd64"},
    "allocation": {"mode": "pool", "poolRef": "warm", "state": "allocated"},
    "createdAt": NOW,
    "expiresAt": LATER,
}
SNAPSHOT = {
    "id": "snapshot-1",
    "sandboxId": "sandbox-1",
    "name": "before",
    "mode": "rootfsOnly",
    "status": STATUS | {"state": "Ready"},
    "createdAt": NOW,
}
TEMPLATE = {
    "templateId": "template-1",
    "image": "python:3.11",
    "publish": "s3://bucket/templates",
    "format": "overlaybd",
    "resourceLimits": {"cpu": "2"},
    "entrypoint": ["serve"],
    "env": {"A": "b"},
    "metadata": {"team": "a"},
    "readiness": {"probe": "tcp://:80", "warmupSeconds": 3},
    "status": {"phase": "Succeeded", "manifestRef": "s3://bucket/manifest", "message": "Built"},
    "createdAt": NOW,
    "updatedAt": LATER,
}
RULES = [{"action": "allow", "target": "pypi.example"}, {"action": "deny", "target": "10.0.0.0/8", "ports": [22]}]
POLICY = {"status": "ok", "mode": "deny_all", "policy": {"defaultAction": "deny", "egress": RULES}}
CREDENTIAL = {"name": "token", "sourceType": "inline", "revision": 2}
BINDING = {
    "name": "api",
    "revision": 2,
    "match": {"schemes": ["https"], "hosts": ["api.example"], "methods": ["GET"], "paths": ["/v1/*"]},
    "auth": {"type": "apiKey", "name": "X-Key"},
}
VAULT = {"revision": 2, "credentials": [CREDENTIAL], "bindings": [BINDING]}
FILE = {"path": "/a", "type": "file", "mode": 644, "owner": "me", "group": "us", "size": 5}
FILE |= {"modified_at": LATER, "created_at": NOW}
SESSION_ID = "5e551011-0000-4000-8000-000000000001"
SESSION = {"session_id": SESSION_ID, "status": "active", "created_at": NOW, "last_run_at": LATER}
SETUP = {
    "idle_remaining_seconds": 9,
    "profile": "strict",
    "workspace": {"path": "/w", "mode": "overlay"},
    "overlays": [{"path": "/o", "mode": "overlay", "persist": True}],
    "extra_writable": ["/x"],
    "binds": [{"source": "/s", "dest": "/d", "readonly": True}],
    "share_net": False,
    "env_passthrough": {"mode": "allow", "keys": ["A"]},
    "uid": 1,
    "gid": 2,
    "uid_mode": "userns",
    "idle_timeout_seconds": 60,
}
RUN = {"session_id": SESSION_ID, "run_id": "run-1", "started_at": NOW}
ENDED = {"running": False, "exit_code": 3, "error": "exit status 3", "started_at": NOW, "finished_at": LATER}
LOG = {"sandboxId": "sandbox-1", "scope": "all", "contentType": "text/plain", "truncated": True, "warnings": ["cut"]}
LAYER = {"state": "active", "message": "on"}
HARDENING = {"init_mode": "pid1", "signal_shield": True, "cap_drop": LAYER, "seccomp": LAYER, "landlock": LAYER}
OUTPUT = streams(init(), stdout("one"), stdout("two"), stdout("oops") | {"type": "stderr"}, DONE)


def page(*items, more=False):
    facts = {"page": 1, "pageSize": 20, "totalItems": len(items), "totalPages": 1 + more, "hasNextPage": more}
    return {"items": items, "pagination": facts}


def endpoint(x):
    """An ingress that wants a token. The sandbox "templated" says where it came from."""
    sandbox_id, port = x.ids
    address = x.script.execd.address
    if x.query.get("use_server_proxy") == "true":
        address = f"{x.script.lifecycle.address}/v1/sandboxes/{sandbox_id}/proxy/{port}"
    if "expires" in x.query:
        address += f"/{sandbox_id}/{port}/{x.query['expires']}/signature"
    origin = {"OPEN-SANDBOX-ORIGIN": "template"} if sandbox_id == "templated" else {}
    x.reply(200, {"endpoint": address, "headers": {"OpenSandbox-Secure-Access": f"token-{port}"}}, origin)


def download(x):
    headers = {"content-type": "application/octet-stream", "content-disposition": 'attachment; filename="a"'}
    if "range" in x.headers:
        x.reply(206, b"he", headers | {"content-range": "bytes 0-1/6"})
    else:
        x.reply(200, "héllo".encode(), headers)


def replace(x):
    x.reply(200, {path: {"replacedCount": 2} for path in x.json} if x.query.get("verbose") == "true" else b"")


def run_isolated(x):
    (says(202, RUN) if x.json.get("background") else OUTPUT)(x)


_TABLE = {
    "create_sandbox": says(202, SANDBOX),
    "get_sandbox patch_metadata": says(200, SANDBOX),
    "list_sandboxes": says(200, page(SANDBOX)),
    "pause_sandbox resume_sandbox": says(202),
    "renew_sandbox": says(200, {"expiresAt": LATER}),
    "get_endpoint": endpoint,
    "create_snapshot": says(202, SNAPSHOT),
    "get_snapshot": says(200, SNAPSHOT),
    "list_snapshots": says(200, page(SNAPSHOT)),
    "create_template": says(201, TEMPLATE),
    "get_template": says(200, TEMPLATE),
    "list_templates": says(200, page(TEMPLATE)),
    "delete_sandbox delete_snapshot delete_template delete_vault remove_files remove_dirs report_metrics": says(204),
    "get_logs": says(200, LOG | {"kind": "logs", "delivery": "inline", "content": "started"}),
    "get_events": says(
        200, LOG | {"kind": "events", "delivery": "url", "contentUrl": "https://logs.example/1", "expiresAt": LATER}
    ),
    "get_context": says(
        200,
        {"sandboxId": "sandbox-1", "state": "Running", "backendType": "kubernetes", "backendIdentifiers": {"a": "b"}},
    ),
    "get_policy patch_policy delete_rules": says(200, POLICY),
    "get_network_policy patch_network_policy delete_network_rules": says(200, POLICY),
    "create_vault": says(201, VAULT),
    "get_vault patch_vault": says(200, VAULT),
    "list_credentials": says(200, {"revision": 2, "credentials": [CREDENTIAL]}),
    "get_credential": says(200, CREDENTIAL),
    "list_bindings": says(200, {"revision": 2, "bindings": [BINDING]}),
    "get_binding": says(200, BINDING),
    "get_metrics": says(
        200, {"cpu_count": 2.0, "cpu_used_pct": 1.5, "mem_total_mib": 9.5, "mem_used_mib": 2.5, "timestamp": 7}
    ),
    "run_command run_in_session": OUTPUT,
    "get_command_status": says(200, {"id": "command-1", "content": "make"} | ENDED),
    "get_command_logs": says(200, b"one\n", content_type="text/plain", EXECD_COMMANDS_TAIL_CURSOR=9),
    "create_session": says(200, {"session_id": SESSION_ID}),
    "download_file": download,
    "replace_content": replace,
    "get_files_info": says(200, {"/a": FILE}),
    "search_files list_directory": says(200, [FILE]),
    "upload_files make_dirs chmod_files rename_files delete_session delete_isolated_session": says(200),
    "isolated_capabilities": says(
        200,
        {"available": True, "isolator": "bwrap", "version": "0.9", "setpriv_available": True, "hardening": HARDENING},
    ),
    "create_isolated_session": says(201, {"session_id": SESSION_ID, "created_at": NOW}),
    "get_isolated_session": says(200, SESSION | SETUP),
    "list_isolated_sessions": says(200, {"sessions": [SESSION | {"idle_remaining_seconds": 9}]}),
    "run_isolated": run_isolated,
    "get_isolated_run": says(200, RUN | ENDED),
    "get_isolated_run_logs": says(200, b"one\n", content_type="text/plain", EXECD_ISOLATED_TAIL_CURSOR=9),
}
ANSWERS = {name: answer for names, answer in _TABLE.items() for name in names.split()}


def canned(x):
    """The file and vault routes answer alike under each of their prefixes."""
    plain = x.operation.partition("_")[2] if x.operation.startswith(("isolated_", "identity_", "sandbox_")) else ""
    (ANSWERS.get(x.operation) or ANSWERS.get(plain) or well)(x)
