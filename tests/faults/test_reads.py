"""Reads that are cut short. execd cannot tell whether a file changed between two ranges, so none is spliced."""

import pytest

from opensandbox.exceptions import SandboxConnectionException

from ..support.scripted import drop, says


def half(x):
    x.wfile.write(x.head(200, {"content-length": 10}) + b"01234")
    drop(x)


async def test_a_read_that_is_cut_starts_again(server, box):
    server.next("download_file", half, says(200, b"abcdefghij"))
    assert await box.files.read_bytes("/f") == b"abcdefghij"


async def test_a_read_that_is_always_cut_raises(server, box):
    server.always("download_file", half)
    with pytest.raises(SandboxConnectionException):
        await box.files.read_bytes("/f")


async def test_a_stream_that_is_cut_raises(server, box):
    server.next("download_file", half)
    stream = await box.files.read_bytes_stream("/f", chunk_size=4)
    with pytest.raises(SandboxConnectionException):
        [piece async for piece in stream]
