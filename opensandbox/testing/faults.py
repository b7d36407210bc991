"""Which calls are to fail."""

from __future__ import annotations

import difflib
import math
import threading
from collections.abc import Collection
from typing import TYPE_CHECKING, Any, Self

from opensandbox._core import observe
from opensandbox._core.arguments import Duration, seconds, whole
from opensandbox.error_codes import CODES
from opensandbox.exceptions import InvalidArgumentException
from opensandbox_api.api import diagnostics, egress, execd, lifecycle

from .transport import NETWORK_FAULTS, FaultyTransport

if TYPE_CHECKING:
    from opensandbox_api.types import Call

_OPERATIONS = {name for api in (lifecycle, execd, egress, diagnostics) for name in api.__all__}

armed: list[Fault] = []
_lock = threading.Lock()


def inject(
    operation: str,
    fault: str | int,
    *,
    times: int | None = 1,
    attempts: int | None = None,
    status: int | None = None,
    message: str | None = None,
    retry_after: Duration | None = None,
    after: int | str | bytes | None = None,
) -> Fault:
    """Make the next calls of an operation fail: on any handle of this process, in both flavours, against any server.

    The fault lasts until it is used up or closed. Use it as a context manager; in the body of a pytest test, a bare
    call lasts to the test's end.

    Args:
        operation: An operationId of the API, such as "create_sandbox" or "run_command".
        fault: An error code; an HTTP status, for an answer with no code; "refused", "reset" or "timeout", with which
            the request is not delivered; "lost", with which the server does the work and its answer is dropped; or
            "cut", with which the answer breaks off.
        times: How many calls fail, or None for all. A call fails in each of its retries, so the caller sees the error.
        attempts: In place of `times`: how many single requests fail, so that a retry can succeed.
        status: In place of the code's usual status. With it, the code need not be in the catalogue.
        message: In place of the code's meaning.
        retry_after: The answer's Retry-After.
        after: Where "cut" cuts: after this many bytes, or after the line that holds this text. By default, after a
            stream's first event, or in the middle of any other answer.
    """
    _known("operation", operation, _OPERATIONS)
    if isinstance(fault, int):
        status, fault = fault, "UNEXPECTED_RESPONSE"
    if status is None:
        _known("fault", fault, [*NETWORK_FAULTS, *CODES])
    else:
        whole(status, "status", 300, 599)
    if attempts is not None and times != 1:
        raise InvalidArgumentException("Give times or attempts, not both")
    if after is not None and fault != "cut":
        raise InvalidArgumentException('after goes with the fault "cut"')
    count = times if attempts is None else attempts
    left = math.inf if count is None else whole(count, "times" if attempts is None else "attempts", 1)
    wait = None if retry_after is None else seconds(retry_after, "retry_after")
    return Fault(operation, FaultyTransport(fault, status, message, wait, after), left, attempts is None)


class Fault:
    """A fault that `inject` has armed."""

    def __init__(self, operation: str, transport: FaultyTransport, left: float, whole_calls: bool) -> None:
        self._operation, self._transport, self._left, self._whole_calls = operation, transport, left, whole_calls
        self._calls: set[Call[Any]] = set()
        self._others: dict[str, None] = {}
        with _lock:
            if not armed:
                observe.taps.append(_tap)
            armed.append(self)

    def __repr__(self) -> str:
        return f"<Fault {self._transport.fault!r} on {self._operation}>"

    @property
    def calls(self) -> int:
        """How many calls it has met."""
        return len(self._calls)

    @property
    def attempts(self) -> int:
        """How many requests it has failed, retries included."""
        return len(self._transport.failed)

    def close(self, check: bool = True) -> None:
        """Disarm it. With `check`, raise AssertionError if it never happened, since the test then proved nothing."""
        with _lock:
            if self not in armed:
                return
            armed.remove(self)
            if not armed:
                observe.taps.remove(_tap)
        if check and not self.attempts:
            others = ", ".join(self._others) or "none"
            why = "the answer ended before the cut" if self._calls else f"the operations called were: {others}"
            raise AssertionError(f"{self} never happened; {why}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self.close(check=kind is None)

    def _claims(self, call: Call[Any]) -> bool:
        if call.operation != self._operation:
            self._others[call.operation] = None
            return False
        if self._whole_calls and call in self._calls:
            return True
        if not self._left:
            return False
        self._left -= 1
        self._calls.add(call)
        return True


def _tap(call: Call[Any], config: Any, transport: Any) -> Any:
    with _lock:  # faults on one operation take their turns in the order in which they were armed
        fault = next((fault for fault in armed if fault._claims(call)), None)
    return fault._transport.over(transport) if fault else transport


def _known(what: str, name: object, names: Collection[str]) -> None:
    if not isinstance(name, str) or name not in names:
        typed, spellings = str(name).lower(), {known.lower(): known for known in sorted(names)}
        close = [known for known in spellings if typed in known] + difflib.get_close_matches(typed, spellings, 4, 0.5)
        listed = ", ".join(spellings[known] for known in list(dict.fromkeys(close))[:6] or spellings)
        raise InvalidArgumentException(f"There is no {what} {name!r}. {'Close' if close else 'Known'} ones: {listed}")
