"""Sends the requests of the operation modules with httpx."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from .errors import UnexpectedStatus
from .types import Call, Response

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")


class Client:
    """A connection to one API, for blocking and asyncio calls alike.

    Args:
        base_url: Such as `http://localhost:8080/v1` for the lifecycle API, or a sandbox's endpoint for execd.
        raise_on_unexpected_status: If false, `sync_detailed` and `asyncio_detailed` return failures too.
            `sync` and `asyncio` always raise `UnexpectedStatus` for them.
        timeout: Seconds to wait for each step of a request, or None for no limit.
        **httpx_args: For `httpx.Client` and `httpx.AsyncClient`, such as `headers` or `verify`.
    """

    def __init__(
        self,
        base_url: str,
        *,
        raise_on_unexpected_status: bool = True,
        timeout: float | httpx.Timeout | None = 60,
        **httpx_args: Any,
    ) -> None:
        self.raise_on_unexpected_status = raise_on_unexpected_status
        self._options: dict[str, Any] = {"base_url": base_url, "timeout": timeout, **httpx_args}

    @cached_property
    def _blocking(self) -> httpx.Client:
        import httpx

        return httpx.Client(**self._options)

    @cached_property
    def _async(self) -> httpx.AsyncClient:
        import httpx

        return httpx.AsyncClient(**self._options)

    def send(self, call: Call[T]) -> Response[T]:
        """Send a request and parse its answer."""
        response = self._blocking.send(_build(self._blocking, call), stream=True)
        if _is_stream(call, response):
            return self._finish(call, response, b"")
        try:
            return self._finish(call, response, response.read())
        finally:
            response.close()

    async def asend(self, call: Call[T]) -> Response[T]:
        """Send a request and parse its answer."""
        response = await self._async.send(_build(self._async, call), stream=True)
        if _is_stream(call, response):
            return self._finish(call, response, b"")
        try:
            return self._finish(call, response, await response.aread())
        finally:
            await response.aclose()

    def _finish(self, call: Call[T], response: httpx.Response, content: bytes) -> Response[T]:
        if not response.is_success and self.raise_on_unexpected_status:
            raise UnexpectedStatus(response.status_code, content, response.headers)
        parsed = call.parse(response) if response.is_success else None
        return Response(response.status_code, content, response.headers, parsed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if blocking := vars(self).pop("_blocking", None):
            blocking.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.__exit__()
        if client := vars(self).pop("_async", None):
            await client.aclose()


def result(response: Response[T]) -> T:
    """What a success holds."""
    if not 200 <= response.status_code < 300:
        raise UnexpectedStatus(response.status_code, response.content, response.headers)
    return cast(T, response.parsed)


def _build(client: httpx.Client | httpx.AsyncClient, call: Call[Any]) -> httpx.Request:
    return client.build_request(
        call.method, call.path, params=call.params, headers=call.headers, json=call.json, files=call.files
    )


def _is_stream(call: Call[Any], response: httpx.Response) -> bool:
    return response.status_code == 200 and call.headers.get("Accept") == "text/event-stream"
