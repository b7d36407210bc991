"""files.upload and files.download between a local folder and a sandbox."""

import asyncio
import os
import random
import stat
import tracemalloc

import pytest

from opensandbox.exceptions import (
    CommandFailedException,
    InvalidArgumentException,
    SandboxException,
    SandboxFileNotFoundException,
)

from ..support.aio import ASYNC

MIB = 1024 * 1024
NAMES = ["$HOME.txt", "${x}", "a\nb", "end\n", "-rf", 'it\'s "so"', "back\\slash\\n", " ", "*", "é漢", "n" * 255]
NAMES += [os.fsdecode(b"\xff\xfe"), "`id`;$(id)", "a%20b?c#d&e+f", "~"]


def facts(root):
    """All that a copy has to keep, by path."""
    found = {}
    for path in root.rglob("*"):
        status = path.lstat()
        if path.is_symlink():
            found[str(path.relative_to(root))] = os.readlink(path)
        else:
            content = path.is_file() and path.read_bytes()
            found[str(path.relative_to(root))] = (oct(status.st_mode), content, content and int(status.st_mtime))
    return found


def plant(root, *paths):
    for path in paths:
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(os.fsencode(path))
    return root


def files_in(root):
    return {str(path.relative_to(root)) for path in root.rglob("*") if path.is_file()}


def awkward_tree(root):
    plant(root, *NAMES, *(f"folders/{name}/{name}" for name in NAMES), "/".join(["deep" * 20] * 8), "bin/run", "ro/x")
    (root / "empty/inner").mkdir(parents=True)
    (root / "nothing").touch()
    for number, target in enumerate(["bin/run", "bin", "/etc/passwd", "../../gone", "t" * 200, *NAMES]):
        (root / f"link{number}").symlink_to(target)
    for path, mode in {"bin/run": 0o755, "-rf": 0o600, "*": 0o666, "ro/x": 0o444, "ro": 0o555, "empty": 0o1777}.items():
        (root / path).chmod(mode)
    os.utime(root / "bin/run", (1e9, 1e9))
    return root


async def sh(box, script):
    return (await box.commands.run(script, check=True)).text.strip()


async def leftovers(box):
    return await sh(box, "ls -A /tmp | grep -e opensandbox-transfer -e multipart- || :")


async def test_two_thousand_files_make_the_round_trip_unchanged(box, tmp_path):
    source, rng = awkward_tree(tmp_path / "source"), random.Random(5)
    for number in range(2000):
        (source / f"pkg{number % 40}").mkdir(exist_ok=True)
        size = rng.choice([0, 1, 511, 512, 513, rng.randrange(8000)])
        (source / f"pkg{number % 40}/{number}.bin").write_bytes(rng.randbytes(size))
    (source / "large").write_bytes(rng.randbytes(9 * MIB + 1))
    source.chmod(0o750)
    for _ in range(2):  # the second time, over the first copies
        await box.files.upload(source, "/tmp/new/repo")
        await box.files.download("/tmp/new/repo", tmp_path / "new/copy")
        assert facts(tmp_path / "new/copy") == facts(source)
    assert stat.S_IMODE((tmp_path / "new/copy").stat().st_mode) == 0o750
    assert await box.files.read_bytes("/tmp/new/repo/pkg7/7.bin") == (source / "pkg7/7.bin").read_bytes()
    assert await sh(box, "cd /tmp/new/repo; stat -c %a bin/run; readlink link1") == "755\nbin"
    assert await leftovers(box) == ""


@pytest.mark.live
async def test_a_busybox_image_is_enough(create, tmp_path):
    box, source = await create(image="busybox"), awkward_tree(tmp_path / "source")
    await box.files.upload(source, "/tmp/$a b")
    await sh(box, "cd /tmp/*b; ln bin/run bin/again; mkdir -p x/.git; touch x/.git/y")
    await box.files.download("/tmp/$a b", tmp_path / "copy", exclude=["x/", "*.o"])
    copy = facts(tmp_path / "copy")
    assert copy.pop("bin/again") == copy["bin/run"]
    assert copy == facts(source)
    await box.files.download("/tmp/$a b/-rf", tmp_path)
    assert (tmp_path / "-rf").read_text() == "-rf"
    with pytest.raises(SandboxException, match="max_bytes"):
        await box.files.download("/bin", tmp_path / "bin", max_bytes=10, max_entries=1)
    assert await leftovers(box) == ""


