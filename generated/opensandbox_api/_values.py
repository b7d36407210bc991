"""Turns values into what an annotation asks for, and back into plain data.

No message here quotes a value, since any of them may be a secret.
"""

from __future__ import annotations

import os
from collections import abc
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, date, datetime, timedelta
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin

Convert = Callable[[Any], Any]
_PLAIN = frozenset({str, int, float, bool, NoneType})
_WORDS = dict.fromkeys(("yes", "y", "on", "t"), True) | dict.fromkeys(("no", "n", "off", "f"), False)
_COLLECTIONS: dict[Any, Convert] = {list: list, abc.Sequence: list, set: set, frozenset: frozenset, tuple: tuple}


class Record:
    """Marks `Model` for this module, which `Model` is built on."""

    __slots__ = ()


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, Record)


def _refuse(expected: str, value: Any) -> NoReturn:
    raise TypeError(f"expected {expected}, got {'None' if value is None else type(value).__name__}")


def _keep(value: Any) -> Any:
    return value


@cache
def converter(kind: Any, *, wire: bool) -> Convert:
    """A function that gives a value of type `kind`, from a server's JSON if `wire`, else from a caller's argument."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if origin is Annotated:
        return converter(arguments[0], wire=wire)
    if origin in (Union, UnionType):
        return _union(arguments, wire)
    if origin is Literal:
        return _keep if wire else _choice(arguments)
    if origin in _COLLECTIONS:
        uniform = arguments and (origin is not tuple or arguments[-1] is ...)
        return _collection(_COLLECTIONS[origin], converter(arguments[0] if uniform else Any, wire=wire))
    if origin in (dict, Mapping):
        key, item = arguments or (Any, Any)
        return _mapping(converter(key, wire=wire), converter(item, wire=wire), wire)
    if _is_model(origin):
        build: Convert = origin.from_dict if wire else origin.model_validate
        return build
    if origin is Any or not isinstance(origin, type) or getattr(origin, "_is_protocol", False):
        return _keep
    if origin is datetime:
        return _time()
    return lambda value: value if type(value) is origin else _scalar(origin, value)


def plain_type(kind: Any) -> type | None:
    """The type, such as `str` for `str | None`, whose values need no conversion for `kind`."""
    first = get_args(kind)[0] if get_origin(kind) in (Union, UnionType) else kind
    return first if first in (str, int, float, bool) else None


def _time() -> Convert:
    from dateutil.parser import isoparse

    def convert(value: Any) -> Any:
        try:
            return isoparse(value) if isinstance(value, str) else _scalar(datetime, value)
        except ValueError:  # its message would quote the value
            return _scalar(datetime, value)

    return convert


def _scalar(kind: type, value: Any) -> Any:
    if issubclass(kind, Enum):
        return kind(value)
    if isinstance(value, Enum):
        value = value.value
    if kind is int and hasattr(value, "__index__"):
        return value.__index__()
    if isinstance(value, kind):
        return value
    if kind is float and isinstance(value, int):
        return float(value)
    if kind is str and isinstance(value, os.PathLike | bytes):
        return os.fsdecode(value)
    if kind is bytes and isinstance(value, bytearray | memoryview):
        return bytes(value)
    if kind is bool and isinstance(value, str) and value.lower() in _WORDS:
        return _WORDS[value.lower()]
    if kind in (int, float, bool, datetime, date, timedelta):
        import msgspec

        try:
            return msgspec.convert(value, kind, strict=False)
        except msgspec.ValidationError:
            pass
    _refuse(kind.__name__, value)


def _choice(choices: tuple[Any, ...]) -> Convert:
    def convert(value: Any) -> Any:
        if value not in choices:
            raise ValueError(f"must be {' or '.join(map(repr, choices))}")
        return choices[choices.index(value)]

    return convert


def _collection(build: Convert, item: Convert) -> Convert:
    def convert(value: Any) -> Any:
        if isinstance(value, str | bytes | Mapping | Record) or not isinstance(value, Iterable):
            _refuse("a list", value)
        return build(map(item, value))

    return convert


def _mapping(key: Convert, item: Convert, wire: bool) -> Convert:
    def convert(value: Any) -> Any:
        if not isinstance(value, Mapping):
            _refuse("a dict", value)
        result = {}
        for name, entry in value.items():
            try:
                result[key(name)] = None if wire and entry is None else item(entry)
            except TypeError as error:
                raise TypeError(f"at key {name!r}: {error}") from None
        return result

    return convert


def _union(kinds: tuple[Any, ...], wire: bool) -> Convert:
    options = [kind for kind in kinds if kind is not NoneType]
    exact = tuple(kind for kind in options if type(kind) is type and kind is not Any)

    def pick(value: Any) -> Any:
        if type(value) in exact or any(isinstance(value, kind) for kind in exact if kind not in _PLAIN):
            return value
        errors = []
        for kind in options:
            if not _has_other_tag(kind, value):
                try:
                    return converter(kind, wire=wire)(value)
                except (ValueError, TypeError) as error:
                    errors.append(error)
        if errors and isinstance(value, Mapping) and any(map(_is_model, options)):
            raise errors[0]
        _refuse(" or ".join(kind.__name__ if isinstance(kind, type) else str(kind) for kind in options), value)

    convert = converter(options[0], wire=wire) if len(options) == 1 else pick
    return (lambda value: None if value is None else convert(value)) if NoneType in kinds else convert


def _has_other_tag(kind: Any, value: Any) -> bool:
    """Whether a one-value enum of the model `kind` says that `value` is another member of the union."""
    if not (_is_model(kind) and isinstance(value, Mapping)):
        return False
    tags = (
        (f.wire_name, get_args(f.annotation)) for f in kind.model_fields.values() if get_origin(f.annotation) is Literal
    )
    return any(len(tag) == 1 and value.get(name, tag[0]) != tag[0] for name, tag in tags)


def to_wire(value: Any) -> Any:
    """Plain JSON data for a server. A time without a zone is taken as UTC."""
    if type(value) in _PLAIN:
        return value
    if _is_model(type(value)):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: to_wire(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [to_wire(item) for item in value]
    if isinstance(value, datetime):
        return (value if value.tzinfo else value.replace(tzinfo=UTC)).isoformat()
    return _as_json(value)


def dump(value: Any, include: Any, exclude: Any, options: dict[str, Any]) -> Any:
    """One value of `Model.model_dump`."""
    if type(value) in _PLAIN:
        return value
    if _is_model(type(value)):
        return value.model_dump(include=include, exclude=exclude, **options)
    if isinstance(value, Mapping):
        kept = (key for key in value if (include is None or key in include) and key not in (exclude or ()))
        return {key: dump(value[key], None, None, options) for key in kept}
    if isinstance(value, list):
        include, exclude = (each.get("__all__") if isinstance(each, Mapping) else None for each in (include, exclude))
        return [dump(item, include, exclude, options) for item in value]
    return _as_json(value) if options["mode"] == "json" else value


def _as_json(value: Any) -> Any:
    if isinstance(value, bytes | os.PathLike):
        return os.fsdecode(value)
    import msgspec

    return msgspec.to_builtins(value)
