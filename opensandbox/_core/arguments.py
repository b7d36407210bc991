"""Checks on what callers pass, made before anything is sent."""

import math
import os
import re
import stat
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from opensandbox.exceptions import InvalidArgumentException

Duration: TypeAlias = timedelta | float
"""A timedelta, or seconds."""
StrPath: TypeAlias = str | os.PathLike[str]

if TYPE_CHECKING:
    T = TypeVar("T")

    class _TakesSeconds(Generic[T]):
        """Tells type checkers that a field is read as T, and may also be given as seconds."""

        def __get__(self, instance: object, owner: object) -> T: ...
        def __set__(self, instance: object, value: T | float) -> None: ...

    DurationField: TypeAlias = _TakesSeconds[timedelta]
    OptionalDurationField: TypeAlias = _TakesSeconds[timedelta | None]
else:
    DurationField, OptionalDurationField = timedelta, timedelta | None

_LEADING_VARIABLE = re.compile(r"\$([A-Za-z_]\w*|\{[A-Za-z_]\w*\})(/|\Z)", re.ASCII)
_EXPANDED = re.compile(r"\$[\w{*#$@!?-]", re.ASCII)  # what Go's os.Expand takes for a variable
_USUAL_MODES = {400, 440, 444, 500, 550, 555, 600, 640, 644, 660, 664, 666, 700, 750, 755, 770, 775, 1777}
"""Published clients pass these as octal literals, which as digits make no sense. 0o777 does: it is 511."""


def lasting(seconds: float | None) -> Any:
    """The default of a `DurationField`."""
    return None if seconds is None else timedelta(seconds=seconds)


def seconds(value: Duration, name: str, *, positive: bool = False) -> float:
    """A duration in seconds."""
    number: object = value.total_seconds() if isinstance(value, timedelta) else value
    if isinstance(number, bool) or not isinstance(number, int | float) or not math.isfinite(number):
        raise InvalidArgumentException(f"{name} must be a timedelta or a number of seconds, not {value!r}")
    if number < 0 or (positive and not number):
        raise InvalidArgumentException(f"{name} must be {'positive' if positive else 'zero or more'}, not {value}")
    if number > 1e9:
        raise InvalidArgumentException(f"{name} must be at most 1,000,000,000 seconds, not {value}")
    return number


def text(value: object, name: str, *, blank: bool = False) -> str:
    """Text that JSON, a URL and a process's arguments can all carry."""
    if not isinstance(value, str):
        raise InvalidArgumentException(f"{name} must be a string, not {type(value).__name__}")
    if not blank and not value.strip():
        raise InvalidArgumentException(f"{name} must not be blank")
    if "\0" in value:
        raise InvalidArgumentException(f"{name} must not hold a NUL character")
    if not value.isascii() and re.search("[\ud800-\udfff]", value):
        raise InvalidArgumentException(f"{name} is not valid Unicode")
    return value


def variable_name(value: object, name: str) -> str:
    """A name that a shell can export."""
    if not re.fullmatch(r"[A-Za-z_]\w*", word := text(value, name), re.ASCII):
        raise InvalidArgumentException(f"{word!r} is not a variable's name: use letters, digits and '_'")
    return word


def whole(value: object, name: str, least: int, most: int = 2**63 - 1) -> int:
    """An integer within bounds."""
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        bounds = f"from {least} to {most}" if most < 2**63 - 1 else f"of {least} or more"
        raise InvalidArgumentException(f"{name} must be an integer {bounds}, not {value!r}")
    return value


def listed(values: Any, name: str) -> list[Any]:
    """The items of a collection. One string is refused, since it would be read as its characters."""
    if isinstance(values, str | bytes | Mapping) or hasattr(values, "model_fields") or not isinstance(values, Iterable):
        raise InvalidArgumentException(f"{name} must be a list, not one {type(values).__name__}")
    return list(values)


def argument_list(command: Any) -> list[str]:
    """A program and its arguments."""
    words = [os.fspath(word) if isinstance(word, os.PathLike) else word for word in listed(command, "command")]
    text(words[0] if words else "", "The program's name")
    return [text(word, "An argument", blank=True) for word in words]


def path_text(value: StrPath, name: str = "path", *, blank: bool = False) -> str:
    """A path in the sandbox, where the separator is a slash whatever the client's system."""
    if isinstance(value, os.PathLike):
        value = os.fspath(value).replace(os.sep, "/")
    return text(value, name, blank=blank)


def remote_path(value: StrPath, name: str = "path") -> str:
    """A path for one of execd's routes, which expand `$` anywhere and cannot be told not to."""
    path = path_text(value, name)
    if "$" in path:
        leading = _LEADING_VARIABLE.match(path)
        if _EXPANDED.search(path, leading.end() if leading else 0):
            raise InvalidArgumentException(
                f"{name} {path!r} holds a '$' that execd would expand into another name. Only a leading $VAR/ is"
                " allowed here; files.upload, files.download and exec take any name literally"
            )
    return path


def file_mode(value: int | str | None) -> int | None:
    """Permission bits as execd takes them: octal digits read as a decimal number."""
    if value is None:
        return None
    digits = str(value).removeprefix("0o")
    if isinstance(value, int) and value & ~0o7777 in (stat.S_IFREG, stat.S_IFDIR):
        digits = value = f"{stat.S_IMODE(value):o}"  # an st_mode, which can only be bits
    if isinstance(value, int) and _is_octal_literal(value):
        if (meant := int(f"{value:o}")) in _USUAL_MODES:
            return meant
        raise InvalidArgumentException(
            f"mode {value} looks like 0o{value:o}, but modes are written as their digits: use {value:o} or"
            f' "{value:o}". A string is always taken as it stands'
        )
    if not re.fullmatch("0*[0-7]{1,4}", digits):
        raise InvalidArgumentException(f'mode must be octal digits, such as 644 or "644", not {value!r}')
    if not int(digits):
        raise InvalidArgumentException("execd takes mode 0 as no change: leave it out, or run chmod as a command")
    return int(digits)


def _is_octal_literal(value: int) -> bool:
    """Whether the number makes more sense as bits (0o644 is 420) than as digits."""
    if value in (400, 500) or not 0 < value <= 0o177777:
        return False
    owner, others = value >> 6 & 7, (value >> 3 | value) & 7
    return value in (0o111, 0o222) or bool(set(str(value)) & {"8", "9"}) or (owner >= 4 and not others & ~owner)
