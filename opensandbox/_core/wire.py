"""From a generated call to an httpx request, and from a bad answer to an exception."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlencode

import httpx
import msgspec

from opensandbox.exceptions import (
    ErrorKind,
    ExceptionConverter,
    InvalidArgumentException,
    SandboxApiException,
    SandboxException,
    SandboxNotFoundException,
)
from opensandbox_api.errors import UnexpectedStatus
from opensandbox_api.types import Call

API_KEY_HEADER = "open-sandbox-api-key"
MAX_ERROR_BODY = 64 * 1024

_PLAIN_HEADERS = frozenset(
    ("host", "user-agent", "accept", "accept-encoding", "content-type", "content-length", "range", "traceparent")
)
_parsed = lru_cache(256)(httpx.URL)
"""Parsing a URL takes a quarter of a small call's time."""
_SANDBOX_ITSELF = re.compile(r"/sandboxes/[^/]+(/endpoints/\d+)?")
_SECRET_NAME = re.compile("password|secret|token|key|auth|credential|cookie|access|^value$", re.IGNORECASE)


class Target(NamedTuple):
    """A base URL, and the headers that every request to it carries."""

    base: str
    headers: dict[str, str]

    def __repr__(self) -> str:
        return f"Target({self.origin})"

    @property
    def origin(self) -> str:
        """The scheme, host and port. The path is left out, since a signed endpoint has a secret there."""
        return "/".join(self.base.split("/")[:3])


class SandboxUrl(NamedTuple):
    """The URL of a port in a sandbox, and the headers that requests to it must carry."""

    url: str
    headers: dict[str, str]

    def __str__(self) -> str:
        return self.url

    def __repr__(self) -> str:
        return f"SandboxUrl(url={self.url!r})"


def merged_headers(*layers: Mapping[str, str]) -> dict[str, str]:
    """Later layers win, whatever the case of their names."""
    headers = {name.lower(): value.strip(" ") for layer in layers for name, value in layer.items()}
    for name, value in headers.items():
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII) or not re.fullmatch("[\t -~]*", value):
            raise InvalidArgumentException(f"The header {name!r} must be printable ASCII, on one line")
    return headers


def url_of(call: Call[Any], target: Target) -> str:
    return f"{target.base}{call.path}?{urlencode(call.params, doseq=True)}" if call.params else target.base + call.path


def build_request(call: Call[Any], target: Target, content: Any, extensions: dict[str, Any]) -> httpx.Request:
    headers = target.headers | merged_headers(call.headers) if call.headers else target.headers
    if call.json is not None:
        content = msgspec.json.encode(call.json)
        headers = {"content-type": "application/json", **headers}
    url = httpx.URL(_parsed(target.base + call.path))
    if call.params:  # every public way to add a query parses the whole URL again
        url._uri_reference = url._uri_reference._replace(query=urlencode(call.params, doseq=True))
    return httpx.Request(call.method, url, headers=headers, content=content, extensions=extensions)


def keep_secrets_home(request: httpx.Request, home: httpx.URL) -> None:
    """After a redirect to another origin, drop every header but the few that hold no secret."""
    url = request.url
    if (url.scheme, url.host, url.port) != (home.scheme, home.host, home.port):
        for name in request.headers.keys() - _PLAIN_HEADERS:
            del request.headers[name]


def is_web_page(response: httpx.Response) -> bool:
    """No route answers with HTML, except to download a file: this is a proxy's sign-in or error page."""
    headers = response.headers
    return headers.get("content-type", "").startswith("text/html") and "content-disposition" not in headers


def refusal(call: Call[Any], target: Target, response: httpx.Response, body: bytes) -> SandboxException:
    """The exception for an answer that is not a success."""
    if response.is_success:
        return unexpected(call.operation, response, "it is a web page")
    for secret in _secrets([target.headers, call.json]):  # some servers quote what they refuse
        body = body.replace(secret.encode(), b"***")
    error = ExceptionConverter.to_sandbox_exception(UnexpectedStatus(response.status_code, body, response.headers))
    if error.code == "not_found" and _SANDBOX_ITSELF.fullmatch(call.path):  # this code does not say what is missing
        error.__class__ = SandboxNotFoundException
    if response.is_redirect:
        error.hint = "Use the address that the server redirects to, or set follow_redirects=True."
    if response.status_code == 401 and not target.headers.keys() - _PLAIN_HEADERS:
        error.but(kind=ErrorKind.NO_API_KEY, hint="Set OPEN_SANDBOX_API_KEY, or pass api_key to the connection config.")
    return error


def stream_refusal(operation: str, response: httpx.Response, data: dict[str, Any]) -> SandboxException:
    """The exception for an object in a stream that is no event: execd writes its error there once it has sent 200."""
    if not data.keys() & {"code", "message", "error"}:
        return unexpected(operation, response, "an event has no type")
    failure = UnexpectedStatus(response.status_code, msgspec.json.encode(data), response.headers)
    return ExceptionConverter.to_sandbox_exception(failure).but(operation=operation)


def unexpected(operation: str, response: httpx.Response, problem: Exception | str) -> SandboxApiException:
    """The exception for a success whose body is not what the API promises."""
    return SandboxApiException(
        f"The answer cannot be read: {problem}",
        cause=problem if isinstance(problem, Exception) else None,
        status_code=response.status_code,
        request_id=response.headers.get("X-Request-ID"),
    ).but(
        operation=operation, hint="Check that the domain names an OpenSandbox server, with no sign-in page before it."
    )


def _secrets(data: Any, name: str = "") -> list[str]:
    if isinstance(data, dict):
        return [secret for key, value in data.items() for secret in _secrets(value, key)]
    if isinstance(data, list):
        return [secret for value in data for secret in _secrets(value, name)]
    return (
        [data, data.split()[-1]]
        if isinstance(data, str) and len(data.strip()) > 5 and _SECRET_NAME.search(name)
        else []
    )
