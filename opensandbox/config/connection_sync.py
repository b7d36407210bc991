"""The connection settings of the blocking API."""

from contextlib import suppress

import httpx

from opensandbox_api.model import field

from .base import BaseConnectionConfig

__all__ = ["ConnectionConfigSync"]


class ConnectionConfigSync(BaseConnectionConfig):
    """Connection settings for `SandboxSync`. All handles that share one config share one connection pool."""

    transport: httpx.BaseTransport | None = field(default=None, secret=True)
    """Any httpx transport, in place of the default one. It stays the caller's to close."""

    @staticmethod
    def _new_transport(*limits: float | None) -> httpx.BaseTransport:
        from opensandbox._native.sync_transport import Transport

        return Transport(*limits)  # type: ignore[arg-type]

    def close_transport_if_owned(self) -> None:
        """Close the connections of a transport that the SDK made. Handles do this when the last of them closes."""
        if self.owns_transport:
            with suppress(OSError):
                self._shared().transport.close()
