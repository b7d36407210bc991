"""A TCP relay that stands for a network: it adds a round trip's delay, and can speak TLS to the client."""

import asyncio
import socket
import ssl
from contextlib import suppress
from time import monotonic


async def relay(listener: socket.socket, host: str, port: int, rtt: float, tls: ssl.SSLContext | None) -> None:
    async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection(host, port, limit=2**20)
            await asyncio.sleep(rtt * (2 if tls else 1))  # the handshakes of TCP and of TLS 1.3
            await asyncio.gather(_carry(reader, far_writer, rtt / 2), _carry(far_reader, writer, rtt / 2))
        writer.close()

    await asyncio.start_server(join, sock=listener, ssl=tls, backlog=4096, limit=2**20)


async def _carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: float) -> None:
    """Pieces travel at the same time, so the delay does not limit the rate."""
    travelling: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue(64)

    async def depart() -> None:
        with suppress(OSError):
            while piece := await reader.read(2**20):
                await travelling.put((monotonic() + delay, piece))
        await travelling.put((monotonic() + delay, b""))

    departures, piece = asyncio.create_task(depart()), b"?"
    with suppress(OSError):
        while piece:
            due, piece = await travelling.get()
            await asyncio.sleep(due - monotonic())
            writer.write(piece)
            await writer.drain()
    departures.cancel()
    writer.close()
