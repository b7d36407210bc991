"""When a failed request is sent again."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum, auto
from http import HTTPStatus
from typing import Self

from opensandbox._core.arguments import DurationField, OptionalDurationField, lasting, seconds
from opensandbox.exceptions import ExceptionConverter, InvalidArgumentException

__all__ = ["JitterMode", "RetryCause", "RetryEvent", "RetryPolicy"]

IDEMPOTENT_METHODS = frozenset({"GET", "HEAD", "PUT", "DELETE", "OPTIONS"})


class JitterMode(StrEnum):
    """How a delay is spread: not at all, from zero up, or from the first delay up to a multiple of the last."""

    NONE = auto()
    FULL = auto()
    DECORRELATED = auto()


class RetryCause(StrEnum):
    """Why an attempt failed."""

    PRE_SEND = auto()
    OPAQUE_TRANSPORT = auto()
    READ_TIMEOUT = auto()
    WRITE_TIMEOUT = auto()
    UNEXPECTED_EOF = auto()
    STATUS_408 = auto()
    STATUS_425 = auto()
    STATUS_429 = auto()
    STATUS_500 = auto()
    STATUS_502 = auto()
    STATUS_503 = auto()
    STATUS_504 = auto()
    STATUS_OTHER = auto()
    WAKE_TIMEOUT = auto()

    @classmethod
    def for_status(cls, status_code: int) -> Self:
        """The cause for an HTTP status."""
        return cls.__members__.get(f"STATUS_{status_code}") or cls["STATUS_OTHER"]


@dataclass(frozen=True)
class RetryEvent:
    """What `on_retry` is told before the wait. `attempt` is the number of the coming attempt, from 2."""

    attempt: int
    retries_used: int
    method: str
    url: str
    cause: RetryCause
    status_code: int | None
    backoff: timedelta
    request_id: str | None
    exception: BaseException | None


@dataclass(frozen=True)
class RetryPolicy:
    """Retries what did no work (a failed connect, a capacity or rate refusal) and what is idempotent.

    A quota refusal is never retried. Nor is a request that may have run, unless its status is listed in
    `retryable_status_codes_non_idempotent`. Waking an idle sandbox has a budget of its own, the `wake_` fields.
    """

    max_retries: int = 3
    initial_backoff: DurationField = lasting(0.5)
    max_backoff: DurationField = lasting(30)
    backoff_multiplier: float = 2.0
    jitter: JitterMode = JitterMode.DECORRELATED
    retryable_status_codes_idempotent: Collection[int] = frozenset(map(HTTPStatus, (429, 502, 503)))
    retryable_status_codes_non_idempotent: Collection[int] = frozenset()
    per_attempt_timeout: OptionalDurationField = lasting(None)
    overall_deadline: OptionalDurationField = lasting(None)
    on_retry: Callable[[RetryEvent], object] | None = None
    wake_retry_enabled: bool = True
    wake_overall_deadline: OptionalDurationField = lasting(60)
    wake_max_attempts: int = 5

    def __post_init__(self) -> None:
        state = vars(self)
        for name in ("initial_backoff", "max_backoff"):
            state[name] = timedelta(seconds=seconds(state[name], name))
        for name in ("per_attempt_timeout", "overall_deadline", "wake_overall_deadline"):
            if state[name] is not None:
                state[name] = timedelta(seconds=seconds(state[name], name, positive=True))
        with ExceptionConverter.translating():
            state["jitter"] = JitterMode(self.jitter)
            for name in ("retryable_status_codes_idempotent", "retryable_status_codes_non_idempotent"):
                state[name] = frozenset(state[name])
            for name, least in (("max_retries", 0), ("backoff_multiplier", 1), ("wake_max_attempts", 1)):
                if state[name] < least:
                    raise InvalidArgumentException(f"{name} must be at least {least}, not {state[name]}")

    @classmethod
    def disabled(cls) -> Self:
        """A policy that sends everything once."""
        return cls(max_retries=0, wake_retry_enabled=False)

    def wake_only(self) -> Self:
        """This policy with the wake retry alone."""
        return replace(self, max_retries=0, per_attempt_timeout=None, overall_deadline=None)

    def wraps_transport(self) -> bool:
        """Whether the policy does anything at all."""
        limits = self.per_attempt_timeout or self.overall_deadline
        return bool(self.max_retries or self.wake_retry_enabled or limits or self.on_retry)

    def retryable_statuses_for(self, method: str) -> frozenset[int]:
        """The statuses that are retried for an HTTP method, besides capacity and rate refusals."""
        if method.upper() in IDEMPOTENT_METHODS:
            return frozenset(self.retryable_status_codes_idempotent)
        return frozenset(self.retryable_status_codes_non_idempotent)
