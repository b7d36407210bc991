"""Every failure of the SDK, and the one translator that produces them.

SandboxException
    SandboxApiException
        SandboxAuthException
        SandboxNotFoundException
        SandboxFileNotFoundException      also a FileNotFoundError
        SandboxStateException
        SandboxRateLimitException
        SandboxWakeTimeoutException
    SandboxInternalException
        SandboxConnectionException
        SandboxTimeoutException
    SandboxUnhealthyException
    SandboxReadyTimeoutException
    InvalidArgumentException              also a ValueError
    CommandFailedException
    PoolEmptyException
    PoolAcquireFailedException
    PoolNotRunningException
    PoolStateStoreUnavailableException
    PoolStateStoreContentionException
    PoolDestroyedException
    PoolDestroyIncompleteException
"""

from __future__ import annotations

import errno
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, ClassVar, Self

from opensandbox.error_codes import CODES, ErrorKind, kind_of_status
from opensandbox_api.errors import UnexpectedStatus
from opensandbox_api.model import Model

if TYPE_CHECKING:
    from opensandbox.models.execd import Execution

__all__ = [
    "CommandFailedException",
    "ErrorKind",
    "ExceptionConverter",
    "InvalidArgumentException",
    "PoolAcquireFailedException",
    "PoolDestroyIncompleteException",
    "PoolDestroyedException",
    "PoolEmptyException",
    "PoolNotRunningException",
    "PoolStateStoreContentionException",
    "PoolStateStoreUnavailableException",
    "SandboxApiException",
    "SandboxAuthException",
    "SandboxConnectionException",
    "SandboxError",
    "SandboxException",
    "SandboxFileNotFoundException",
    "SandboxInternalException",
    "SandboxNotFoundException",
    "SandboxRateLimitException",
    "SandboxReadyTimeoutException",
    "SandboxStateException",
    "SandboxTimeoutException",
    "SandboxUnhealthyException",
    "SandboxWakeTimeoutException",
]


class SandboxError:
    """A code and a message: the server's, verbatim, or one of the constants here."""

    INTERNAL_UNKNOWN_ERROR = "INTERNAL_UNKNOWN_ERROR"
    READY_TIMEOUT = "READY_TIMEOUT"
    UNHEALTHY = "UNHEALTHY"
    INVALID_ARGUMENT = "INVALID_ARGUMENT"
    UNEXPECTED_RESPONSE = "UNEXPECTED_RESPONSE"
    RATE_LIMIT = "RATE_LIMIT"
    WAKE_TIMEOUT = "WAKE_TIMEOUT"
    POOL_EMPTY = "POOL_EMPTY"
    POOL_ACQUIRE_FAILED = "POOL_ACQUIRE_FAILED"
    POOL_STATE_STORE_UNAVAILABLE = "POOL_STATE_STORE_UNAVAILABLE"
    POOL_STATE_STORE_CONTENTION = "POOL_STATE_STORE_CONTENTION"
    POOL_NOT_RUNNING = "POOL_NOT_RUNNING"
    POOL_DESTROYED = "POOL_DESTROYED"
    POOL_DESTROY_INCOMPLETE = "POOL_DESTROY_INCOMPLETE"
    # The official SDK names these three. Here they are INTERNAL_UNKNOWN_ERROR, told apart by class and kind.
    TIMEOUT = "TIMEOUT"
    CONNECTION = "CONNECTION"
    COMMAND_STREAM_INCOMPLETE = "COMMAND_STREAM_INCOMPLETE"

    def __init__(self, code: str, message: str | None = None) -> None:
        self.code = code
        self.message = message

    def __repr__(self) -> str:
        return f"SandboxError(code={self.code!r}, message={self.message!r})"