async def test_any_name_can_be_the_path_itself(box, tmp_path):
    source = plant(tmp_path / "source", *NAMES)
    for name in NAMES:
        (source / name).chmod(0o640)
        await box.files.upload(source / name, f"/tmp/files/{name}")
        await box.files.download(f"/tmp/files/{name}", f"{tmp_path}/files/")
        await box.files.upload(source, f"/tmp/trees/{name}")
        await box.files.download(f"/tmp/trees/{name}", tmp_path / "trees" / name)
        assert facts(tmp_path / "trees" / name) == facts(source)
    await box.files.download("/tmp/files", tmp_path / "all")
    for copy in ("files", "all"):
        assert {k: v[:2] for k, v in facts(tmp_path / copy).items()} == {k: v[:2] for k, v in facts(source).items()}
    assert await leftovers(box) == ""


async def test_a_file_goes_into_a_folder_and_a_tree_merges_with_one(box, tmp_path):
    source = plant(tmp_path / "source", "a", "lib/b")
    source.chmod(0o700)
    await sh(box, "mkdir -p /tmp/d/real; cd /tmp/d; chmod 775 .; ln -s real lib; ln -s d ../link; echo old > old")
    for target in ("/tmp/d/real", "/tmp/d/new/", "/tmp/link"):
        await box.files.upload(source / "a", target)
    await box.files.upload(source, "/tmp/link")
    assert (await sh(box, "cd /tmp/d; stat -c %a .; find . -type f | sort")).split() == [
        *("775", "./a", "./new/a", "./old", "./real/a", "./real/b")
    ]
    await box.files.download("/tmp/link", source / "lib")
    await box.files.download("/tmp/link/old", source)
    assert files_in(source) >= {"a", "old", "lib/b", "lib/old", "lib/real/b"}


async def test_home_and_a_leading_variable_are_expanded(create, tmp_path):
    box, source = await create(env={"PLACE": "/tmp/place"}), plant(tmp_path / "source", "a")
    for start in ("~", "$PLACE", "${PLACE}", "relative"):
        await box.files.upload(source, f"{start}/tree")
        assert await box.files.read_file(f"{start}/tree/a") == "a"
        await box.files.download(f"{start}/tree", tmp_path / start)
        assert files_in(tmp_path / start) == {"a"}
    with pytest.raises(SandboxException, match="UNSET"):
        await box.files.upload(source, "$UNSET/tree")


EVERYTHING = {".git/x", "a.pyc", "build/x", "src/.git", "src/a.py", "src/b.pyc", "src/build", "src/gen/c.py", "s/x/y"}


async def test_exclude_means_the_same_in_both_directions(box, tmp_path):
    source = plant(tmp_path / "source", *EVERYTHING)
    await box.files.upload(source, "/tmp/all")
    cases = {
        ".git": {".git/x", "src/.git"},
        ".*": {".git/x", "src/.git"},
        "*.pyc": {"a.pyc", "src/b.pyc"},
        "build/": {"build/x"},
        "/*.pyc": {"a.pyc"},
        "./build": {"build/x"},
        "src/*.py": {"src/a.py"},
        "src/gen/*": {"src/gen/c.py"},
        "src/**/*.py": {"src/a.py", "src/gen/c.py"},
        "**/gen": {"src/gen/c.py"},
        "[!a].py?": {"src/b.pyc"},
        "s*y": set(),
        "# built\r\n\nbuild/ \r\n/*.pyc\n": {"build/x", "a.pyc"},
    }
    for number, (pattern, dropped) in enumerate(cases.items()):
        up, down = tmp_path / f"up{number}", tmp_path / f"down{number}"
        await box.files.upload(source, f"/tmp/{number}", exclude=[pattern])
        await box.files.download(f"/tmp/{number}", up)
        await box.files.download("/tmp/all", down, exclude=[pattern])
        assert files_in(up) == EVERYTHING - dropped, pattern
        assert facts(up) == facts(down), pattern


