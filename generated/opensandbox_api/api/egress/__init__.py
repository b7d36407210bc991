"""The operations of the egress API. Each is imported on first use."""

from typing import TYPE_CHECKING

from ..._lazy import lazy

__all__ = [
    "create_vault",
    "delete_rules",
    "delete_vault",
    "get_binding",
    "get_credential",
    "get_policy",
    "get_vault",
    "list_bindings",
    "list_credentials",
    "patch_policy",
    "patch_vault",
]

if TYPE_CHECKING:
    from . import (
        create_vault,
        delete_rules,
        delete_vault,
        get_binding,
        get_credential,
        get_policy,
        get_vault,
        list_bindings,
        list_credentials,
        patch_policy,
        patch_vault,
    )
else:
    __getattr__, __dir__ = lazy(__name__, dict.fromkeys(__all__, ""))
