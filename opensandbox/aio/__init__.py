"""One flavour of the API: `opensandbox.aio` is for asyncio, and `opensandbox.sync` is its blocking form."""

from typing import TYPE_CHECKING

from opensandbox_api._lazy import lazy

if TYPE_CHECKING:
    from .code_interpreter import CodeInterpreter, Codes
    from .commands import Commands
    from .egress import CredentialVault
    from .files import Filesystem
    from .isolation import IsolationService, IsolationSession
    from .manager import SandboxManager
    from .monitoring import Metrics
    from .pool import SandboxPoolAsync
    from .processes import SandboxProcess
    from .sandbox import Sandbox
    from .shell import SandboxShell
else:
    __getattr__, __dir__ = lazy(
        __name__,
        {
            "CodeInterpreter": ".code_interpreter",
            "Codes": ".code_interpreter",
            "Commands": ".commands",
            "CredentialVault": ".egress",
            "Filesystem": ".files",
            "IsolationService": ".isolation",
            "IsolationSession": ".isolation",
            "Metrics": ".monitoring",
            "Sandbox": ".sandbox",
            "SandboxManager": ".manager",
            "SandboxPoolAsync": ".pool",
            "SandboxProcess": ".processes",
            "SandboxShell": ".shell",
        },
    )

__all__ = [
    "CodeInterpreter",
    "Codes",
    "Commands",
    "CredentialVault",
    "Filesystem",
    "IsolationService",
    "IsolationSession",
    "Metrics",
    "Sandbox",
    "SandboxManager",
    "SandboxPoolAsync",
    "SandboxProcess",
    "SandboxShell",
]
