# Generated from opensandbox/aio/__init__.py by `make generate`. Do not edit.
"""One flavour of the API: `opensandbox.aio` is for asyncio, and `opensandbox.sync` is its blocking form."""

from typing import TYPE_CHECKING

from opensandbox_api._lazy import lazy

if TYPE_CHECKING:
    from .code_interpreter import CodeInterpreterSync, CodesSync
    from .commands import CommandsSync
    from .egress import CredentialVaultSync
    from .files import FilesystemSync
    from .isolation import IsolationServiceSync, IsolationSessionSync
    from .manager import SandboxManagerSync
    from .monitoring import MetricsSync
    from .pool import SandboxPoolSync
    from .processes import SandboxProcessSync
    from .sandbox import SandboxSync
    from .shell import SandboxShellSync
else:
    __getattr__, __dir__ = lazy(
        __name__,
        {
            "CodeInterpreterSync": ".code_interpreter",
            "CodesSync": ".code_interpreter",
            "CommandsSync": ".commands",
            "CredentialVaultSync": ".egress",
            "FilesystemSync": ".files",
            "IsolationServiceSync": ".isolation",
            "IsolationSessionSync": ".isolation",
            "MetricsSync": ".monitoring",
            "SandboxSync": ".sandbox",
            "SandboxManagerSync": ".manager",
            "SandboxPoolSync": ".pool",
            "SandboxProcessSync": ".processes",
            "SandboxShellSync": ".shell",
        },
    )

__all__ = [
    "CodeInterpreterSync",
    "CodesSync",
    "CommandsSync",
    "CredentialVaultSync",
    "FilesystemSync",
    "IsolationServiceSync",
    "IsolationSessionSync",
    "MetricsSync",
    "SandboxManagerSync",
    "SandboxPoolSync",
    "SandboxProcessSync",
    "SandboxShellSync",
    "SandboxSync",
]
