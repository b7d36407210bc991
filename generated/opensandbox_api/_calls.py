"""What the operation modules share: writing the parts of a request, and reading a body."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeVar, cast
from urllib.parse import quote

from ._values import converter, to_wire
from .model import Model
from .types import Events

if TYPE_CHECKING:
    import httpx

T = TypeVar("T")


def segment(name: str, value: object) -> str:
    """One path parameter, quoted."""
    # URL handling drops these, which would turn the call into one on the parent route.
    if value in (None, "", ".", ".."):
        raise Model.invalid(f"{name} cannot be {value!r}")
    return quote(str(value), safe="")


def present(values: dict[str, Any]) -> dict[str, Any]:
    """The query parameters or headers that were given, in the form to send."""
    return {
        name: str(value).lower() if isinstance(value, bool) else to_wire(value)
        for name, value in values.items()
        if value is not None
    }


def form(groups: Iterable[Model] | None) -> list[tuple[str, Any]]:
    """The parts of a multipart body, for httpx. Each has a file name, since execd reads only such parts."""
    return [
        (name, (name, json.dumps(value.to_dict()), "application/json"))
        if isinstance(value, Model)
        else (name, (name, value, "application/octet-stream"))
        for group in groups or ()
        for name, value in group
    ]


def read_json(kind: type[T], response: httpx.Response) -> T:
    """The body as a model, or as a list or dict of them."""
    data = json.loads(response.content)
    if data is None and getattr(kind, "__origin__", None) in (list, dict):  # Go writes an empty one as null.
        return kind()
    return cast(T, converter(cast(Any, kind), wire=True)(data))


def read_events(kind: type[T], response: httpx.Response) -> Events[T]:
    """The body as a stream of models."""
    return Events(response, converter(cast(Any, kind), wire=True))


def read_text(response: httpx.Response) -> str:
    """The body as text."""
    read_nothing(response)
    return response.text


def read_nothing(response: httpx.Response) -> None:
    """Refuse a web page, such as a gateway's sign-in form, which would otherwise pass for a success."""
    if response.content and response.headers.get("content-type", "").startswith("text/html"):
        raise ValueError("expected an answer from the API, got an HTML page")
