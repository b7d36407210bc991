"""The values that pools take and give, the same in both flavours."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum
from typing import TYPE_CHECKING, Any

from opensandbox.exceptions import InvalidArgumentException

from .arguments import Duration, seconds

if TYPE_CHECKING:
    from opensandbox_api import models


def duration(value: Duration, name: str = "A duration", *, positive: bool = False) -> timedelta:
    return timedelta(seconds=seconds(value, name, positive=positive))


class AcquirePolicy(Enum):
    """What `acquire` does when no idle sandbox is there, or the one that it took is unusable."""

    FAIL_FAST = "FAIL_FAST"
    """Try one, then raise."""
    DIRECT_CREATE = "DIRECT_CREATE"
    """Try one, then create a sandbox."""
    RETRY_NEXT_IDLE = "RETRY_NEXT_IDLE"
    """Try up to `max_acquire_retries`, then raise."""
    RETRY_NEXT_IDLE_THEN_CREATE = "RETRY_NEXT_IDLE_THEN_CREATE"
    """Try up to `max_acquire_retries`, then create a sandbox."""
    WAIT = "WAIT"
    """Queue for a usable one until `wait_timeout`, then raise."""

    @classmethod
    def _missing_(cls, value: object) -> None:
        raise InvalidArgumentException(f"policy must be one of {', '.join(cls.__members__)}, not {value!r}")


class PoolState(Enum):
    """A pool's health. It is DEGRADED after `degraded_threshold` warm-ups in a row have failed."""

    HEALTHY = "HEALTHY"
    DEGRADED = "DEGRADED"
    DRAINING = "DRAINING"
    STOPPED = "STOPPED"


class PoolLifecycleState(Enum):
    """Where one pool object is between `start` and `shutdown`."""

    NOT_STARTED = "NOT_STARTED"
    STARTING = "STARTING"
    RUNNING = "RUNNING"
    DRAINING = "DRAINING"
    STOPPED = "STOPPED"


class PoolDestroyState(Enum):
    """Whether a pool's name can be used, as all who share its store see it."""

    ACTIVE = "ACTIVE"
    DESTROYING = "DESTROYING"
    DESTROYED = "DESTROYED"


class PoolDestroyStrategy(Enum):
    """How to destroy a pool. FORCE does not wait for the processes that use it."""

    FORCE = "FORCE"


class PooledSandboxCreateReason(Enum):
    """Whether a sandbox is made for the pool's stock, or for a caller who is waiting."""

    WARMUP = "WARMUP"
    DIRECT_CREATE = "DIRECT_CREATE"


@dataclass(frozen=True)
class PoolCreationSpec:
    """What a pool's sandboxes are made from: an image, a snapshot or a template. The rest is as in `Sandbox.create`."""

    image: models.SandboxImageSpec | str | None = None
    entrypoint: list[str] | None = None
    resource: dict[str, str] | None = None
    env: dict[str, str] | None = field(default=None, repr=False)
    metadata: dict[str, str] | None = None
    extensions: dict[str, str] | None = None
    network_policy: models.NetworkPolicy | None = None
    platform: models.PlatformSpec | None = None
    secure_access: bool = False
    volumes: list[models.Volume] | None = None
    credential_proxy: models.CredentialProxyConfig | None = None
    snapshot_id: str | None = None
    template_id: str | None = None

    def __post_init__(self) -> None:
        given = self._given().keys()
        if len(given & {"image", "snapshot_id", "template_id"}) != 1:
            raise InvalidArgumentException("Give exactly one of image, snapshot_id and template_id")
        if "template_id" in given and (fixed := given - {"template_id", "metadata", "extensions", "network_policy"}):
            raise InvalidArgumentException(f"A template fixes {', '.join(sorted(fixed))}: leave that out")

    def _given(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if value is not None and value is not False}


@dataclass(frozen=True)
class PooledSandboxCreateContext:
    """What a `sandbox_creator` should pass on to `create`. `idle_timeout` is the lifetime to ask for."""

    pool_name: str
    owner_id: str
    idle_timeout: timedelta
    reason: PooledSandboxCreateReason
    ready_timeout: timedelta
    health_check_polling_interval: timedelta
    skip_health_check: bool
    health_check: Any
    connection_config: Any


@dataclass(frozen=True)
class PoolSnapshot:
    """A pool at one moment. `idle_count` and `max_idle` come from the store; the rest is this object's own."""

    state: PoolState
    lifecycle_state: PoolLifecycleState
    idle_count: int
    max_idle: int
    failure_count: int
    """Warm-ups that have failed since the last one that worked."""
    backoff_active: bool
    last_error: str | None
    in_flight_operations: int
    """Warm-ups and calls of `acquire` that are under way."""


@dataclass(frozen=True)
class PoolDestroyOptions:
    """How to destroy a pool. Durations take a timedelta or seconds."""

    strategy: PoolDestroyStrategy = PoolDestroyStrategy.FORCE
    tombstone_ttl: Duration | None = timedelta(days=7)
    """How long the name stays unusable; None is for ever."""
    drain_timeout: Duration = timedelta(seconds=30)
    """The time after which no more kills are started; zero is no limit."""

    def __post_init__(self) -> None:
        vars(self)["drain_timeout"] = duration(self.drain_timeout, "drain_timeout")
        if self.tombstone_ttl is not None:
            vars(self)["tombstone_ttl"] = duration(self.tombstone_ttl, "tombstone_ttl", positive=True)


@dataclass(frozen=True)
class PoolDestroyResult:
    """What `destroy` did. For a name that was destroyed already, that is nothing."""

    pool_name: str
    state: PoolDestroyState
    drained_idle_count: int
    killed_idle_count: int
    persistent_state_cleared: bool


@dataclass(frozen=True)
class IdleEntry:
    """An idle sandbox, and when it expires."""

    sandbox_id: str
    expires_at: datetime


@dataclass(frozen=True)
class StoreCounters:
    """How many idle sandboxes a store holds for a pool."""

    idle_count: int


@dataclass(frozen=True)
class TakeIdleResult:
    """The sandbox that was taken, if any, and the nearly expired ones before it, which the taker must kill."""

    sandbox_id: str | None
    discarded_alive_sandbox_ids: tuple[str, ...] = ()
