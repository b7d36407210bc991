"""All that the command prints. Text is escaped on the way, so that no server or sandbox can steer the terminal."""

import os
import select
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from . import signals

MOST_UNREAD = 1 << 30
"""execd cannot be kept waiting, so output that a slow reader has not taken yet is held in memory, up to this."""
_SIGPIPE = 13
_HINTS = {
    "api_key": "Set OPEN_SANDBOX_API_KEY, or pass --api-key.",
    "use_server_proxy": "If this machine has no route to sandboxes, pass --proxy.",
    "keep_alive": "It expired or was killed.",
    "max_bytes": "Raise --max-bytes, or leave more out with --exclude.",
    "max_entries": "Raise --max-entries, or leave more out with --exclude.",
    "follow_redirects": "Use the address that the server redirects to.",
    "No domain is set": "Name a server with --domain or OPEN_SANDBOX_DOMAIN, or start one with `opensandbox serve`."
    " `opensandbox run --domain local host` needs none.",
}
"""The command's advice, in place of any of the SDK's that holds these words."""


class Refusal(Exception):
    """A failure that the command itself finds."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


def escaped(text: str, keep: str = "") -> str:
    """Control codes, and invisible ones such as those that reverse text, are written as in a Python string."""
    return text.translate({ord(c): ascii(c)[1:-1] for c in set(text) if not c.isprintable() and c not in keep})


def write(descriptor: int, data: bytes) -> None:
    """Write all of it, unbuffered. A reader that has left ends the command quietly, as it does any filter."""
    view = memoryview(data)
    while view:
        try:
            view = view[os.write(descriptor, view) :]
        except BlockingIOError:
            select.select([], [descriptor], [])
        except BrokenPipeError:
            return signals.interrupt(_SIGPIPE)
        except OSError as e:
            raise Refusal(f"The output cannot be written: {e.strerror}") from e
    return None


def encoded(text: str) -> bytes:
    return text.encode(sys.stdout.encoding if sys.stdout else "utf-8", "backslashreplace")


def show(*lines: str) -> None:
    write(1, encoded("".join(f"{escaped(line)}\n" for line in lines)))


def table(rows: Iterable[Sequence[str]]) -> None:
    cells = [list(map(escaped, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    show(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def say(message: str, keep: str = "") -> None:
    """Tell the user something on stderr, if anyone is still there."""
    with suppress(OSError):
        os.write(2, encoded(f"opensandbox: {escaped(message, keep)}\n"))


def describe(error: Exception) -> str:
    from opensandbox.exceptions import SandboxException

    if isinstance(error, SandboxException):
        error.hint = next((ours for words, ours in _HINTS.items() if words in (error.hint or "")), error.hint)
        text = str(error) if error.status or error.code != "INVALID_ARGUMENT" else error.message
        return text.replace("max_output_bytes", f"{MOST_UNREAD >> 30} GiB")
    return str(error) if isinstance(error, Refusal | OSError) else f"{error!r}. --debug shows where."


def report(error: Exception, debug: bool) -> None:
    if debug:
        import traceback

        say("".join(traceback.format_exception(error)).rstrip(), keep="\n")
    say(describe(error))
    report_notes(error)


def report_notes(error: BaseException) -> None:
    """The SDK notes here that a sandbox could not be killed."""
    for note in getattr(error, "__notes__", ()):
        say(note)
