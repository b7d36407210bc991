"""A pool's settings."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from datetime import timedelta
from typing import Protocol, Self

from opensandbox._core.arguments import Duration, seconds, text, whole
from opensandbox._core.pool_types import PoolCreationSpec, PooledSandboxCreateContext, duration
from opensandbox._native.aio import MaybeResult
from opensandbox.config import ConnectionConfig
from opensandbox.exceptions import InvalidArgumentException

from .manager import SandboxManager
from .pool_store import AsyncPoolStateStore, InMemoryAsyncPoolStateStore, StepStore
from .sandbox import Sandbox

ManagerFactory = Callable[[ConnectionConfig], MaybeResult[SandboxManager]]
Check = Callable[[Sandbox], MaybeResult[bool]]
_HOOKS = ("check", "preparer", "creator", "factory")


class AsyncPooledSandboxCreator(Protocol):
    """Makes a pool's sandboxes, in place of its `creation_spec`."""

    async def __call__(self, context: PooledSandboxCreateContext) -> Sandbox: ...


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PoolSettings:
    """The keywords of a pool. Durations take a timedelta or seconds."""

    pool_name: str
    max_idle: int
    """How many sandboxes to keep ready, over all the processes that share the store."""
    creation_spec: PoolCreationSpec
    state_store: AsyncPoolStateStore = field(default_factory=InMemoryAsyncPoolStateStore)
    connection_config: ConnectionConfig = field(default_factory=ConnectionConfig)
    owner_id: str | None = None
    """This pool's name in the leader's lock. It must be unique; by default it is random."""
    warmup_create_qps: int = 10
    warmup_concurrency: int = 128
    primary_lock_ttl: Duration = timedelta(seconds=60)
    """How long refilling stops when the leader dies."""
    degraded_threshold: int = 3
    acquire_ready_timeout: Duration = timedelta(seconds=30)
    acquire_health_check_polling_interval: Duration = timedelta(seconds=0.2)
    acquire_health_check: Check | None = None
    acquire_skip_health_check: bool = False
    warmup_ready_timeout: Duration = timedelta(seconds=30)
    warmup_health_check_initial_delay: Duration = timedelta(0)
    warmup_health_check_polling_interval: Duration = timedelta(seconds=0.5)
    warmup_health_check: Check | None = None
    warmup_sandbox_preparer: Callable[[Sandbox], MaybeResult[object]] | None = None
    """Runs once on each new sandbox, when it is ready."""
    warmup_post_prepare_health_check: Check | None = None
    warmup_post_prepare_health_check_timeout: Duration = timedelta(seconds=30)
    warmup_skip_health_check: bool = False
    idle_timeout: Duration = timedelta(hours=24)
    """A sandbox's lifetime from the end of its warm-up."""
    drain_timeout: Duration = timedelta(seconds=30)
    acquire_min_remaining_ttl: Duration | None = None
    """A sandbox with less time left is replaced. By default a minute, or half of `idle_timeout` if that is less."""
    sandbox_creator: AsyncPooledSandboxCreator | None = None
    max_acquire_retries: int = 3
    sandbox_manager_factory: ManagerFactory = SandboxManager.create
    sandbox_factory: type[Sandbox] = Sandbox

    def __post_init__(self) -> None:
        text(self.pool_name, "pool_name")
        text(self.owner_id or "random", "owner_id")
        check_sharing(self.state_store, self.connection_config)
        if not isinstance(self.creation_spec, PoolCreationSpec):
            raise InvalidArgumentException("creation_spec must be a PoolCreationSpec, such as PoolCreationSpec(image)")
        values, lifetime = vars(self), seconds(self.idle_timeout, "idle_timeout", positive=True)
        if self.acquire_min_remaining_ttl is None:
            values["acquire_min_remaining_ttl"] = min(60, lifetime / 2)
        for name, kind in ((f.name, f.type) for f in fields(PoolSettings)):
            if kind is int:
                whole(values[name], name, 0 if name == "max_idle" else 1)
            elif kind in (Duration, Duration | None):
                may_be_zero = name.endswith(("drain_timeout", "initial_delay", "remaining_ttl"))
                values[name] = duration(values[name], name, positive=not may_be_zero)
            elif name.endswith(_HOOKS) and kind is not bool and values[name] and not callable(values[name]):
                raise InvalidArgumentException(f"{name} must be a function, not {type(values[name]).__name__}")
        if values["acquire_min_remaining_ttl"] >= values["idle_timeout"]:
            raise InvalidArgumentException("acquire_min_remaining_ttl must be less than idle_timeout")


@dataclass(frozen=True, kw_only=True)
class AsyncPoolConfig(PoolSettings):
    """A pool's settings as a value. `**vars(config)` gives them to a pool."""

    def with_max_idle(self, max_idle: int) -> Self:
        """A copy with another size."""
        return replace(self, max_idle=max_idle)


def check_sharing(store: object, config: object) -> None:
    """Refuse a store or a config of the other flavour, which would otherwise fail later and in the background."""
    ours = type(store).__module__.startswith("opensandbox.")
    if isinstance(store, type) or not (isinstance(store, StepStore) if ours else hasattr(store, "try_take_idle")):
        usual = InMemoryAsyncPoolStateStore.__name__
        raise InvalidArgumentException(f"state_store must be a store like {usual}() here, not {store!r}")
    if not isinstance(config, ConnectionConfig):
        wanted, given = ConnectionConfig.__name__, type(config).__name__
        raise InvalidArgumentException(f"connection_config must be a {wanted} here, not {given}")
