"""The way to the lifecycle server, and a handle's share in the connection pool."""

import os

from opensandbox._core import observe
from opensandbox._core.retry import cause_of
from opensandbox._core.wire import API_KEY_HEADER, Target, merged_headers
from opensandbox._native.aio import to_thread
from opensandbox.config import ConnectionConfig
from opensandbox.config.base import LOCAL
from opensandbox.exceptions import ExceptionConverter, InvalidArgumentException, SandboxException
from opensandbox.transport import RetryCause

from .http import Http


class Server(Http):
    """The lifecycle server that a config names."""

    def __init__(self, config: ConnectionConfig | None) -> None:
        if config is not None and not isinstance(config, ConnectionConfig):
            wanted, given = ConnectionConfig.__name__, type(config).__name__
            raise InvalidArgumentException(f"connection_config must be a {wanted} here, not {given}")
        super().__init__(config or ConnectionConfig())
        if self.config.enable_tracing:
            observe.tracer()
        self.plain_headers = merged_headers(
            {"user-agent": self.config.user_agent, "accept-encoding": "identity"}, self.config.headers
        )
        self._target: Target | None = None
        self.config._shared().users.add(self)

    async def target(self) -> Target:
        if self._target is None:
            base, key = self.config.get_base_url(), self.config.get_api_key()
            if self.config.get_domain() == LOCAL:
                from opensandbox._embedded import address

                with ExceptionConverter.translating():
                    base, key = await to_thread(address)
            self._target = Target(base, merged_headers(self.plain_headers, {API_KEY_HEADER: key} if key else {}))
        return self._target

    async def explain(self, error: SandboxException) -> None:
        if cause_of(error) is not RetryCause.PRE_SEND:
            return
        if self.config.domain or os.environ.get("OPEN_SANDBOX_DOMAIN"):
            error.hint = "Check the domain, and that the server is running."
        else:
            error.hint = (
                "No domain is set. Start a server here (`opensandbox-server`, or `python -m opensandbox serve`), set"
                ' OPEN_SANDBOX_DOMAIN to one, or use domain="local" for the embedded runtime.'
            )

    async def release(self) -> None:
        """Give up this share; the last one closes the connections. A later call opens new ones."""
        users = self.config._shared().users
        users.discard(self)
        if not users:
            await self.config.close_transport_if_owned()
