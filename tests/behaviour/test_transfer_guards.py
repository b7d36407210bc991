"""A download from a sandbox whose `tar` writes whatever archive the test chooses."""

import os
import tarfile

import pytest

from opensandbox.exceptions import SandboxException

END = bytes(1024)
TAR = """#!/bin/sh
while [ "$1" != -cf ]; do shift; done
cat /tmp/archive > "$2"
"""


def entry(name, kind=tarfile.REGTYPE, data=b"", **fields):
    info = tarfile.TarInfo(str(name))
    for key, value in {"type": kind, "size": len(data), "mode": 0o755, **fields}.items():
        setattr(info, key, value)
    return info.tobuf(tarfile.GNU_FORMAT) + data + bytes(-len(data) % 512)


def file(name):
    return entry(name, data=b"from the sandbox")


def folder(name):
    return entry(name, tarfile.DIRTYPE, mode=0o777)


def symlink(name, target):
    return entry(name, tarfile.SYMTYPE, linkname=str(target))


def hard_link(name, target):
    return entry(name, tarfile.LNKTYPE, linkname=str(target), mode=0o777)


@pytest.fixture
async def receive(create):
    box = await create(env={"PATH": "/tmp/bin:/usr/local/bin:/usr/bin:/bin"})
    await box.files.write_file("/tmp/bin/tar", TAR, mode=755)

    async def receive(archive, target, **options):
        await box.files.write_file("/tmp/archive", archive)
        await box.files.download("/tmp/bin", target, **options)

    return receive


@pytest.fixture
def outside(tmp_path):
    """A folder beside the targets, which must come through unchanged."""
    outside = tmp_path / "outside"
    outside.mkdir(0o700)
    (outside / "secret").write_text("mine")

    def facts():
        return [(p.name, p.stat().st_mode, p.stat().st_ctime_ns) for p in (outside, *outside.iterdir())]

    before = facts()
    yield outside
    assert facts() == before
    assert (outside / "secret").read_text() == "mine"


def target_with_symlinks(path, outside):
    path.mkdir()
    (path / "old-folder").symlink_to(outside)
    (path / "old-file").symlink_to(outside / "secret")
    return path


async def test_an_archive_that_leads_out_or_is_damaged_is_refused(receive, outside, tmp_path):
    archives = {
        "dots": file("../outside/new") + END,
        "inner dots": folder("a") + file("a/../../outside/secret") + END,
        "long dots": file("./" * 80 + "../outside/new") + END,
        "absolute": file(outside / "new") + END,
        "through its own symlink": symlink("a", outside) + file("a/new") + END,
        "symlink, then folder": symlink("a", outside) + folder("a") + file("a/new") + END,
        "folder, then symlink": folder("a") + symlink("a", outside) + file("a/new") + END,
        "through an old symlink": file("old-folder/new") + END,
        "folder on an old symlink": folder("old-folder") + file("old-folder/new") + END,
        "hard link by dots": hard_link("a", "../outside/secret") + END,
        "hard link by root": hard_link("a", outside / "secret") + END,
        "hard link by symlink": hard_link("a", "old-folder/secret") + END,
        "hard link to nothing": hard_link("a", "nothing") + END,
        "cut in a file": entry("a", data=bytes(5000))[:3000],
        "cut in a header": file("a")[:100],
        "empty": b"",
        "no archive": b"junk" * 1000,
        "huge name": entry("a", tarfile.GNUTYPE_LONGNAME, size=2**32) + END,
        "endless names": entry("a", tarfile.GNUTYPE_LONGNAME, b"a") * 3 + END,
        "huge file": entry("a", size=2**50) + END,
        "negative size": entry("a", size=-512) + END,
        "absurd time": entry("a", mtime=2**80) + END,
        "sparse": entry("a", tarfile.GNUTYPE_SPARSE) + END,
        "endless padding": bytes(2 * 1024 * 1024),
        "endless tops": folder(".") * 20 + END,
    }
    for name, archive in archives.items():
        target = target_with_symlinks(tmp_path / name, outside)
        with pytest.raises(SandboxException):
            await receive(archive, target, max_entries=10)
        assert not [path for path in target.iterdir() if path.is_file() and not path.is_symlink()], name
    assert set(os.listdir(tmp_path)) == {"outside", *archives}


async def test_a_file_replaces_a_symlink_and_does_not_follow_it(receive, outside, tmp_path):
    target = target_with_symlinks(tmp_path / "target", outside)
    archive = symlink("a", outside / "secret") + hard_link("b", "a") + file("a") + file("old-file") + file("old-folder")
    await receive(symlink(".", outside) + archive + entry("device", tarfile.CHRTYPE) + END, target)
    assert sorted(os.listdir(target)) == ["a", "b", "old-file", "old-folder"]
    assert (target / "b").is_symlink()
    assert {(target / name).read_text() for name in ("a", "old-file", "old-folder")} == {"from the sandbox"}


async def test_hard_links_count_towards_the_limit(receive, tmp_path):
    archive = entry("a", data=bytes(1000)) + b"".join(hard_link(number, "a") for number in range(9)) + END
    with pytest.raises(SandboxException, match="max_bytes=5000"):
        await receive(archive, tmp_path, max_bytes=5000)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) == 5000


async def test_one_file_replaces_a_symlink_too(box, outside, tmp_path):
    target = target_with_symlinks(tmp_path / "target", outside)
    await box.files.write_file("/tmp/old-file", "new")
    await box.files.download("/tmp/old-file", target)
    assert (target / "old-file").read_text() == "new"
