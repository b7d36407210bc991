"""A blocking and asyncio SDK for OpenSandbox. Each name is imported on first use."""

from typing import TYPE_CHECKING

from opensandbox.constants import VERSION as __version__  # noqa: F401
from opensandbox_api._lazy import lazy

if TYPE_CHECKING:
    from opensandbox.aio import Sandbox, SandboxManager
    from opensandbox.config import ConnectionConfig, ConnectionConfigSync
    from opensandbox.pool import (
        AcquirePolicy,
        AsyncPooledSandboxCreator,
        AsyncSandboxPool,
        InMemoryAsyncPoolStateStore,
        InMemoryPoolStateStore,
        PoolCreationSpec,
        PoolDestroyOptions,
        PoolDestroyResult,
        PoolDestroyState,
        PoolDestroyStrategy,
        PooledSandboxCreateContext,
        PooledSandboxCreateReason,
        PooledSandboxCreator,
        SandboxPool,
        SandboxPoolAsync,
        SandboxPoolManager,
        SandboxPoolManagerAsync,
        SandboxPoolManagerSync,
        SandboxPoolSync,
    )
    from opensandbox.sync import SandboxManagerSync, SandboxSync

__all__ = [
    "AcquirePolicy",
    "AsyncPooledSandboxCreator",
    "AsyncSandboxPool",
    "ConnectionConfig",
    "ConnectionConfigSync",
    "InMemoryAsyncPoolStateStore",
    "InMemoryPoolStateStore",
    "PoolCreationSpec",
    "PoolDestroyOptions",
    "PoolDestroyResult",
    "PoolDestroyState",
    "PoolDestroyStrategy",
    "PooledSandboxCreateContext",
    "PooledSandboxCreateReason",
    "PooledSandboxCreator",
    "Sandbox",
    "SandboxManager",
    "SandboxManagerSync",
    "SandboxPool",
    "SandboxPoolAsync",
    "SandboxPoolManager",
    "SandboxPoolManagerAsync",
    "SandboxPoolManagerSync",
    "SandboxPoolSync",
    "SandboxSync",
]

if not TYPE_CHECKING:
    _places = dict.fromkeys(__all__, ".pool") | dict.fromkeys(["config", "exceptions", "models"], "")
    _places |= dict.fromkeys(["ConnectionConfig", "ConnectionConfigSync"], ".config")
    _places |= dict.fromkeys(["Sandbox", "SandboxManager"], ".aio")
    _places |= dict.fromkeys(["SandboxSync", "SandboxManagerSync"], ".sync")
    __getattr__, __dir__ = lazy(__name__, _places)
