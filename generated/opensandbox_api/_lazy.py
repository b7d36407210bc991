"""Module attributes that are imported on first use."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def lazy(module: str, places: Mapping[str, str]) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of `module`.

    `places` maps each name to the module that defines it. An empty place means that the name is a submodule.
    """
    namespace = vars(sys.modules[module])

    def find(name: str) -> Any:
        if name not in places:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        found = import_module(places[name] or f".{name}", module)
        namespace[name] = getattr(found, name) if places[name] else found
        return namespace[name]

    return find, lambda: sorted({*namespace, *places})
