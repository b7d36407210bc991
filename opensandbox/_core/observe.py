"""Logs and traces."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from opensandbox.constants import VERSION
from opensandbox.exceptions import InvalidArgumentException, SandboxException
from opensandbox_api.types import Call

log = logging.getLogger("opensandbox")
log.addHandler(logging.NullHandler())

taps: list[Callable[[Call[Any], Any, Any], Any]] = []
"""For `opensandbox.testing`: each takes an attempt's call, config and transport, and gives the transport to use."""


@cache
def show_debug_log() -> None:
    """Make `debug=True` visible in a program that has not set up logging."""
    if not log.level:
        log.setLevel(logging.DEBUG)
    if not logging.root.handlers and len(log.handlers) == 1:
        log.addHandler(logging.StreamHandler())


def tracer() -> Any:
    try:
        from opentelemetry import trace
    except ImportError as e:
        raise InvalidArgumentException("enable_tracing needs the package's `tracing` extra (opentelemetry-api)") from e
    return trace.get_tracer("opensandbox", VERSION)


@contextmanager
def span(call: Call[Any]) -> Iterator[None]:
    """One span for a call and its retries. The trace's context travels in the request's headers."""
    start = tracer().start_as_current_span
    from opentelemetry import propagate, trace

    attributes = {"http.request.method": call.method, "url.path": call.path}
    with start(f"opensandbox.{call.operation}", kind=trace.SpanKind.CLIENT, attributes=attributes) as current:
        propagate.inject(call.headers)
        try:
            yield
        except SandboxException as e:
            current.set_attribute("error.type", e.code)
            raise
