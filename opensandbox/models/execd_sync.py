"""The callbacks of the blocking API."""

from collections.abc import Callable
from typing import Any

from .execd import ExecutionHandlersSync

__all__ = ["ExecutionHandlersSync", "SyncOutputHandler"]

SyncOutputHandler = Callable[[Any], None]
