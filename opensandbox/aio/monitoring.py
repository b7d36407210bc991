"""A sandbox's resource use, and its diagnostics under the official SDK's names."""

from __future__ import annotations

from collections.abc import AsyncGenerator

from opensandbox._core.events import EventDecoder
from opensandbox._core.wire import stream_refusal, unexpected
from opensandbox._native.aio import aclosing
from opensandbox.exceptions import SandboxConnectionException, SandboxException
from opensandbox_api import models
from opensandbox_api.api import execd

from .link import Port
from .manager import SandboxManager
from .run import silence_limit


class Metrics:
    """CPU and memory use. On Docker, execd reports the host's."""

    def __init__(self, port: Port) -> None:
        self._execd = port

    async def get_metrics(self, sandbox_id: str | None = None) -> models.SandboxMetrics:
        """One sample. It is always of this sandbox: the id is taken only because the official SDK asks for it."""
        return await self._execd.call(execd.get_metrics.request())

    async def watch(self) -> AsyncGenerator[models.SandboxMetrics, None]:
        """Yield a sample every second or two, until the loop is left."""
        call, decoder = execd.watch_metrics.request(), EventDecoder()
        try:
            async with aclosing(await self._execd.open(call, timeout=silence_limit(self._execd))) as reply:
                while piece := await reply.read():
                    for event in decoder.feed(piece):
                        try:
                            sample = models.SandboxMetrics.from_dict(event.raw or {})
                        except ValueError as e:
                            if event.raw:
                                raise stream_refusal(call.operation, reply.response, event.raw) from e
                            raise unexpected(call.operation, reply.response, e) from e
                        yield sample
                raise SandboxConnectionException("The stream of metrics ended").but(operation=call.operation)
        except SandboxException as e:
            await self._execd.explain(e)
            raise


class Diagnostics:
    """The manager's three diagnostic calls, each of which takes a sandbox's id."""

    def __init__(self, manager: SandboxManager) -> None:
        self.get_context = manager.get_diagnostic_context
        self.get_logs = manager.get_diagnostic_logs
        self.get_events = manager.get_diagnostic_events
