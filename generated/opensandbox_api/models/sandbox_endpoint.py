from __future__ import annotations

from typing import Any

from ..model import Model, field


class SandboxEndpoint(Model):
    """The address of a sandbox's port."""

    endpoint: str
    """A host, perhaps with a port and a path, and with no scheme."""
    headers: dict[str, str] = field(factory=dict, secret=True)
    """Every request to the address must carry them."""
    origin: str | None = None
    """Is "template" for a sandbox made from one. It comes from a response header."""

    def build_request_headers(self, connection_config: Any) -> dict[str, str]:
        """All the headers for a request to this address. The API key is among them only through the server proxy."""
        headers = {"User-Agent": connection_config.user_agent, **connection_config.headers, **self.headers}
        if connection_config.use_server_proxy and (key := connection_config.get_api_key()):
            headers["OPEN-SANDBOX-API-KEY"] = key
        return headers
