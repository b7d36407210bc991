"""Variables, paths and user names, as execd understands them."""

import os
import re
import stat
from contextlib import suppress

from .wire import CHUNK, Refusal, invalid, unsupported

BASE: dict[str, str] = {}

_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}|\$([A-Za-z_]\w*)", re.ASCII)
_ENTRY = re.compile(
    r"""^[ \t]*([^#=\s\0]+)[ \t]*=[ \t]*(?:'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|(?!['"])(.*))[ \t\r]*$""", re.M
)
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", '"': '"'}


def open_regular(path: str) -> int:
    """Open for reading, without ever waiting on a pipe or a device."""
    fd = os.open(path, os.O_RDONLY | os.O_NONBLOCK | os.O_NOCTTY)
    if not stat.S_ISREG(mode := os.fstat(fd).st_mode):
        os.close(fd)
        raise OSError(f"{path} is {'a directory' if stat.S_ISDIR(mode) else 'not a regular file'}")
    return fd


def _text(path: str) -> str:
    with suppress(OSError), open(open_regular(path), "rb") as file:
        return os.fsdecode(file.read(4 * CHUNK))
    return ""


def current() -> dict[str, str]:
    """The sandbox's variables, under those of the file that EXECD_ENVS names."""
    env = dict(BASE)
    for name, literal, quoted, bare in _ENTRY.findall(_text(BASE["EXECD_ENVS"])):
        value = re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[0]), quoted) or bare.strip()
        env[name] = literal or _VARIABLE.sub(lambda match: BASE.get(match[1] or match[2], ""), value)
    return env


def expand(path: str, env: dict[str, str] = BASE) -> str:
    """Make a path absolute, replacing $NAME, ${NAME} and a leading ~."""
    if not path:
        raise invalid("the path is empty")
    try:
        path = _VARIABLE.sub(lambda match: env[match[1] or match[2]], path)
    except KeyError as error:
        raise ValueError(f"path references undefined environment variables: {error.args[0]}") from None
    if path == "~" or path.startswith("~/"):
        path = BASE["HOME"] + path[1:]
    return os.path.abspath(path)


def working_directory(cwd: str, env: dict[str, str] | None = None) -> str:
    try:
        path = expand(cwd or "/", env or current())
    except ValueError as error:
        raise invalid(str(error)) from None
    if not os.path.isdir(path):
        raise invalid(f"working directory does not exist: {cwd}")
    return path


def accounts(database: str) -> dict[str, list[str]]:
    """The rows of /etc/passwd or /etc/group by name. The pwd module would load the image's own libraries."""
    rows = (line.split(":") for line in _text(f"/etc/{database}").splitlines())
    return {row[0]: row for row in rows if len(row) > 3 and row[2].isdigit()}


def account_id(database: str, name: str | None) -> int:
    if not name:
        return -1
    if not (row := accounts(database).get(name)):
        raise Refusal(500, "RUNTIME_ERROR", f"failed to lookup {name}: it is not in /etc/{database}")
    return usable_id(int(row[2]))


def usable_id(number: int) -> int:
    if number >= (count := int(_text("/proc/self/uid_map").split()[2])):
        reason = "users other than root need a runtime that is run by root" if count == 1 else f"ids end at {count - 1}"
        raise unsupported(f"The id {number} is not available in this sandbox: {reason}.")
    return number
