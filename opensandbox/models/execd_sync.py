"""The callbacks of the blocking API."""

from collections.abc import Callable
from typing import Any

from .execd import ExecutionHandlers

__all__ = ["ExecutionHandlersSync", "SyncOutputHandler"]

SyncOutputHandler = Callable[[Any], None]


class ExecutionHandlersSync(ExecutionHandlers):
    """`ExecutionHandlers` whose callbacks are plain functions."""
