"""Uploads and downloads, a chunk at a time."""

import json
import os
from typing import IO

from .environment import expand, open_regular
from .files import Permission, rewriting
from .wire import CHUNK, Call, Refusal


def upload(call: Call) -> None:
    for header in call.chunks():
        fields = json.loads(header)
        path = expand(fields.pop("path"))
        permission = Permission(**fields)
        permission.make_parents(path)
        with rewriting(path) as file:
            file.writelines(call.chunks())
        permission.apply(path)
    call.reply(None)


def download(
    call: Call,
    path: str,
    span: tuple[int | None, int | None] | None = None,
    lines: tuple[int, int | None] | None = None,
    clamp: bool = False,
) -> None:
    """Replies with the start, length (None if unknown) and file size, then sends the content and an empty frame."""
    with open(open_regular(expand(path)), "rb") as file:
        status = os.fstat(file.fileno())
        size = status.st_size
        start, stop, _ = slice(*span or (0, None)).indices(size)
        if span and start >= size > 0 and not clamp:
            raise Refusal(
                416, "INVALID_REQUEST_BODY", f"the range starts past the end of the file, which has {size} bytes"
            )
        if lines:
            call.reply([0, None, size])
            _send_lines(call, file, *lines)
        elif not size and not span:  # Files under /proc have content but no size.
            call.reply([0, None, size])
            while data := file.read(CHUNK):
                call.write(data)
        else:
            call.reply([start, stop - start, size])
            for offset in range(start, stop, CHUNK):
                wanted = min(CHUNK, stop - offset)
                if len(data := os.pread(file.fileno(), wanted, offset)) < wanted:
                    return  # The file shrank. With no closing frame, the server cuts its answer short.
                call.write(data)
    call.write(b"")


def _send_lines(call: Call, file: IO[bytes], first: int, count: int | None) -> None:
    """As execd does: joined by line feeds, with none after the last."""
    number, separator, output = 1, b"", bytearray()
    while (count is None or number < first + count) and (piece := file.readline(CHUNK)):
        ended = piece.endswith(b"\n")
        if number >= first:
            output += separator + (piece.rstrip(b"\r\n") if ended else piece)
            separator = b"\n" if ended else b""
        number += ended
        if len(output) >= CHUNK:
            call.write(bytes(output))
            output.clear()
    if output:
        call.write(bytes(output))