class SandboxException(Exception):
    """The root of every failure. `str(e)` gives the operation, message, code, request id and what to do next."""

    _code: ClassVar[str] = SandboxError.INTERNAL_UNKNOWN_ERROR

    kind: ErrorKind
    """What happened, whatever the runtime."""
    status_code: int | None = None
    """The HTTP status, if there was an answer."""
    retry_after: timedelta | None = None
    """How long the server asked the caller to wait."""
    operation: str | None = None
    """The API operation that failed, such as `create_sandbox`."""
    hint: str | None = None
    """What to do next."""
    result: Any = None
    """The output so far of an `exec` or a shell's run, with exit code -1."""
    execution: Execution | None = None
    """For a command that was cut short: its id, and its output so far."""
    create_tag: dict[str, str] | None = None
    """For a create whose outcome is unknown: the metadata filter that finds the sandbox if it was made."""

    def __init__(
        self,
        message: str | None = None,
        cause: BaseException | None = None,
        error: SandboxError | None = None,
        request_id: str | None = None,
        is_retryable: bool | None = None,
    ) -> None:
        self.error = error or SandboxError(self._code, message or CODES[self._code].meaning)
        self.message = message or self.error.message or self.error.code
        self.args = (self.message,)
        self.request_id = request_id
        if cause is not None:
            self.__cause__ = cause
        row = CODES.get(self.error.code) or CODES[self._code]
        self.kind = getattr(self, "kind", row.kind)
        self._retryable = row.retryable if is_retryable is None else is_retryable

    @property
    def code(self) -> str:
        """The same as `error.code`."""
        return self.error.code

    @property
    def status(self) -> int:
        """The HTTP status, or 0 when there was no answer."""
        return self.status_code or 0

    @property
    def is_retryable(self) -> bool:
        """Whether the same call may succeed later, and repeating it is safe."""
        return self._retryable

    def but(self, **fields: Any) -> Self:
        """Set fields, such as `kind` or `hint`, and return the exception."""
        vars(self).update(fields)
        return self

    def __str__(self) -> str:
        facts = [self.code, self.status_code and f"HTTP {self.status_code}"]
        facts += [self.request_id and f"request_id={self.request_id}"]
        text = f"{self.operation}: {self.message}" if self.operation else self.message
        if self.error.message and self.error.message not in text:
            text += f": {self.error.message}"
        return f"{text} [{', '.join(str(fact) for fact in facts if fact)}] {self.hint or ''}".rstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message,), vars(self)


class SandboxApiException(SandboxException):
    """An HTTP answer that is not the expected success."""

    _code = SandboxError.UNEXPECTED_RESPONSE

    def __init__(
        self,
        message: str | None = None,
        cause: BaseException | None = None,
        status_code: int | None = None,
        error: SandboxError | None = None,
        request_id: str | None = None,
        response_body: bytes | None = None,
        is_retryable: bool | None = None,
    ) -> None:
        super().__init__(message, cause, error, request_id, is_retryable)
        self.status_code = status_code
        self.response_body = response_body


class SandboxAuthException(SandboxApiException):
    """The credentials are missing, wrong, or not enough for the call."""


class SandboxNotFoundException(SandboxApiException):
    """The sandbox is gone."""


class SandboxFileNotFoundException(SandboxApiException, FileNotFoundError):
    """The path does not exist in the sandbox."""

    errno = errno.ENOENT


class SandboxStateException(SandboxApiException):
    """The sandbox or snapshot is in the wrong state for the call."""


class SandboxRateLimitException(SandboxApiException):
    """The server answered 429. `retry_after` holds its wait."""

    _code = SandboxError.RATE_LIMIT

    def __init__(
        self,
        message: str | None = None,
        cause: BaseException | None = None,
        status_code: int | None = 429,
        error: SandboxError | None = None,
        request_id: str | None = None,
        retry_after: timedelta | None = None,
        response_body: bytes | None = None,
        is_retryable: bool | None = None,
    ) -> None:
        super().__init__(message, cause, status_code, error, request_id, response_body, is_retryable)
        self.retry_after = retry_after


class SandboxWakeTimeoutException(SandboxApiException):
    """An idle sandbox did not wake within the retry policy's budget. The request never reached it."""

    _code = SandboxError.WAKE_TIMEOUT

    def __init__(
        self,
        message: str | None = None,
        cause: BaseException | None = None,
        attempts: int = 0,
        waited: timedelta | None = None,
        error: SandboxError | None = None,
        request_id: str | None = None,
        response_body: bytes | None = None,
    ) -> None:
        super().__init__(message, cause, 503, error, request_id, response_body)
        self.attempts = attempts
        self.waited = waited or timedelta(0)


