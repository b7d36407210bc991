"""Lets pydantic check, dump and describe a model. It is imported only where pydantic is in use."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import PydanticSchemaGenerationError, TypeAdapter
from pydantic_core import core_schema

from .model import Model

adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def core_schema_of(cls: type[Model], handler: Any) -> core_schema.CoreSchema:
    """The model checks and dumps itself; its fields are spelt out only for pydantic's JSON schemas."""

    def describe(annotation: Any) -> Any:
        try:
            return handler.generate_schema(annotation)
        except PydanticSchemaGenerationError:
            return core_schema.any_schema()

    def validate(value: Any, _: Any) -> Model:
        return cls.model_validate(value)

    def serialize(value: Model, info: Any) -> dict[str, Any]:
        options = ("mode", "include", "exclude", "by_alias", "exclude_unset", "exclude_defaults", "exclude_none")
        return value.model_dump(**{name: getattr(info, name) for name in options})

    fields = {
        name: core_schema.typed_dict_field(
            describe(f.annotation),
            required=f.is_required(),
            validation_alias=f.dump_alias,
            serialization_alias=f.dump_alias,
        )
        for name, f in cls.model_fields.items()
    }
    return core_schema.no_info_wrap_validator_function(
        validate,
        core_schema.typed_dict_schema(fields),
        serialization=core_schema.plain_serializer_function_ser_schema(serialize, info_arg=True),
    )
