"""Writing and reading: text, bytes, streams and ranges."""

import io
import os
import random
from pathlib import PurePosixPath

import pytest

from opensandbox.exceptions import InvalidArgumentException, SandboxApiException, SandboxFileNotFoundException
from opensandbox.models.filesystem import WriteEntry

LARGE = random.Random(1).randbytes(2_500_000)


@pytest.fixture
def path(unique):
    return f"/tmp/{unique}/deep/file"


@pytest.mark.parametrize(
    "data", [b"", b"<!DOCTYPE html><html>", b"--\r\n\r\n--", bytes(range(256)), LARGE], ids=lambda data: len(data)
)
async def test_bytes_make_the_round_trip(shared, path, data):
    await shared.files.write_file(PurePosixPath(path), data)
    assert await shared.files.read_bytes(PurePosixPath(path)) == data


@pytest.mark.recorded
async def test_text_keeps_its_line_ends_and_has_an_encoding(shared, path):
    await shared.files.write_file(path, "é\r\n😀\n")
    assert await shared.files.read_file(path) == "é\r\n😀\n"
    await shared.files.write_file(path, "é", encoding="latin-1")
    assert (await shared.files.read_bytes(path), await shared.files.read_file(path, encoding="latin-1")) == (
        b"\xe9",
        "é",
    )
    with pytest.raises(InvalidArgumentException, match="use read_bytes"):
        await shared.files.read_file(path)


async def test_open_files_and_pipes_are_written(shared, path, tmp_path):
    (tmp_path / "large").write_bytes(LARGE)
    reader, writer = os.pipe()
    os.write(writer, b"piped")
    os.close(writer)
    with open(tmp_path / "large", "rb") as file, open(reader, "rb") as pipe:
        sources = {"file": file, "pipe": pipe, "memory": io.BytesIO(b"held"), "empty": io.BytesIO()}
        await shared.files.write_files(WriteEntry(path=f"{path}/{name}", data=data) for name, data in sources.items())
        assert not file.closed
    assert [await shared.files.read_bytes(f"{path}/{name}") for name in sources] == [LARGE, b"piped", b"held", b""]


async def test_more_files_than_one_request_holds(shared, path):
    paths = [f"{path}/{number:04}" for number in range(620)]
    await shared.files.write_files([WriteEntry(path=each, data=f"{each}\n") for each in paths])
    assert (await shared.commands.run(f"cat {path}/*")).text.split() == paths
    assert (await shared.files.get_file_info(paths)).keys() == set(paths)
    await shared.files.delete_files(paths)
    assert (await shared.commands.run(f"ls {path}")).text == ""


@pytest.mark.parametrize("bad", [{"data": None}, {"data": io.StringIO("text")}, {"data": "é", "encoding": "ascii"}])
async def test_one_bad_entry_stops_all_before_any_is_written(shared, path, bad):
    with pytest.raises(InvalidArgumentException):
        await shared.files.write_files([WriteEntry(path=path, data="good"), WriteEntry(path=f"{path}2", **bad)])
    assert not await shared.files.exists(path)


@pytest.mark.parametrize(
    ("asked", "body", "span"),
    [("2-4", b"234", (2, 4)), ("7-", b"789", (7, 9)), ("-2", b"89", (8, 9)), ("8-99", b"89", (8, 9))],
)
@pytest.mark.recorded
async def test_a_range_of_bytes(shared, path, asked, body, span):
    await shared.files.write_file(path, "0123456789")
    part = await shared.files.read_bytes_detailed(path, range_header=f"bytes={asked}")
    assert (part.body, part.is_partial, part.total_size, part.content_length) == (body, True, 10, len(body))
    assert (part.content_range.start, part.content_range.end) == span


@pytest.mark.recorded
async def test_ranges_that_cannot_be_met(shared, path):
    await shared.files.write_files([WriteEntry(path=path, data="0123456789"), WriteEntry(path=f"{path}0", data="")])
    with pytest.raises(SandboxApiException) as refusal:
        await shared.files.read_bytes(path, range_header="bytes=10-")
    assert (refusal.value.status, refusal.value.kind) == (416, "invalid_request")
    for asked in ["0-1", "bytes=0-1,4-5"]:
        with pytest.raises(InvalidArgumentException, match="one range"):
            await shared.files.read_bytes(path, range_header=asked)
    assert await shared.files.read_bytes(f"{path}0", range_header="bytes=0-99") == b""


@pytest.mark.recorded
async def test_a_range_of_lines(shared, path):
    await shared.files.write_file(path, "one\ntwo\n\nfour\n")
    assert await shared.files.read_file(path, offset=2, limit=3) == "two\n\nfour"
    assert await shared.files.read_file(path, limit=1) == "one"
    assert await shared.files.read_file(path, offset=9) == ""
    assert [piece async for piece in await shared.files.read_bytes_stream(path, offset=4)] == [b"four"]


async def test_a_stream_comes_in_pieces_of_the_size_asked(shared, path):
    await shared.files.write_file(path, LARGE)
    whole = await shared.files.read_bytes_stream_detailed(path, chunk_size=1_000_000)
    pieces = [piece async for piece in whole.body]
    assert (list(map(len, pieces)), whole.total_size) == ([1_000_000, 1_000_000, 500_000], len(LARGE))
    assert b"".join(pieces) == LARGE
    async with await shared.files.read_bytes_stream(path, chunk_size=10, range_header="bytes=5-") as stream:
        assert await anext(stream) == LARGE[5:15]
    assert await shared.files.read_bytes(path, range_header="bytes=-3") == LARGE[-3:]


@pytest.mark.recorded
async def test_a_missing_file_is_a_file_not_found_error(shared, path):
    for read in (shared.files.read_file, shared.files.read_bytes_stream, shared.files.read_bytes_detailed):
        with pytest.raises(SandboxFileNotFoundException) as missing:
            await read(path)
        assert isinstance(missing.value, FileNotFoundError)


@pytest.mark.parametrize("part", [{}, {"limit": 5}, {"range_header": "bytes=0-9"}])
async def test_a_directory_is_not_read_as_a_file(shared, part):
    async def streamed(path, **part):
        return [piece async for piece in await shared.files.read_bytes_stream(path, **part)]

    for read in (shared.files.read_bytes, streamed):
        with pytest.raises(SandboxApiException, match="/etc is a directory") as refusal:
            await read("/etc", **part)
        assert (refusal.value.kind, refusal.value.is_retryable) == ("invalid_request", False)
