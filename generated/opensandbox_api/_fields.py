"""One field of a model: its names, its default, and how a value gets into it."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, get_origin

import attrs

from ._values import Convert, converter, plain_type

MISSING: Any = attrs.NOTHING


class Field:
    """An entry of `Model.model_fields`. On an instance that lacks the value, it supplies the default."""

    def __init__(
        self,
        alias: str | None = None,
        *,
        default: Any = MISSING,
        factory: Callable[[], Any] | None = None,
        secret: bool = False,
        convert: Convert | None = None,
        limits: Mapping[str, Any] | None = None,
        omit_empty: bool = False,
        dump_by_name: bool = False,
    ) -> None:
        self.alias, self.default, self.default_factory = alias, default, factory
        self.secret, self.convert, self.limits, self.omit_empty = secret, convert, limits, omit_empty
        self._dump_by_name = dump_by_name

    def bind(self, owner: type, name: str, annotation: Any) -> None:
        """Take the field's place in its class."""
        first, *others = name.split("_")
        self.name, self.wire_name, self.camel_name = name, self.alias or name, first + "".join(map(str.title, others))
        self.dump_alias = name if self._dump_by_name else self.wire_name
        self._module, self._written = owner.__module__, annotation
        setattr(owner, name, self if self.default is MISSING else self.default)

    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None or self.default_factory is None:  # what is on a class gets taken for a default
            raise AttributeError(f"{owner.__name__}.{self.name} has no value")
        return vars(instance).setdefault(self.name, self.default_factory())

    def attribute(self) -> Any:
        """The field as attrs sees it."""
        default = attrs.Factory(self.default_factory) if self.default_factory else self.default
        return attrs.field(default=default, repr=not self.secret, kw_only=True)

    def is_required(self) -> bool:
        """Whether a caller must give it."""
        return self.default is MISSING and self.default_factory is None

    def get_default(self) -> Any:
        """The default, made anew if it comes from a factory."""
        return self.default_factory() if self.default_factory else self.default

    @cached_property
    def annotation(self) -> Any:
        """The field's type. One that names something imported only for type checkers counts as Any."""
        if not isinstance(self._written, str):
            return self._written
        try:
            return eval(self._written, vars(sys.modules[self._module]))
        except NameError:
            return Any

    @cached_property
    def plain(self) -> type | None:
        """A value of exactly this type is taken as it is, which saves most of the time of a long list."""
        return plain_type(self.annotation)

    @cached_property
    def load(self) -> Convert:
        """Converts a server's value."""
        return converter(self.annotation, wire=True)

    @cached_property
    def _coerce(self) -> Convert:
        return converter(self.annotation, wire=False)

    def absent(self) -> Any:
        """The value when a server sends none."""
        value = self.get_default()
        if value is not MISSING:
            return value
        kind = get_origin(self.annotation)
        if kind in (list, dict):  # Go writes an empty slice or map as null.
            return kind()
        raise ValueError("missing")

    def accept(self, value: Any) -> Any:
        """Convert and check a caller's value."""
        if value is None and self.default is None:
            return None
        if self.convert:
            try:
                value = self.convert(value)
            except (ValueError, TypeError) as error:
                if self.secret and value:
                    raise ValueError(str(error).replace(repr(value), "***").replace(str(value), "***")) from None
                raise
        if type(value) is not self.plain:
            value = self._coerce(value)
        if self.limits and value is not None:
            _enforce(self.limits, value)
        return value


def field(
    alias: str | None = None,
    *,
    default: Any = MISSING,
    factory: Callable[[], Any] | None = None,
    secret: bool = False,
    convert: Convert | None = None,
    limits: Mapping[str, Any] | None = None,
    omit_empty: bool = False,
    dump_by_name: bool = False,
) -> Any:
    """Describe a field.

    Args:
        alias: Its name on the wire, and a second keyword for it. Type checkers accept only one of the two keywords:
            the field's own name if the alias is given by position, else the alias.
        default: Its value when left out.
        factory: Makes its value when left out.
        secret: Keeps it out of `repr` and of error messages.
        convert: Runs first on a caller's value, except on a None that is the default.
        limits: JSON Schema keywords that a caller's value must meet, such as `{"minimum": 1}`.
        omit_empty: Leaves it out on the wire when it is empty.
        dump_by_name: Keeps its own name in `model_dump(by_alias=True)`, as the official SDK's field does.
    """
    return Field(
        alias,
        default=default,
        factory=factory,
        secret=secret,
        convert=convert,
        limits=limits,
        omit_empty=omit_empty,
        dump_by_name=dump_by_name,
    )


_LIMITS: dict[str, tuple[Callable[[Any, Any], Any], str]] = {
    "minimum": (lambda value, limit: value >= limit, "must be at least {}"),
    "maximum": (lambda value, limit: value <= limit, "must be at most {}"),
    "minLength": (lambda value, limit: len(value) >= limit, "must have at least {} character(s)"),
    "maxLength": (lambda value, limit: len(value) <= limit, "must have at most {} characters"),
    "minItems": (lambda value, limit: len(value) >= limit, "must have at least {} item(s)"),
    "maxItems": (lambda value, limit: len(value) <= limit, "must have at most {} items"),
    "uniqueItems": (lambda value, _: all(value.count(item) == 1 for item in value), "must not hold duplicates"),
    "pattern": (lambda value, limit: re.search(limit, value), "must match {}"),
}


def _enforce(limits: Mapping[str, Any], value: Any) -> None:
    for keyword, limit in limits.items():
        if keyword == "items":
            for item in value:
                try:
                    _enforce(limit, item)
                except ValueError as error:
                    raise ValueError(f"each item {error}") from None
        elif keyword in _LIMITS and not _LIMITS[keyword][0](value, limit):
            message = "must not be blank" if limit == r"\S" else _LIMITS[keyword][1].format(limit)
            raise ValueError(limits.get("x-message", message))
