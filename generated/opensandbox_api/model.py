"""The base class of every model: an attrs class that is built, checked and dumped the way a pydantic one is."""

from __future__ import annotations

import copy
import json
import sys
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Self, dataclass_transform

import attrs

from ._fields import MISSING, Field, field
from ._values import Record, dump, to_wire

__all__ = ["Model", "field"]


@dataclass_transform(kw_only_default=True, field_specifiers=(field,))
class Model(Record):
    """Subclass it and annotate the fields.

    The constructor is for callers: it converts and checks. `from_dict` is for servers: it keeps what it does not know.
    Annotations are resolved when a field first gets a value, so that making a class compiles and imports nothing.
    """

    __slots__ = ("__dict__", "__weakref__", "_extra", "_given")
    if TYPE_CHECKING:  # libraries that make a schema from a class's annotations must find its fields alone
        _extra: dict[str, Any]
        _given: set[str]
        invalid: ClassVar[type[Exception]]
        model_fields: ClassVar[dict[str, Field]]
        _by_keyword: ClassVar[dict[str, Field]]
        _by_wire_name: ClassVar[dict[str, Field]]

    invalid = ValueError
    """What a caller's mistake is raised as."""
    model_fields, _by_keyword, _by_wire_name = {}, {}, {}

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        fields = {name: f for base in reversed(cls.__mro__) for name, f in vars(base).get("model_fields", {}).items()}
        for name, annotation in cls.__annotations__.items():
            if not name.startswith("_") and not str(annotation).removeprefix("typing.").startswith("ClassVar"):
                given = vars(cls).get(name, MISSING)
                fields[name] = given if isinstance(given, Field) else Field(default=given)
                fields[name].bind(cls, name, annotation)
        cls.model_fields = fields
        cls._by_wire_name = {f.wire_name: f for f in fields.values()}
        cls._by_keyword = {f.camel_name: f for f in fields.values()} | cls._by_wire_name | fields
        these = {name: f.attribute() for name, f in fields.items()}
        attrs.define(cls, these=these, slots=False, init=False, repr=False, eq=False, match_args=False)

    def __init__(self, /, **values: Any) -> None:
        title, given = type(self).__name__, self._accept(values)
        state = vars(self)
        for name, f in self.model_fields.items():
            state[name] = value = given[name] if name in given else None if f.default is None else f.get_default()
            if value is MISSING:
                raise self.invalid(f"{title}.{name} is required")
        self._given = set(given)
        try:
            self._check()
        except (ValueError, TypeError) as error:
            raise self.invalid(f"{title}: {_reason(error)}") from None

    def _accept(self, values: Mapping[str, Any]) -> dict[str, Any]:
        title, given = type(self).__name__, {}
        for keyword, value in values.items():
            f = self._by_keyword.get(keyword)
            if f is None:
                raise self.invalid(f"{title} has no field {keyword!r}; its fields are {', '.join(self.model_fields)}")
            if f.name in given:
                raise self.invalid(f"{title}.{f.name} is given twice, once as {keyword!r}")
            try:
                given[f.name] = f.accept(value)
            except (ValueError, TypeError, self.invalid) as error:
                raise self.invalid(f"{title}.{f.name}: {_reason(error)}") from None
        return given

    def _check(self) -> None:
        """Raise ValueError if the fields that a caller gave do not go together."""

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Read what a server sent. Unknown fields go to `model_extra`, and a null counts as left out."""
        if type(data) is not dict and not isinstance(data, Mapping):
            raise TypeError(f"{cls.__name__}: expected an object, got {type(data).__name__}")
        self = object.__new__(cls)
        state = vars(self)
        for key, f in cls._by_wire_name.items():
            try:
                if (value := data.get(key)) is None:
                    state[f.name] = None if f.default is None else f.absent()
                else:
                    state[f.name] = value if type(value) is f.plain else f.load(value)
            except (ValueError, TypeError) as error:
                raise ValueError(f"{cls.__name__}.{key}: {error}") from None
        if not data.keys() <= cls._by_wire_name.keys():
            self._extra = {key: value for key, value in data.items() if key not in cls._by_wire_name}
        return self

    def to_dict(self) -> dict[str, Any]:
        """The JSON data for a server: wire names, and nothing for a field that is None."""
        data = dict(self.model_extra)
        for key, f in self._by_wire_name.items():
            if (value := getattr(self, f.name)) is not None:
                value = value if type(value) is str else to_wire(value)
                if value or not f.omit_empty:
                    data[key] = value
        return data

    @property
    def model_extra(self) -> dict[str, Any]:
        """The fields that a server sent and the spec does not know."""
        return getattr(self, "_extra", {})

    @property
    def model_fields_set(self) -> set[str]:
        """The fields that the caller gave, or that differ from their defaults."""
        changed = {name for name, value in self if value != self.model_fields[name].get_default()}
        return changed.union(getattr(self, "_given", ()))

    @classmethod
    def model_validate(cls, obj: Any) -> Self:
        """Build one from a mapping of keywords. An instance is returned as it is."""
        if isinstance(obj, cls):
            return obj
        if not isinstance(obj, Mapping):
            raise cls.invalid(f"expected {cls.__name__} or a dict, got {type(obj).__name__}")
        return cls(**{str(key): value for key, value in obj.items()})

    @classmethod
    def model_validate_json(cls, json_data: str | bytes) -> Self:
        """Build one from JSON text."""
        try:
            data = json.loads(json_data)
        except ValueError as error:
            raise cls.invalid(f"{cls.__name__}: invalid JSON: {error}") from None
        return cls.model_validate(data)

    @classmethod
    def model_construct(cls, **values: Any) -> Self:
        """Build one without conversions or checks. A required field that is left out has no value."""
        self = object.__new__(cls)
        vars(self).update({cls._by_keyword[key].name: value for key, value in values.items() if key in cls._by_keyword})
        self._given = set(vars(self))
        return self

    def model_dump(
        self,
        *,
        mode: str = "python",
        include: Collection[str] | None = None,
        exclude: Collection[str] | None = None,
        by_alias: bool | None = False,
        exclude_unset: bool = False,
        exclude_defaults: bool = False,
        exclude_none: bool = False,
    ) -> dict[str, Any]:
        """The fields as nested dicts; `mode="json"` also turns times and bytes into text."""
        given = self.model_fields_set if exclude_unset else self.model_fields
        options = {
            "mode": mode,
            "by_alias": by_alias,
            "exclude_unset": exclude_unset,
            "exclude_defaults": exclude_defaults,
            "exclude_none": exclude_none,
        }
        data = {}
        for name, value in self:
            f = self.model_fields[name]
            if name not in given or (exclude_none and value is None) or (exclude_defaults and value == f.get_default()):
                continue
            inner_include, inner_exclude = _inner(include, name), _inner(exclude, name)
            if (include is None or name in include) and (name not in (exclude or ()) or inner_exclude is not None):
                data[f.dump_alias if by_alias else name] = dump(value, inner_include, inner_exclude, options)
        return data

    def model_dump_json(self, *, indent: int | None = None, **options: Any) -> str:
        """`model_dump` as JSON text."""
        separators = None if indent else (",", ":")
        data = self.model_dump(mode="json", **options)
        return json.dumps(data, indent=indent, separators=separators, ensure_ascii=False)

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """A copy, with the fields in `update` converted and replaced."""
        clone = copy.deepcopy(self) if deep else copy.copy(self)
        changes = self._accept(update or {})
        vars(clone).update(changes)
        clone._given = {*changes, *getattr(self, "_given", ())}
        return clone

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in self.model_fields)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Model) or type(other) is not type(self):
            return NotImplemented
        return list(self) == list(other)

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in self if not self.model_fields[name].secret)
        return f"{type(self).__name__}({', '.join(shown)})"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from ._pydantic import core_schema_of

        return core_schema_of(cls, handler)

    @property
    def __pydantic_serializer__(self) -> Any:
        """How pydantic dumps a value whose type nobody declared, as in a field of type Any."""
        if "pydantic_core" not in sys.modules:
            raise AttributeError("pydantic is not in use")
        from ._pydantic import adapter

        return adapter(type(self)).serializer

    @classmethod
    def model_json_schema(cls, **options: Any) -> dict[str, Any]:
        """The model's JSON Schema. It needs pydantic, and takes the options of pydantic's method."""
        from ._pydantic import adapter

        return adapter(cls).json_schema(**options)


_OLDER_NAMES = {"dict": "model_dump", "json": "model_dump_json", "copy": "model_copy"}
_OLDER_NAMES |= {"parse_obj": "model_validate", "parse_raw": "model_validate_json"}
for _older, _name in _OLDER_NAMES.items():  # pydantic 1's names, which pydantic 2 still answers to
    setattr(Model, _older, vars(Model)[_name])


def _reason(error: Exception) -> object:
    """The error's text, less what `Model.invalid` adds to it: an outer model would repeat that."""
    return getattr(error, "message", error)


def _inner(selection: Collection[str] | None, name: str) -> Any:
    """The part of a nested `include` or `exclude` that applies inside the field `name`."""
    inner = selection.get(name) if isinstance(selection, Mapping) else None
    return inner if isinstance(inner, Collection) else None
