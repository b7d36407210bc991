"""The `exclude` patterns of a tree copy, which read as the lines of a .gitignore do."""

import os
import re
from collections.abc import Iterable, Iterator

from opensandbox.exceptions import InvalidArgumentException

from .arguments import listed, path_text

SCRATCH = ".opensandbox-transfer-"
"""How the names of our own folders in /tmp start. They are never part of a copy."""

_TOKEN = re.compile(r"\*\*/|\*\*|\[[!^]?+\]?+[^\]]*\]|\\?.", re.DOTALL)
_WILD = {"**/": "(?:.*/)?", "**": ".+", "*": "[^/]*", "?": "[^/]"}


class Exclusions:
    def __init__(self, patterns: Iterable[str]) -> None:
        self.for_tar: list[str] = []
        """Those that GNU tar and busybox both read as we do. They only save work: `covers` decides."""
        choices = [f"(?:.*/)?{re.escape(SCRATCH)}"]
        for pattern in _lines(patterns):
            glob, only_folders = re.sub(r"^\.?/", "", pattern.rstrip("/")), pattern.endswith("/")
            anchored = "/" in pattern.rstrip("/")
            body = "".join(_WILD.get(token) or _literal(token) for token in _TOKEN.findall(glob))
            if anchored and glob.endswith("/*"):
                body += "(?<!/)"  # what is in the folder, and not the folder itself
            try:
                matches_root = re.fullmatch(body, ".")
            except re.error as e:
                raise InvalidArgumentException(f"The pattern {pattern!r} is not valid: {e.msg}") from e
            if pattern.startswith("!"):
                raise InvalidArgumentException(f"exclude cannot negate {pattern!r}: for a name, write \\{pattern}")
            choices.append(("" if anchored else "(?:.*/)?") + body + ("/" if only_folders else r"(?:/|\Z)"))
            if glob and not matches_root and not re.search(r"[?[\\]|\*\*", glob):
                self.for_tar.append(("./" if anchored else "") + glob + ("/*" if only_folders else ""))
        self._match = re.compile("|".join(choices), re.DOTALL).match

    def covers(self, path: str, is_folder: bool) -> bool:
        """Whether a path from the tree's top, or a folder above it, is left out."""
        return bool(self._match(path + "/" if is_folder else path))


def _lines(patterns: Iterable[str]) -> Iterator[str]:
    """The patterns in a list, in a .gitignore's text, or in the open file."""
    for given in listed([patterns] if isinstance(patterns, str) else patterns, "exclude"):
        if isinstance(given, os.PathLike) and os.path.isabs(given):
            raise InvalidArgumentException(f"Paths in exclude start at the top of the tree, so {given} matches nothing")
        for line in re.split(r"\r?\n", path_text(given, "A pattern in exclude", blank=True)):
            if (pattern := re.sub(r"(?<!\\) +\Z", "", line)) and not pattern.startswith("#"):
                yield pattern


def _literal(token: str) -> str:
    if len(token) > 2:
        return "(?!/)[" + re.sub(r"[\\[&~|]", r"\\\g<0>", re.sub("^!", "^", token[1:]))
    return re.escape(token[-1])