async def test_large_copies_report_progress_in_flat_memory(box, tmp_path):
    (tmp_path / "tree").mkdir()
    with open(tmp_path / "tree/large", "wb") as file:
        file.truncate(48 * MIB)
    copies = [
        (box.files.upload, tmp_path / "tree", "/tmp/tree"),
        (box.files.upload, tmp_path / "tree/large", "/tmp/large"),
        (box.files.download, "/tmp/tree", tmp_path / "copy"),
        (box.files.download, "/tmp/large", tmp_path / "large"),
    ]
    seen = []
    for copy, source, target in copies:
        seen.clear()
        tracemalloc.start()
        try:
            await copy(source, target, on_progress=lambda done, total: seen.append((done, total)))
            assert tracemalloc.get_traced_memory()[1] < 24 * MIB
        finally:
            tracemalloc.stop()
        assert len(seen) > 5
        assert seen == sorted(seen)
        assert {total for _, total in seen} == {seen[-1][0]}
        assert 48 * MIB <= seen[-1][0] < 49 * MIB
    assert (tmp_path / "large").stat().st_size == (tmp_path / "copy/large").stat().st_size == 48 * MIB
    assert await leftovers(box) == ""


async def test_a_copy_that_is_broken_off_leaves_nothing_behind(box, tmp_path):
    plant(tmp_path, "tree/large", "copy/large")
    os.truncate(tmp_path / "tree/large", 12 * MIB)
    await box.files.upload(tmp_path / "tree", "/tmp/whole")

    def give_up(done, total):
        raise ZeroDivisionError

    for copy, source, target in [
        (box.files.upload, tmp_path / "tree", "/tmp/part"),
        (box.files.upload, tmp_path / "tree/large", "/tmp/part"),
        (box.files.download, "/tmp/whole", tmp_path / "copy"),
        (box.files.download, "/tmp/whole/large", tmp_path / "copy"),
    ]:
        with pytest.raises(ZeroDivisionError):
            await copy(source, target, on_progress=give_up)
        assert await leftovers(box) == ""
        assert not await box.files.exists("/tmp/part")
        assert [(path.name, path.read_text()) for path in (tmp_path / "copy").iterdir()] == [("large", "copy/large")]


@pytest.mark.skipif(not ASYNC, reason="only a task can be cancelled")
async def test_cancelling_at_any_moment_leaves_nothing_behind(box, tmp_path):
    source = plant(tmp_path / "source", "large", *(f"small/{number}" for number in range(200)))
    os.truncate(source / "large", 6 * MIB)
    await box.files.upload(source, "/tmp/whole")
    for copy, *paths in [
        (box.files.upload, source, "/tmp/part"),
        (box.files.download, "/tmp/whole", tmp_path / "copy"),
    ]:
        delay = 0.001
        while True:
            task = asyncio.ensure_future(copy(*paths))
            await asyncio.wait([task], timeout=delay)
            if not task.cancel():
                break
            await asyncio.wait([task])
            assert task.cancelled()
            assert await leftovers(box) == ""
            for name in files_in(tmp_path / "copy"):
                assert (tmp_path / "copy" / name).read_bytes() == (source / name).read_bytes()
            delay *= 1.5
        task.result()


async def test_a_tree_that_is_being_written_to_can_be_downloaded(box, tmp_path):
    await sh(box, "mkdir /tmp/logs; cd /tmp/logs; head -c 5000000 /dev/zero > log; (while :; do echo; done >> log &)")
    await box.files.download("/tmp", tmp_path)
    assert (tmp_path / "logs/log").stat().st_size >= 5_000_000
    assert not list(tmp_path.rglob(".opensandbox-*"))


