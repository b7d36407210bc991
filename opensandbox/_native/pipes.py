"""Reads a caller's file for a command that may end first."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from .sockets import readable


def pieces(file: Any, size: int, wanted: Callable[[], bool]) -> Iterator[bytes | str]:
    """A pipe or terminal is read only when it has something.

    A read that outlived the command would take the caller's next input, and hold the file's lock at the program's end.
    """
    if isinstance(file, io.TextIOWrapper) and not file.seekable():
        with suppress(io.UnsupportedOperation):  # raised if it holds text that it has read ahead
            file.reconfigure(encoding=file.encoding, errors=file.errors)
            file = file.buffer
    read = getattr(file, "read1", file.read)
    waits = os.name == "posix" and type(getattr(file, "raw", file)) is io.FileIO and not file.seekable()
    if waits and not readable(file):  # its buffer may hold something all the same
        was_blocking = os.get_blocking(file.fileno())
        try:
            os.set_blocking(file.fileno(), False)
            piece = read(size)
        finally:
            os.set_blocking(file.fileno(), was_blocking)
        if piece:
            yield piece
    while wanted():
        if not waits or (readable(file, 0.05) and wanted()):
            if not (piece := read(size)):
                return
            yield piece
