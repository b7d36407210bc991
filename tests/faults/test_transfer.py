"""files.download when the answer is not what the file's facts promised."""

import os

import pytest

from opensandbox.exceptions import SandboxConnectionException, SandboxException

from ..support.scripted import NOW, drop, says

FACTS = {"path": "/f", "type": "file", "mode": 644, "owner": "root", "group": "root", "size": 10}


@pytest.fixture(autouse=True)
def one_small_file(server):
    server.always("get_files_info", says(200, {"/f": {**FACTS, "modified_at": NOW, "created_at": NOW}}))


async def test_a_download_that_is_cut_short_leaves_the_old_file(server, box, tmp_path):
    def half(x):
        x.wfile.write(x.head(200, {"content-length": 6_000_000}) + bytes(3_000_000))
        drop(x)

    server.always("download_file", half)
    (tmp_path / "f").write_text("old")
    with pytest.raises(SandboxConnectionException):
        await box.files.download("/f", tmp_path)
    assert os.listdir(tmp_path) == ["f"]
    assert (tmp_path / "f").read_text() == "old"


async def test_the_limit_counts_what_arrives(server, box, tmp_path):
    server.always("download_file", says(200, bytes(1001)))
    with pytest.raises(SandboxException, match="max_bytes=1000"):
        await box.files.download("/f", tmp_path, max_bytes=1000)
    assert os.listdir(tmp_path) == []