async def test_a_download_stops_at_its_limits(box, tmp_path):
    await sh(box, "mkdir /tmp/d; cd /tmp/d; for n in 1 2 3; do head -c 100000 /dev/zero > $n; done")
    await sh(box, "mkdir /tmp/sparse; truncate -s 1T /tmp/sparse/huge")
    await box.files.download("/tmp/d", tmp_path / "fits", max_bytes=300_000, max_entries=3)
    for path, limits in [
        ("/tmp/d", {"max_bytes": 299_999}),
        ("/tmp/d", {"max_entries": 2}),
        ("/tmp/d/1", {"max_bytes": 99_999}),
        ("/tmp/sparse", {"max_bytes": MIB, "max_entries": 10}),
        ("/tmp/sparse/huge", {"max_bytes": 4 * 1024**3}),
    ]:
        with pytest.raises(SandboxException, match=f"{next(iter(limits))}=") as caught:
            await box.files.download(path, f"{tmp_path}/over/", **limits)
        assert caught.value.kind == "limit_reached"
    assert {path.stat().st_size for path in (tmp_path / "over").iterdir()} == {100_000}
    await box.files.download("/tmp/sparse", tmp_path / "none", exclude=["hug*"], max_bytes=0)
    assert await leftovers(box) == ""


async def test_special_files_are_left_out_and_setuid_stays_in_the_sandbox(box, tmp_path):
    source = plant(tmp_path / "source", "tool")
    (source / "tool").chmod(0o4755)
    os.mkfifo(source / "pipe")
    await box.files.upload(source, "/tmp/d")
    await box.files.upload(source / "tool", "/tmp/d/single")
    assert await sh(box, "cd /tmp/d; stat -c %a *; mkfifo fifo; ln tool twin") == "4755\n4755"
    await box.files.download("/tmp/d", tmp_path / "copy")
    assert {k: v[:2] for k, v in facts(tmp_path / "copy").items()} == dict.fromkeys(
        ["tool", "single", "twin"], ("0o100755", b"tool")
    )
    await box.files.download("/proc/version", tmp_path)
    assert (tmp_path / "version").read_text().startswith("Linux")
    with pytest.raises(InvalidArgumentException, match="neither"):
        await box.files.download("/tmp/d/fifo", tmp_path)
    with pytest.raises(InvalidArgumentException, match="neither"):
        await box.files.upload(source / "pipe", "/tmp")


async def test_failures_name_their_cause(box, tmp_path):
    plant(tmp_path, "file")
    await sh(box, "touch /tmp/file; ln -s nowhere /tmp/dangling; mkdir /tmp/d")
    with pytest.raises(InvalidArgumentException, match="absent: No such file"):
        await box.files.upload(tmp_path / "absent", "/tmp/x")
    for path in ("/tmp/absent", "/tmp/$absent", "/tmp/dangling"):
        with pytest.raises(SandboxFileNotFoundException):
            await box.files.download(path, tmp_path / "absent")
    with pytest.raises(CommandFailedException, match="/tmp/file"):
        await box.files.upload(tmp_path, "/tmp/file")
    with pytest.raises(SandboxException, match="File exists"):
        await box.files.download("/tmp/d", tmp_path / "file")
    for wrong in (*({"exclude": [bad]} for bad in (tmp_path, "!a", "[z-a]")), {"on_progress": 1}, {"local": None}):
        with pytest.raises(InvalidArgumentException):
            await box.files.upload(**{"local": tmp_path, "remote": "/tmp/x", **wrong})
    assert os.listdir(tmp_path) == ["file"]
    assert await leftovers(box) == ""


async def test_a_tree_is_never_copied_as_the_wrong_user(box, tmp_path):
    with pytest.raises(InvalidArgumentException) as caught:
        await box.files_with_identity(1000, 1000).upload(tmp_path, "/tmp/tree")
    assert caught.value.kind == "feature_unavailable"
    assert not await box.files.exists("/tmp/tree")


@pytest.mark.live
async def test_an_isolated_session_copies_single_files_in_its_own_view(create, tmp_path):
    box, source = await create(extensions={"bootstrap.execd.isolation": "enable"}), plant(tmp_path, "a")
    await sh(box, "mkdir /work")
    async with box.isolation.session({"workspace": {"path": "/work", "mode": "overlay"}}) as session:
        await session.files.upload(source / "a", "/work/b")
        await session.files.download("/work/b", tmp_path)
        with pytest.raises(InvalidArgumentException, match="isolated session"):
            await session.files.download("/work", tmp_path)
    assert (tmp_path / "b").read_text() == "a"
    assert not await box.files.exists("/work/b")
