"""Whether, and when, a failed request is sent again."""

import random
from datetime import timedelta
from time import monotonic

import httpx

from opensandbox._core.observe import log
from opensandbox.exceptions import (
    ErrorKind,
    SandboxApiException,
    SandboxException,
    SandboxInternalException,
    SandboxWakeTimeoutException,
)
from opensandbox.transport import JitterMode, RetryCause, RetryEvent, RetryPolicy

_LONGEST_RETRY_AFTER = 60
_CAUSES: dict[type[Exception], RetryCause] = {
    httpx.ConnectError: RetryCause.PRE_SEND,
    httpx.ConnectTimeout: RetryCause.PRE_SEND,
    httpx.PoolTimeout: RetryCause.PRE_SEND,
    httpx.ReadTimeout: RetryCause.READ_TIMEOUT,
    httpx.WriteTimeout: RetryCause.WRITE_TIMEOUT,
    httpx.RemoteProtocolError: RetryCause.UNEXPECTED_EOF,
}


def cause_of(error: SandboxException) -> RetryCause:
    if isinstance(error, SandboxWakeTimeoutException):
        return RetryCause.WAKE_TIMEOUT
    if error.status:
        return RetryCause.for_status(error.status)
    return next((c for cls, c in _CAUSES.items() if isinstance(error.__cause__, cls)), RetryCause.OPAQUE_TRANSPORT)


def did_no_work(error: SandboxException) -> bool:
    """Whether the request certainly did not run, and may if it is sent again."""
    refused = error.kind in (ErrorKind.NO_CAPACITY, ErrorKind.RATE_LIMITED)
    return refused or cause_of(error) in (RetryCause.PRE_SEND, RetryCause.WAKE_TIMEOUT)


def may_have_run(error: SandboxException) -> bool:
    """Whether the failure leaves open what the server did."""
    if not isinstance(error, SandboxApiException | SandboxInternalException):
        return False  # the SDK's own verdict, not an answer or the lack of one
    return not did_no_work(error) and not 300 <= error.status < 500 and error.kind is not ErrorKind.INVALID_REQUEST


class Attempts:
    """The retry budget of one call."""

    def __init__(self, policy: RetryPolicy, method: str, repeatable: bool) -> None:
        self._policy, self._method, self._repeatable = policy, method, repeatable
        self._started = monotonic()
        self._deadline = self._started + policy.overall_deadline.total_seconds() if policy.overall_deadline else None
        self._retries = self._wakes = 0
        self._last_delay = 0.0

    def timeout(self, wanted: float) -> float:
        """The longest silence that the next attempt may wait through."""
        if self._policy.per_attempt_timeout:
            wanted = min(wanted, self._policy.per_attempt_timeout.total_seconds())
        return max(min(wanted, self._deadline - monotonic()), 0.001) if self._deadline else wanted

    def delay_after(self, error: SandboxException, url: str) -> float | None:
        """The seconds to wait before the next attempt, or None if there is to be none."""
        if isinstance(error, SandboxWakeTimeoutException):
            delay = self._wake_delay(error)
        elif self._retries < self._policy.max_retries and self._is_safe(error):
            delay = self._backoff() if error.retry_after is None else error.retry_after.total_seconds()
            if error.retry_after and delay > _LONGEST_RETRY_AFTER:
                return None
            self._retries += 1
        else:
            return None
        if delay is None or (self._deadline and monotonic() + delay >= self._deadline):
            return None
        self._last_delay = delay
        self._report(error, url, delay)
        return delay

    def _is_safe(self, error: SandboxException) -> bool:
        if did_no_work(error):
            return True
        if error.status:
            final = error.kind in (ErrorKind.LIMIT_REACHED, ErrorKind.FEATURE_UNAVAILABLE)
            return not final and error.status in self._policy.retryable_statuses_for(
                "GET" if self._repeatable else "POST"
            )
        return self._repeatable and error.kind in (ErrorKind.NETWORK_ERROR, ErrorKind.TIMEOUT)

    def _wake_delay(self, error: SandboxWakeTimeoutException) -> float | None:
        self._wakes += 1
        error.attempts, error.waited = self._wakes, timedelta(seconds=monotonic() - self._started)
        wait = timedelta(seconds=1) if error.retry_after is None else error.retry_after
        policy = self._policy
        too_late = policy.wake_overall_deadline and wait > policy.wake_overall_deadline - error.waited
        if not policy.wake_retry_enabled or self._wakes >= policy.wake_max_attempts or too_late:
            return None
        return wait.total_seconds()

    def _backoff(self) -> float:
        policy = self._policy
        first, most = policy.initial_backoff.total_seconds(), policy.max_backoff.total_seconds()
        if policy.jitter is JitterMode.DECORRELATED:
            return min(most, random.uniform(first, max(first, self._last_delay * policy.backoff_multiplier)))
        grown = min(most, first * policy.backoff_multiplier ** min(self._retries, 64))
        return random.uniform(0, grown) if policy.jitter is JitterMode.FULL else grown

    def _report(self, error: SandboxException, url: str, delay: float) -> None:
        if self._policy.on_retry:
            used = self._retries + self._wakes - 1
            cause, backoff = cause_of(error), timedelta(seconds=delay)
            event = RetryEvent(
                used + 2, used, self._method, url, cause, error.status_code, backoff, error.request_id, error
            )
            try:
                self._policy.on_retry(event)
            except Exception:  # an observer must not turn a call that can still succeed into a failure
                log.warning("on_retry raised", exc_info=True)
