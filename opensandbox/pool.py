"""Warm pools in both flavours. The Redis stores are in `opensandbox.pool_redis`."""

from opensandbox._core.pool_types import (
    AcquirePolicy,
    IdleEntry,
    PoolCreationSpec,
    PoolDestroyOptions,
    PoolDestroyResult,
    PoolDestroyState,
    PoolDestroyStrategy,
    PooledSandboxCreateContext,
    PooledSandboxCreateReason,
    PoolLifecycleState,
    PoolSnapshot,
    PoolState,
    StoreCounters,
    TakeIdleResult,
)
from opensandbox.aio.pool import SandboxPoolAsync
from opensandbox.aio.pool_config import AsyncPoolConfig, AsyncPooledSandboxCreator
from opensandbox.aio.pool_manager import SandboxPoolManagerAsync
from opensandbox.aio.pool_store import AsyncPoolStateStore, InMemoryAsyncPoolStateStore
from opensandbox.sync.pool import SandboxPoolSync
from opensandbox.sync.pool_config import PoolConfig, PooledSandboxCreator
from opensandbox.sync.pool_manager import SandboxPoolManagerSync
from opensandbox.sync.pool_store import InMemoryPoolStateStore, PoolStateStore

AsyncSandboxPool = SandboxPoolAsync
SandboxPool = SandboxPoolSync
SandboxPoolManager = SandboxPoolManagerSync

__all__ = [
    "AcquirePolicy",
    "AsyncPoolConfig",
    "AsyncPoolStateStore",
    "AsyncPooledSandboxCreator",
    "AsyncSandboxPool",
    "IdleEntry",
    "InMemoryAsyncPoolStateStore",
    "InMemoryPoolStateStore",
    "PoolConfig",
    "PoolCreationSpec",
    "PoolDestroyOptions",
    "PoolDestroyResult",
    "PoolDestroyState",
    "PoolDestroyStrategy",
    "PoolLifecycleState",
    "PoolSnapshot",
    "PoolState",
    "PoolStateStore",
    "PooledSandboxCreateContext",
    "PooledSandboxCreateReason",
    "PooledSandboxCreator",
    "SandboxPool",
    "SandboxPoolAsync",
    "SandboxPoolManager",
    "SandboxPoolManagerAsync",
    "SandboxPoolManagerSync",
    "SandboxPoolSync",
    "StoreCounters",
    "TakeIdleResult",
]
