"""A blocking and asyncio SDK for OpenSandbox. Each name is imported on first use."""

from typing import TYPE_CHECKING

from opensandbox.constants import VERSION as __version__  # noqa: F401
from opensandbox_api._lazy import lazy

if TYPE_CHECKING:
    from opensandbox.aio import Sandbox, SandboxManager
    from opensandbox.config import ConnectionConfig, ConnectionConfigSync
    from opensandbox.sync import SandboxManagerSync, SandboxSync

__all__ = [
    "ConnectionConfig",
    "ConnectionConfigSync",
    "Sandbox",
    "SandboxManager",
    "SandboxManagerSync",
    "SandboxSync",
]

if not TYPE_CHECKING:
    _places = dict.fromkeys(__all__, ".pool") | dict.fromkeys(["config", "exceptions", "models"], "")
    _places |= dict.fromkeys(["ConnectionConfig", "ConnectionConfigSync"], ".config")
    _places |= dict.fromkeys(["Sandbox", "SandboxManager"], ".aio")
    _places |= dict.fromkeys(["SandboxSync", "SandboxManagerSync"], ".sync")
    __getattr__, __dir__ = lazy(__name__, _places)
