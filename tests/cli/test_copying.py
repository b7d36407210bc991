"""`cp`."""

import random
import re
import uuid

import pytest


@pytest.fixture
def there(box):
    path = f"/tmp/{uuid.uuid4().hex}"
    box.exec(["mkdir", path], check=True)
    return path


@pytest.fixture
def tree(tmp_path):
    (tmp_path / "src/.git").mkdir(parents=True)
    (tmp_path / "src/.git/HEAD").write_text("ref")
    (tmp_path / "src/a b").write_bytes(b"\xff\0")
    return tmp_path / "src"


def files(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file())


def test_uploads_follow_the_rules_of_cp(cli, box, there, tree):
    (tree.parent / "12:30").write_text("local")
    box.exec("mkdir old contents '$x'; ln -s '$x' link", cwd=there, check=True)
    for *sources, target in [
        ("src", "renamed"),
        ("src/", "old"),
        ("src/.", "contents"),
        ("src", "link"),
        ("src/a b", "$x"),
        ("src/a b", "slash/"),
        ("src", "12:30", "several"),
    ]:
        cli.ok("cp", "-r", *sources, "--exclude", ".git", f"{box.id[:8]}:{there}/{target}")
    found = box.exec("find * -type f", cwd=there).text.splitlines()
    folders = ["renamed", "old/src", "contents", "$x/src", "$x", "slash", "several/src"]
    assert sorted(found) == sorted(["several/12:30", *(f"{folder}/a b" for folder in folders)])
    assert box.files.read_bytes(f"{there}/old/src/a b") == b"\xff\0"


def test_downloads_follow_the_rules_of_cp(cli, box, there, tmp_path):
    box.exec("mkdir out; printf one > out/f; printf two > g", cwd=there, check=True)
    (tmp_path / "old").mkdir()
    for *sources, target in [("out", "renamed"), ("out/", "old"), ("out/.", "."), ("g", "h"), ("g", "out", "several")]:
        cli.ok("cp", *(f"{box.id}:{there}/{source}" for source in sources), target)
    assert files(tmp_path) == ["f", "h", "old/out/f", "renamed/f", "several/g", "several/out/f"]
    assert (tmp_path / "h").read_text() == "two"


def test_the_home_folder_is_the_sandboxes_and_gives_no_name(cli, box, tree):
    cli.ok("cp", "src", f"{box.id}:~")
    (back := tree.parent / "back").mkdir()
    cli.ok("cp", f"{box.id}:~", "back")
    assert (back / "src/a b").exists()


def test_mistakes_are_named(cli, box, there, tree):
    assert "ID:PATH" in cli.fails("cp", "src", "other")
    assert "ID:PATH" in cli.fails("cp", f"{box.id}:/a", f"{box.id}:/b")
    assert "id is empty" in cli.fails("cp", "src", ":/tmp")
    assert "exec ID cat" in cli.fails("cp", f"{box.id}:/a", "-")
    assert "nothing: No such file" in cli.fails("cp", "nothing", f"{box.id}:{there}")
    assert "Patterns are not expanded" in cli.fails("cp", f"{box.id}:{there}/*.txt", ".")
    assert "--max-bytes" in cli.fails("cp", "--max-bytes", "3", f"{box.id}:/etc/passwd", ".")
    assert files(tree.parent) == ["src/.git/HEAD", "src/a b"]


def test_a_terminal_gets_a_progress_bar_both_ways(cli, box, there, tmp_path):
    name, data = "big\x1b]0;title\x07", random.Random(2).randbytes(20_000_000)
    (tmp_path / name).write_bytes(data)
    for operands in [(name, f"{box.id}:{there}"), (f"{box.id}:{there}/{name}", "back")]:
        terminal = cli.on_terminal("cp", *operands)
        assert terminal.finish() == 0
        shares = [int(share) for share in re.findall(rb"(\d+)% \[", terminal.screen)]
        assert shares == sorted(shares)
        assert shares[0] < shares[-1] == 100
        assert b"20.0 MB" in terminal.screen
        assert rb"big\x1b]0;title\x07" in terminal.screen
        assert terminal.screen.count(b"\n") == 1
    assert (tmp_path / "back").read_bytes() == data
    quiet = cli.on_terminal("cp", "-q", f"{box.id}:/etc/passwd", ".")
    assert (quiet.finish(), quiet.screen) == (0, b"")
