"""`cp`, with the rules of `cp -r`."""

import os
import posixpath
import re
import shlex
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from time import monotonic

from opensandbox import SandboxSync
from opensandbox.exceptions import SandboxFileNotFoundException

from . import console
from .connection import connect
from .console import Refusal

_EXPANDED = re.compile(r"(?:~|\$\w+|\$\{\w+\})(?=/|\Z)", re.ASCII)
"""The start of a path that the SDK has the sandbox expand."""
_BAR = 20


def copy(args: Namespace) -> None:
    if "-" in (*args.sources, args.target):
        raise Refusal("cp takes no '-'. For a stream, use `opensandbox exec ID cat PATH` or `exec ID 'cat > PATH'`.")
    owner, target = _split(args.target)
    sources = [(None, path) if owner is not None and os.path.lexists(path) else _split(path) for path in args.sources]
    owners = {source_owner for source_owner, _ in sources}
    if len(owners) > 1 or (owner is None) == (None in owners):
        raise Refusal(
            "Either the target or all the sources must be in one sandbox, written ID:PATH."
            " Start a local name that holds a colon with ./"
        )
    down = owner is None
    with connect(args, (owners.pop() if down else owner) or "") as sandbox:
        into = (
            len(sources) > 1 or target.endswith("/") or (os.path.isdir(target) if down else _is_folder(sandbox, target))
        )
        limits = {name: value for name in ("max_bytes", "max_entries") if (value := getattr(args, name)) is not None}
        for _, source in sources:
            name = os.path.basename(source.rstrip("/"))
            named = into and name not in ("", ".", "..") and not (down and _EXPANDED.fullmatch(source.rstrip("/")))
            path = posixpath.join(target, name) if named else target
            with _bar(name) if os.isatty(2) and not args.quiet else nullcontext() as progress:
                if not down:
                    sandbox.files.upload(source, path, exclude=args.exclude, on_progress=progress)
                    continue
                try:
                    sandbox.files.download(source, path, exclude=args.exclude, on_progress=progress, **limits)
                except SandboxFileNotFoundException as e:
                    raise e.but(hint="Patterns are not expanded: copy the folder.") if "*" in source else e from None


def _split(operand: str) -> tuple[str | None, str]:
    """The sandbox, if one is named, and the path."""
    if not operand:
        raise Refusal("A path is empty")
    if (remote := re.fullmatch(r"([\w-]*):(.*)", operand, re.DOTALL)) and not os.path.splitdrive(operand)[0]:
        return remote[1], remote[2] or "."
    return None, operand


def _is_folder(sandbox: SandboxSync, path: str) -> bool:
    """Asked of the shell, since the file routes follow no symlink and take no '$'."""
    start = found[0] if (found := _EXPANDED.match(path)) else ""
    test = f'p={start}{"/" * bool(start)}{shlex.quote(path[len(start) :])}; test -d "$p"'
    return sandbox.exec(test).exit_code == 0


@contextmanager
def _bar(name: str) -> Iterator[Callable[[int, int], None]]:
    began, drawn = monotonic(), 0.0

    def draw(done: int, total: int) -> None:
        nonlocal drawn
        if done < total and monotonic() < drawn + 0.1:
            return
        drawn, share = monotonic(), done / total if total else 1
        bar, speed = "#" * int(share * _BAR), _amount(done / max(drawn - began, 0.001))
        line = f"{int(share * 100):3}% [{bar:{_BAR}}] {_amount(done)}  {speed}/s  {console.escaped(name)}"
        with suppress(OSError):
            width = (os.get_terminal_size(2).columns or 80) - 1
            # Wrapping is off meanwhile, since a name's characters may be two columns wide.
            os.write(2, console.encoded(f"\r\x1b[?7l{line[:width]}\x1b[K\x1b[?7h"))

    try:
        yield draw
    finally:
        with suppress(OSError):
            os.write(2, b"\n" * bool(drawn))


def _amount(size: float) -> str:
    power = sum(size >= 1000**n for n in (1, 2, 3))
    return f"{size / 1000**power:5.{bool(power):d}f} {('B', 'kB', 'MB', 'GB')[power]}"