class SandboxInternalException(SandboxException):
    """There was no usable answer. The code is always `INTERNAL_UNKNOWN_ERROR`; `kind` says more."""


class SandboxConnectionException(SandboxInternalException):
    """The connection could not be made, or broke."""

    kind = ErrorKind.NETWORK_ERROR


class SandboxTimeoutException(SandboxInternalException):
    """The other side stayed silent for too long."""

    kind = ErrorKind.TIMEOUT


class SandboxUnhealthyException(SandboxException):
    """The sandbox failed or vanished while starting, or a snapshot or template failed while being made."""

    _code = SandboxError.UNHEALTHY


class SandboxReadyTimeoutException(SandboxException):
    """What was awaited was not ready in time. The message says what the last probe saw."""

    _code = SandboxError.READY_TIMEOUT


class InvalidArgumentException(SandboxException, ValueError):
    """An argument was refused before anything was sent."""

    _code = SandboxError.INVALID_ARGUMENT


class _NotText(InvalidArgumentException, UnicodeDecodeError):
    """A file is not in the encoding that was asked for. Programs catch UnicodeDecodeError to tell binary files."""

    @classmethod
    def of(cls, message: str, cause: UnicodeError) -> Self:
        error = cls(message, cause)
        for name in ("encoding", "object", "start", "end", "reason") if isinstance(cause, UnicodeDecodeError) else ():
            setattr(error, name, getattr(cause, name))
        return error


class CommandFailedException(SandboxException):
    """A command run with `check=True`, or by a file helper, did not exit with 0. `result` is its whole result."""

    _code = "command_failed"

    def __init__(
        self, message: str | None = None, *, exit_code: int | None = None, stderr: str = "", result: Any = None
    ) -> None:
        if message is None:
            ended = "timed out" if getattr(result, "timed_out", False) else f"exited with code {exit_code}"
            message = f"The command {ended}: {stderr.strip()[-500:]}".removesuffix(": ")
        super().__init__(message)
        self.exit_code = exit_code
        self.stderr = stderr
        self.result = result


class PoolEmptyException(SandboxException):
    """The pool had no idle sandbox, and the policy does not create one."""

    _code = SandboxError.POOL_EMPTY


class PoolAcquireFailedException(SandboxException):
    """The idle sandboxes that were tried were unusable, and the policy does not create one."""

    _code = SandboxError.POOL_ACQUIRE_FAILED


class PoolNotRunningException(SandboxException):
    """The pool has not been started, or was shut down."""

    _code = SandboxError.POOL_NOT_RUNNING


class PoolStateStoreUnavailableException(SandboxException):
    """The pool's state store cannot be reached."""

    _code = SandboxError.POOL_STATE_STORE_UNAVAILABLE


class PoolStateStoreContentionException(SandboxException):
    """The pool's state store was too busy for an atomic step."""

    _code = SandboxError.POOL_STATE_STORE_CONTENTION


class PoolDestroyedException(SandboxException):
    """The pool's name has been destroyed."""

    _code = SandboxError.POOL_DESTROYED


class PoolDestroyIncompleteException(SandboxException):
    """Destroying a pool stopped part of the way. Calling destroy again carries on."""

    _code = SandboxError.POOL_DESTROY_INCOMPLETE


