"""The connection settings that both flavours have."""

import os
import re
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from typing import Any, Self

import httpx

from opensandbox._core.arguments import DurationField, lasting, seconds, whole
from opensandbox.constants import VERSION
from opensandbox.exceptions import InvalidArgumentException
from opensandbox.transport import RetryPolicy
from opensandbox_api.model import Model, field

DEFAULT_DOMAIN = "localhost:8080"
LOCAL = "local"


@dataclass
class Shared:
    """What all handles of a config, and of its copies, have in common."""

    transport: Any
    users: weakref.WeakSet[Any] = dataclass_field(default_factory=weakref.WeakSet)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(None), ()  # a pickled or deep-copied config makes its own connections


class BaseConnectionConfig(Model):
    """The fields of `ConnectionConfig` and `ConnectionConfigSync`. Durations take a timedelta or seconds."""

    api_key: str | None = field(default=None, secret=True)
    """The server's key. Default: OPEN_SANDBOX_API_KEY."""
    domain: str | None = None
    """`host:port`, a URL, or "local" for the embedded runtime. Default: OPEN_SANDBOX_DOMAIN, then localhost:8080."""
    protocol: str = field(default="http", convert=str.lower)
    """The scheme, for a domain that has none. Direct sandbox endpoints use it if given, else the server's."""
    request_timeout: DurationField = lasting(30)
    """The longest silence that a call waits through. A command that is quiet but alive runs on."""
    create_timeout: DurationField = lasting(300)
    """The same for a create, which may have to pull an image."""
    max_output_bytes: int = 64 * 1024 * 1024
    """How much of each of a command's streams a result keeps."""
    debug: bool = False
    """Log requests and retries to the "opensandbox" logger, without secrets."""
    user_agent: str = f"OpenSandbox-Python-SDK/{VERSION}"
    headers: dict[str, str] = field(factory=dict, secret=True)
    """Added to every request, to the server and to sandboxes."""
    follow_redirects: bool = False
    """Follow redirects. Keys, tokens and `headers` are not sent to another origin."""
    event_hooks: dict[str, list[Callable[..., Any]]] = field(factory=dict)
    """httpx's "request" and "response" hooks."""
    retry_policy: RetryPolicy = field(factory=RetryPolicy)
    use_server_proxy: bool = False
    """Reach sandboxes through the server, for a client that has no route to them."""
    endpoint_cache_ttl: DurationField = lasting(600)
    endpoint_cache_size: int = 1024
    endpoint_cache_disabled: bool = False
    disable_metrics: bool = False
    """Has nothing to switch off: this SDK sends no telemetry."""
    enable_tracing: bool = False
    """Make an OpenTelemetry span for each call. Needs the `tracing` extra."""

    def _check(self) -> None:
        if self.protocol not in ("http", "https"):
            raise ValueError(f"protocol must be 'http' or 'https', not {self.protocol!r}")
        if unknown := self.event_hooks.keys() - {"request", "response"}:
            raise ValueError(f"event_hooks takes 'request' and 'response', not {unknown.pop()!r}")
        seconds(self.request_timeout, "request_timeout", positive=True)
        seconds(self.create_timeout, "create_timeout", positive=True)
        whole(self.max_output_bytes, "max_output_bytes", 0)
        if self.domain:
            self.get_base_url()

    def get_api_key(self) -> str:
        """The key, from the field or the environment; empty if there is none."""
        return (self.api_key or os.environ.get("OPEN_SANDBOX_API_KEY", "")).strip()

    def get_domain(self) -> str:
        """The domain, from the field or the environment."""
        domain = (self.domain or os.environ.get("OPEN_SANDBOX_DOMAIN") or DEFAULT_DOMAIN).strip()
        return LOCAL if domain.lower().rstrip("/") == LOCAL else domain

    def get_base_url(self) -> str:
        """The lifecycle API's URL, which ends in /v1."""
        domain = self.get_domain().rstrip("/").removesuffix("/v1")
        base = (domain if "://" in domain else f"{self.protocol}://{domain}") + "/v1"
        try:
            url = httpx.URL(base)
        except (httpx.InvalidURL, ValueError) as e:
            raise InvalidArgumentException(f"The domain is not an address: {e}") from None
        if url.userinfo:
            raise InvalidArgumentException("The domain must not hold a user or password: use api_key or headers")
        mistyped = re.fullmatch(r"\d*|https?", url.host) or re.search(r"[\s?#]", base)  # such as 8080, or http:/host
        if url.scheme not in ("http", "https") or mistyped or (url.port or 0) > 65535:
            raise InvalidArgumentException(f"The domain must be host:port, an http(s) URL or 'local', not {domain!r}")
        return str(url)

    @property
    def owns_transport(self) -> bool:
        """Whether the SDK made the transport, and so closes it."""
        given = vars(self)["transport"]
        return given is None or given is self._shared().transport

    def with_transport_if_missing(
        self, *, max_connections: int | None = 100, max_keepalive_connections: int = 20, keepalive_expiry: float = 30.0
    ) -> Self:
        """A copy with a connection pool of its own, within these limits; or this config, if it has a transport.

        The asyncio pool does not count its idle connections: `max_connections` and `keepalive_expiry` bound them.
        """
        if vars(self)["transport"] is not None:
            return self
        transport = self._new_transport(max_connections, max_keepalive_connections, keepalive_expiry)
        config = self.model_copy(update={"transport": transport})
        vars(config)["_state"] = Shared(transport)
        return config

    @staticmethod
    def _new_transport(*limits: float | None) -> Any:
        raise NotImplementedError

    def _shared(self) -> Shared:
        state = vars(self)
        if state.get("_state") is None:
            state["_state"] = Shared(self._new_transport())
        shared: Shared = state["_state"]
        return shared
