"""Polling until something is ready."""

from collections.abc import Callable
from time import monotonic

from opensandbox._core.arguments import Duration, seconds
from opensandbox._core.states import STOPPED, describe, wrong_state
from opensandbox._native.aio import MaybeResult, sleep, within
from opensandbox.constants import DEFAULT_EXECD_PORT
from opensandbox.exceptions import (
    ErrorKind,
    SandboxAuthException,
    SandboxException,
    SandboxNotFoundException,
    SandboxReadyTimeoutException,
    SandboxUnhealthyException,
)

from .link import Link


class Poll:
    """A time limit, with pauses that start short and grow with the time already spent."""

    def __init__(self, what: str, timeout: Duration | None, longest_pause: Duration = 1.0) -> None:
        self._what = what
        self.timeout = float("inf") if timeout is None else seconds(timeout, "The timeout")
        self.longest_pause = seconds(longest_pause, "The polling interval")
        self.restart()

    def restart(self) -> None:
        self._started = monotonic()

    @property
    def left(self) -> float:
        return self._started + self.timeout - monotonic()

    async def pause(self, saw: Exception | str, growth: float = 0.2, at_least: float = 0.01) -> None:
        """Wait before the next look, or raise with what the last one saw."""
        wanted = min(max((monotonic() - self._started) * growth, at_least), self.longest_pause)
        if self.left <= 0:
            raise SandboxReadyTimeoutException(
                f"{self._what} timed out after {self.timeout:g} s. Last seen: {str(saw) or repr(saw)}",
                saw if isinstance(saw, Exception) else None,
            )
        await sleep(min(wanted, self.left))


async def until_ready(
    link: Link,
    poll: Poll,
    health_check: Callable[[], MaybeResult[bool]] | None = None,
    *,
    starting: bool = False,
    skip_health_check: bool = False,
) -> None:
    """Wait for execd's endpoint, and then for a ping or the caller's check.

    Meanwhile the server is asked once a second, so that a sandbox that will never be ready fails early.
    """
    located, asked_at = False, monotonic()
    while True:
        saw: Exception | str
        try:
            if not located:
                await link.endpoint(DEFAULT_EXECD_PORT, probe=True)
                located = True
            if skip_health_check:
                return None
            if health_check is None:
                return await link.execd.ping(min(link.probe_timeout, 2, max(poll.left, 0.25)))
        except SandboxException as e:
            saw = e
            if isinstance(e, SandboxAuthException | ValueError) or (not located and not _passes(e, starting)):
                await link.server.explain(e)
                raise
        else:
            try:
                if await within(max(poll.left, 0.25), health_check):
                    return None
                saw = "the health check returned false"
            except Exception as e:  # checks usually just try their service, and fail until it is up
                saw = e
        if monotonic() > asked_at + 1 or poll.left <= 0 or isinstance(saw, SandboxNotFoundException):
            await _raise_if_hopeless(link, starting)
            asked_at = monotonic()
        if located and health_check:
            await poll.pause(saw, at_least=poll.longest_pause)
        else:  # a refused connection costs the server nothing, so execd's own port is tried more often
            await poll.pause(saw, growth=0.02 if located and not getattr(saw, "status", 0) else 0.2)


def _passes(error: SandboxException, starting: bool) -> bool:
    """Whether a failure to get the endpoint is worth waiting out."""
    if starting:
        return error.is_retryable or error.kind in (ErrorKind.NOT_FOUND, ErrorKind.INVALID_STATE) or error.status >= 500
    return error.is_retryable and bool(error.status)


async def _raise_if_hopeless(link: Link, starting: bool) -> None:
    try:
        status = await link.status()
    except SandboxNotFoundException as e:
        if starting:
            raise SandboxUnhealthyException(f"Sandbox {link.id} vanished while starting: {e.message}", e) from e
        raise
    if status and status.state in STOPPED:
        if starting:
            raise SandboxUnhealthyException(f"Sandbox {link.id} did not start. It is {describe(status)}")
        raise wrong_state(link.id, status)
    if status and status.state == "Paused" and not starting:
        await link.verify()
