"""Where the server is, and how to talk to it."""

from .connection import ConnectionConfig
from .connection_sync import ConnectionConfigSync

__all__ = ["ConnectionConfig", "ConnectionConfigSync"]
