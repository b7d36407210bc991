"""The connection settings of the asyncio API."""

from contextlib import suppress

import httpx

from opensandbox_api.model import field

from .base import BaseConnectionConfig

__all__ = ["ConnectionConfig"]


class ConnectionConfig(BaseConnectionConfig):
    """Connection settings for `Sandbox`. All handles that share one config share one connection pool."""

    transport: httpx.AsyncBaseTransport | None = field(default=None, secret=True)
    """Any httpx transport, in place of the default one. It stays the caller's to close."""

    @staticmethod
    def _new_transport(*limits: float | None) -> httpx.AsyncBaseTransport:
        from opensandbox._native.aio_transport import Transport

        return Transport(*limits)  # type: ignore[arg-type]

    async def close_transport_if_owned(self) -> None:
        """Close the connections of a transport that the SDK made. Handles do this when the last of them closes."""
        if self.owns_transport:
            with suppress(OSError):
                await self._shared().transport.aclose()
