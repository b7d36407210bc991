"""The operations of the lifecycle API. Each is imported on first use."""

from typing import TYPE_CHECKING

from ..._lazy import lazy

__all__ = [
    "create_sandbox",
    "create_snapshot",
    "create_template",
    "delete_network_rules",
    "delete_sandbox",
    "delete_snapshot",
    "delete_template",
    "get_endpoint",
    "get_network_policy",
    "get_sandbox",
    "get_snapshot",
    "get_template",
    "list_sandboxes",
    "list_snapshots",
    "list_templates",
    "patch_metadata",
    "patch_network_policy",
    "pause_sandbox",
    "put_network_policy",
    "renew_sandbox",
    "report_metrics",
    "resume_sandbox",
    "sandbox_create_vault",
    "sandbox_delete_vault",
    "sandbox_get_binding",
    "sandbox_get_credential",
    "sandbox_get_vault",
    "sandbox_list_bindings",
    "sandbox_list_credentials",
    "sandbox_patch_vault",
]

if TYPE_CHECKING:
    from . import (
        create_sandbox,
        create_snapshot,
        create_template,
        delete_network_rules,
        delete_sandbox,
        delete_snapshot,
        delete_template,
        get_endpoint,
        get_network_policy,
        get_sandbox,
        get_snapshot,
        get_template,
        list_sandboxes,
        list_snapshots,
        list_templates,
        patch_metadata,
        patch_network_policy,
        pause_sandbox,
        put_network_policy,
        renew_sandbox,
        report_metrics,
        resume_sandbox,
        sandbox_create_vault,
        sandbox_delete_vault,
        sandbox_get_binding,
        sandbox_get_credential,
        sandbox_get_vault,
        sandbox_list_bindings,
        sandbox_list_credentials,
        sandbox_patch_vault,
    )
else:
    __getattr__, __dir__ = lazy(__name__, dict.fromkeys(__all__, ""))
