"""What the public model modules share."""

from collections.abc import Mapping
from typing import Any

import opensandbox.exceptions  # noqa: F401 (it sets the exception that models raise)
from opensandbox_api import models
from opensandbox_api._lazy import lazy


class Constants:
    """A set of known strings. A server may also send others."""

    @classmethod
    def values(cls) -> set[str]:
        """All the known strings."""
        return {value for name, value in vars(cls).items() if name.isupper()}


def export_generated(namespace: dict[str, Any], others: Mapping[str, str] | None = None) -> None:
    """Make every generated model, and each name of `others` (from its module), a lazy attribute of a module."""
    module = namespace["__name__"]
    places = {**dict.fromkeys(models.__all__, models.__name__), **(others or {})}
    own = [name for name, value in namespace.items() if isinstance(value, type) and value.__module__ == module]
    namespace["__all__"] = [*own, *places]
    namespace["__getattr__"], namespace["__dir__"] = lazy(module, places)
