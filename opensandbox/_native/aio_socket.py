"""A TCP or TLS connection on asyncio, for WebSockets. `sync_socket.py` is its twin. Failures are OSErrors."""

import asyncio
from typing import Self

from .tls import tls_context


class Connection:
    """One caller may receive while another sends."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def open(cls, host: str, port: int, secure: bool, timeout: float) -> Self:
        async with asyncio.timeout(timeout):
            tls = await asyncio.to_thread(tls_context) if secure else None
            return cls(*await asyncio.open_connection(host, port, ssl=tls, limit=256 * 1024))

    async def receive(self, timeout: float | None = None) -> bytes:
        """The next bytes, or nothing at the end."""
        await asyncio.sleep(0)  # reading what is buffered does not yield to the loop
        async with asyncio.timeout(timeout):
            return await self._reader.read(64 * 1024)

    async def send(self, data: bytes, timeout: float) -> None:
        if self._writer.is_closing():
            raise ConnectionResetError("the connection is closed")
        self._writer.write(data)
        async with asyncio.timeout(timeout):
            await self._writer.drain()

    def close(self) -> None:
        """Hang up at once, waking whoever waits."""
        self._writer.transport.abort()
