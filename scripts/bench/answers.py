"""The scripted server's fixed answers, by operation."""

from typing import Any

NOW = "2030-01-01T00:00:00.123456Z"
MANY = 200


def page(items: list[Any]) -> dict[str, Any]:
    facts = {"page": 1, "pageSize": MANY, "totalItems": len(items), "totalPages": 1, "hasNextPage": False}
    return {"items": items, "pagination": facts}


SANDBOX = {
    "id": "listed",
    "image": {"uri": "python:3.11"},
    "status": {"state": "Running", "reason": "CONTAINER_RUNNING", "message": "Running.", "lastTransitionAt": NOW},
    "metadata": {"team": "a"},
    "entrypoint": ["tail", "-f", "/dev/null"],
    "expiresAt": NOW,
    "createdAt": NOW,
}
SNAPSHOT = {"id": "s", "sandboxId": "listed", "status": {"state": "Ready", "lastTransitionAt": NOW}, "createdAt": NOW}
_TEMPLATE = {"templateId": "t", "image": "i", "publish": "s3://b", "format": "native", "status": {"phase": "Succeeded"}}
_TEMPLATE |= {"createdAt": NOW, "updatedAt": NOW}
_LOGS = {"sandboxId": "a", "scope": "all", "delivery": "inline", "contentType": "text/plain", "truncated": False}
_POLICY = {"policy": {"defaultAction": "deny", "egress": [{"action": "allow", "target": "example.com"}] * 3}}
_CREDENTIAL, _BINDING = {"name": "c", "sourceType": "inline", "revision": 1}, {"name": "b", "revision": 1}
_VAULT = {"revision": 1, "credentials": [_CREDENTIAL], "bindings": [_BINDING]}
_ISOLATED = {"session_id": "i", "status": "active", "created_at": NOW, "last_run_at": NOW}
_RUN = {"session_id": "i", "run_id": "r", "started_at": NOW, "running": False, "exit_code": 0}
_METRICS = {"cpu_count": 2, "cpu_used_pct": 1.5, "mem_total_mib": 2048, "mem_used_mib": 99.5, "timestamp": 1}
_CONTEXT = {"id": "c", "language": "python"}

LISTED = {"list_sandboxes": SANDBOX, "list_snapshots": SNAPSHOT, "list_templates": _TEMPLATE}
"""These give as many items as the page has room for."""

_ANSWERS: dict[str, tuple[int, object]] = {
    "ping interrupt_command delete_session delete_pty delete_isolated_session": (200, None),
    "make_dirs chmod_files rename_files remove_files interrupt_code delete_context delete_contexts": (200, None),
    "pause_sandbox resume_sandbox": (202, None),
    "delete_sandbox delete_snapshot delete_template delete_vault report_metrics": (204, None),
    "patch_metadata": (200, SANDBOX),
    "renew_sandbox": (200, {"expiresAt": NOW}),
    "create_snapshot": (202, SNAPSHOT),
    "create_template": (201, _TEMPLATE),
    "get_template": (200, _TEMPLATE),
    "get_logs": (200, {**_LOGS, "kind": "logs", "content": "a line of the log\n" * 1000}),
    "get_events": (200, {**_LOGS, "kind": "events", "content": "started"}),
    "diagnostics.get_context": (200, {"sandboxId": "a", "backendType": "docker", "backendIdentifiers": {"id": "a"}}),
    "get_policy patch_policy delete_rules": (200, _POLICY),
    "create_vault": (201, _VAULT),
    "get_vault patch_vault list_credentials list_bindings": (200, _VAULT),
    "get_credential": (200, _CREDENTIAL),
    "get_binding": (200, _BINDING),
    "get_metrics": (200, _METRICS),
    "get_command_status": (200, {"id": "c", "content": "true", "running": False, "exit_code": 0, "started_at": NOW}),
    "create_session": (200, {"session_id": "s"}),
    "create_context get_context": (200, _CONTEXT),
    "list_contexts": (200, [_CONTEXT]),
    "isolated_capabilities": (200, {"available": True, "commit_supported": False, "diff_supported": False}),
    "create_isolated_session": (201, _ISOLATED),
    "get_isolated_session": (200, _ISOLATED),
    "list_isolated_sessions": (200, {"sessions": [_ISOLATED]}),
    "get_isolated_run": (200, _RUN),
    "start_isolated_run": (202, _RUN),
}
FIXED = {operation: answer for operations, answer in _ANSWERS.items() for operation in operations.split()}
