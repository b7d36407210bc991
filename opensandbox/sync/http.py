# Generated from opensandbox/aio/http.py by `make generate`. Do not edit.
"""The one place that sends requests, retries them and translates their failures."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext, suppress
from time import monotonic
from typing import Any, TypedDict, TypeVar, Unpack

import httpx

from opensandbox._core import observe, wire
from opensandbox._core.retry import Attempts, may_have_run
from opensandbox._core.wire import Target
from opensandbox._native.sync import Event, Result, Semaphore, resolve, sleep
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import (
    ErrorKind,
    ExceptionConverter,
    SandboxException,
    SandboxInternalException,
)
from opensandbox.transport import IDEMPOTENT_METHODS, RetryPolicy
from opensandbox_api.types import Call

T = TypeVar("T")

_ONCE = RetryPolicy.disabled()
_MAX_WAITING = 100
"""Requests to one place that may wait for their answer to start; more of them queue. Open streams do not count."""


class _Options(TypedDict, total=False):
    body: Iterable[bytes] | bytes
    """In place of JSON. It is iterated once for each attempt, and what it raises comes out unchanged."""
    timeout: float
    """In place of the config's `request_timeout`."""
    probe: bool
    """Send once, and do not ask what went wrong."""
    repeatable: bool
    """Sending it twice does no harm, whatever its method."""
    abandoned: Event
    """Once it is set, nothing more is sent."""
    target: Target


class ReplySync:
    """An answer whose body is read piece by piece. Its reader must close it."""

    def __init__(self, operation: str, response: httpx.Response) -> None:
        self.operation, self.response = operation, response
        self._native = response.extensions.get("native")
        encoded = "content-encoding" in response.headers or response.is_stream_consumed
        self._pieces: Iterator[bytes] = iter(response.iter_bytes() if encoded else response.stream)  # type: ignore[arg-type]

    def read(self, deadline: float | None = None) -> bytes:
        """The next piece, or nothing at the end."""
        if self._native:
            self._native.deadline = deadline
        try:
            for piece in self._pieces:
                if piece:
                    return piece
        except Exception as e:
            raise _translated(e).but(operation=self.operation) from e
        return b""

    def read_all(self, limit: float = float("inf")) -> bytes:
        pieces, size = [], 0
        while size < limit and (piece := self.read()):
            pieces.append(piece)
            size += len(piece)
        return b"".join(pieces)

    def close(self, *, finished: bool = False) -> None:
        """With `finished`, only the stream's end is still to come, so the connection can serve again after it."""
        if finished and self._native:
            self._native.park()
        with suppress(Exception):
            self.response.close()