class ExceptionConverter:
    """Turns any exception into one of the tree."""

    @staticmethod
    def to_sandbox_exception(e: Exception) -> SandboxException:
        """The SDK's form of `e`, with `e` as its `__cause__`. One of the tree is returned as it is."""
        import httpx

        if isinstance(e, SandboxException):
            return e
        text = f"{type(e).__name__}: {e}".removesuffix(": ")
        converted: SandboxException
        if isinstance(e, UnexpectedStatus):
            converted = _from_answer(e.status_code, e.content, httpx.Headers(e.headers))
        elif isinstance(e, httpx.HTTPStatusError):
            body = b""
            with suppress(httpx.ResponseNotRead):
                body = e.response.content
            converted = _from_answer(e.response.status_code, body, e.response.headers)
        elif isinstance(e, httpx.TimeoutException | TimeoutError):
            converted = SandboxTimeoutException(text, is_retryable=True)
        elif isinstance(e, httpx.NetworkError | httpx.RemoteProtocolError | httpx.ProxyError | ConnectionError):
            converted = SandboxConnectionException(text, is_retryable=True)
        elif isinstance(e, ValueError | TypeError | httpx.InvalidURL) and not isinstance(e, OSError):
            converted = InvalidArgumentException(str(e))
        else:
            converted = SandboxInternalException(text)
            if isinstance(e, NotImplementedError):
                converted.kind = ErrorKind.FEATURE_UNAVAILABLE
        converted.__cause__ = e
        return converted

    @staticmethod
    @contextmanager
    def translating() -> Iterator[None]:
        """Raise the SDK's form of whatever the block raises. Keep a caller's own code out of the block."""
        try:
            yield
        except SandboxException:
            raise
        except Exception as e:
            raise ExceptionConverter.to_sandbox_exception(e) from e


def _from_answer(status: int, body: bytes, headers: Mapping[str, str]) -> SandboxApiException:
    code, message = _read_error(body)
    row = CODES.get(code or "")
    kind = row.kind if row else kind_of_status(status)
    if status == 404 and code == "INVALID_REQUEST_BODY":  # execd's answer for an unknown command id
        kind = ErrorKind.NOT_FOUND

    cls: type[SandboxApiException] = SandboxApiException
    if status == 503 and headers.get("OpenSandbox-Wake") == "expired":
        cls, kind = SandboxWakeTimeoutException, ErrorKind.TIMEOUT
    elif status == 429:
        cls = SandboxRateLimitException
    elif kind in (ErrorKind.NO_API_KEY, ErrorKind.UNAUTHORIZED, ErrorKind.FORBIDDEN):
        cls = SandboxAuthException
    elif kind is ErrorKind.INVALID_STATE:
        cls = SandboxStateException
    elif code == "FILE_NOT_FOUND":
        cls = SandboxFileNotFoundException
    elif code and code.endswith("SANDBOX_NOT_FOUND"):
        cls, kind = SandboxNotFoundException, ErrorKind.NOT_FOUND

    error = SandboxError(code or cls._code, message or f"The server answered {status} with no message")
    return cls(error=error, request_id=headers.get("X-Request-ID"), response_body=body).but(
        status_code=status,
        kind=kind,
        hint=row.remedy if row else None,
        retry_after=_read_retry_after(headers.get("Retry-After", "")),
        _retryable=row.retryable if row else status in (408, 425, 429, 502, 503, 504),
    )


def _read_error(body: bytes) -> tuple[str | None, str | None]:
    """The code and message of an error body, in any of the envelopes that servers and gateways use."""
    text = body.decode(errors="replace")
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        found = None
    while isinstance(found, dict) and "code" not in found and (inner := found.get("error") or found.get("detail")):
        found = inner
    if isinstance(found, list):  # FastAPI's validation errors, whose "input" may hold a password
        found = "; ".join(f"{e.get('loc')}: {e.get('msg')}" for e in found if isinstance(e, dict))
    code, message = (found.get("code"), found.get("message")) if isinstance(found, dict) else (None, found)
    return (
        code if isinstance(code, str) else None,
        message if isinstance(message, str) else " ".join(text.split())[:300],
    )


def _read_retry_after(value: str) -> timedelta | None:
    from email.utils import parsedate_to_datetime

    with suppress(ValueError, OverflowError):
        return max(timedelta(seconds=float(value)), timedelta(0))
    with suppress(ValueError, TypeError, OverflowError):
        return max(parsedate_to_datetime(value) - datetime.now(UTC), timedelta(0))
    return None


Model.invalid = InvalidArgumentException
