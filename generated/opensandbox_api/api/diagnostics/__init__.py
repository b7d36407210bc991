"""The operations of the diagnostics API. Each is imported on first use."""

from typing import TYPE_CHECKING

from ..._lazy import lazy

__all__ = ["get_context", "get_events", "get_logs"]

if TYPE_CHECKING:
    from . import get_context, get_events, get_logs
else:
    __getattr__, __dir__ = lazy(__name__, dict.fromkeys(__all__, ""))