class HttpSync:
    """Sends generated calls to one place, which a subclass locates."""

    def __init__(self, config: ConnectionConfigSync) -> None:
        self.config = config
        self._waiting = Semaphore(_MAX_WAITING)
        self._on_stall: Callable[[], Result[None]] | None = None

    def target(self) -> Target:
        """Where requests go."""
        raise NotImplementedError

    def explain(self, error: SandboxException) -> None:
        """Add to a failure, or raise a better one in its place."""

    def is_snapshot_pause(self, error: SandboxException) -> bool:
        """Whether a request was refused only because a snapshot is being taken."""
        return False

    def call(self, call: Call[T], **options: Unpack[_Options]) -> T:
        """The parsed answer."""
        return self.parse(call, self.fetch(call, **options))

    def fetch(self, call: Call[Any], **options: Unpack[_Options]) -> httpx.Response:
        """The successful answer, read whole."""
        return self._send(call, False, options)

    def open(self, call: Call[Any], **options: Unpack[_Options]) -> ReplySync:
        """The successful answer, with its body still to be read."""
        return ReplySync(call.operation, self._send(call, True, options))

    @staticmethod
    def parse(call: Call[T], response: httpx.Response) -> T:
        try:
            return call.parse(response)
        except Exception as e:
            raise wire.unexpected(call.operation, response, e) from e

    def _send(self, call: Call[Any], stream: bool, options: _Options) -> httpx.Response:
        config, probe, abandoned = self.config, options.get("probe"), options.get("abandoned")
        repeatable = options.get("repeatable") or call.method in IDEMPOTENT_METHODS
        attempts = Attempts(_ONCE if probe else config.retry_policy, call.method, repeatable)
        timeout = options.get("timeout") or config.request_timeout.total_seconds()
        ran, give_up = False, monotonic() + timeout
        with observe.span(call) if config.enable_tracing else nullcontext():
            while True:
                target = options.get("target") or self.target()
                failures: list[Exception] = []
                with self._waiting:
                    if abandoned and abandoned.is_set():
                        raise SandboxInternalException("The caller gave up").but(kind=ErrorKind.INVALID_REQUEST)
                    limit = timeout if stream else attempts.timeout(timeout)
                    try:
                        return self._attempt(call, target, stream, limit, options, failures)
                    except Exception as e:
                        error = _translated(e)
                if failures:
                    raise failures[0]
                if not probe and monotonic() < give_up and self.is_snapshot_pause(error):
                    sleep(0.1)
                    continue
                error.operation = error.operation or call.operation
                if ran and call.method == "DELETE" and error.status == 404:
                    return httpx.Response(204)  # an earlier attempt did it, and its answer was lost
                ran = ran or may_have_run(error)
                if ran and not repeatable:
                    error.but(_retryable=False)
                if not probe:
                    self.explain(error)
                delay = attempts.delay_after(error, target.origin + call.path)
                if delay is None:
                    raise error
                self._log("%s; trying again in %.2f s", error, delay)
                (abandoned.wait(delay) if abandoned else sleep(delay))

    def _attempt(
        self, call: Call[Any], target: Target, stream: bool, limit: float, options: _Options, failures: list[Exception]
    ) -> httpx.Response:
        body = options.get("body")
        extensions = {
            "timeout": {"connect": limit, "read": limit, "write": limit, "pool": limit},
            "on_stall": None if options.get("probe") else self._on_stall,
        }
        content = body if body is None or isinstance(body, bytes) else _noting_failure(body, failures)
        with ExceptionConverter.translating():
            request = wire.build_request(call, target, content, extensions)
        started = monotonic()
        try:
            response = self._transmit(call, request)
        except httpx.TransportError as e:
            self._log("%s %s%s: %r", call.method, target.origin, call.path, e)
            raise _translated(e, target.origin) from e
        if self.config.debug:
            took = (monotonic() - started) * 1000
            self._log("%s %s%s: %d in %.1f ms", call.method, target.origin, call.path, response.status_code, took)
        good = response.is_success and not wire.is_web_page(response)
        if good and stream:
            return response
        reply = ReplySync(call.operation, response)
        try:
            if good:
                response._content = reply.read_all()  # what httpx's own read does, without its four generators
                return response
            text = b""
            with suppress(SandboxException):
                text = reply.read_all(wire.MAX_ERROR_BODY)
            raise wire.refusal(call, target, response, text[: wire.MAX_ERROR_BODY])
        finally:
            reply.close()

    def _transmit(self, call: Call[Any], request: httpx.Request) -> httpx.Response:
        config = self.config
        transport: httpx.BaseTransport = config.transport or config._shared().transport
        for tap in observe.taps[:]:
            transport = tap(call, config, transport)
        if not config.follow_redirects and not config.event_hooks:
            return transport.handle_request(request)

        def before(sent: httpx.Request) -> None:
            for hook in config.event_hooks.get("request", ()):
                resolve(hook(sent))
            wire.keep_secrets_home(sent, request.url)

        def after(response: httpx.Response) -> None:
            for hook in config.event_hooks.get("response", ()):
                resolve(hook(response))

        client = httpx.Client(transport=transport, event_hooks={"request": [before], "response": [after]})
        return client.send(request, stream=True, follow_redirects=config.follow_redirects)

    def _log(self, message: str, *values: object) -> None:
        if self.config.debug:
            observe.show_debug_log()
            observe.log.debug(message, *values)


def _translated(e: Exception, origin: str | None = None) -> SandboxException:
    """A failure while talking. It is never the caller's invalid argument, whatever its class."""
    error = ExceptionConverter.to_sandbox_exception(e)
    if error is not e and isinstance(error, ValueError):
        return SandboxInternalException(f"{type(e).__name__}: {e}", e)
    if origin:
        error.message = error.error.message = f"No answer from {origin}: {error.message}"
    return error


def _noting_failure(body: Iterable[bytes], failures: list[Exception]) -> Iterator[bytes]:
    """Transports wrap what a body raises as a network error, so the original is kept aside."""
    try:
        yield from body
    except Exception as e:
        failures.append(e)
        raise RuntimeError("the request's body failed") from e
