"""Names, modes, owners, directories, moves, replacements and searches."""

import os

import pytest

from opensandbox.exceptions import InvalidArgumentException, SandboxApiException, SandboxFileNotFoundException
from opensandbox.models.filesystem import (
    ContentReplaceEntry,
    DirectoryListEntry,
    MoveEntry,
    SearchEntry,
    SetPermissionEntry,
    WriteEntry,
)


@pytest.fixture
def folder(unique):
    return f"/tmp/{unique}"


async def stat(box, path, form="%a"):
    return (await box.commands.run(["stat", "-c", form, path], check=True)).text


@pytest.mark.parametrize("name", ["a b", "é😀", "a&path=b#c?d%20+", "q\"'\\", "new\nline", "cost$", "$ 5", " edge "])
@pytest.mark.recorded
async def test_any_name_is_taken_literally(shared, folder, name):
    path = f"{folder}/{name}"
    await shared.files.write_file(path, name)
    assert [entry.path for entry in await shared.files.list_directory(DirectoryListEntry(path=folder))] == [path]
    assert await shared.files.read_file(path) == name
    await shared.files.delete_files([path])
    assert not await shared.files.exists(path)


async def test_only_a_leading_variable_is_expanded(shared, unique):
    await shared.files.write_file(f"$HOME/{unique}", "home")
    assert await shared.files.read_file(f"~/{unique}") == (await shared.commands.run(f"cat ~/{unique}")).text == "home"


@pytest.mark.parametrize("path", ["/tmp/$HOME.txt", "$HOME.txt", "/tmp/${HOME}", "/tmp/A$1.class", "$HOME/$$"])
async def test_a_dollar_that_would_become_another_name_is_refused(shared, path):
    files = shared.files
    for call in (
        lambda: files.write_file(path, "x"),
        lambda: files.read_bytes(path),
        lambda: files.exists(path),
        lambda: files.delete_directories([path]),
        lambda: files.move_files([MoveEntry(src="/tmp/a", dest=path)]),
    ):
        with pytest.raises(InvalidArgumentException, match=r"holds a '\$'"):
            await call()


@pytest.mark.parametrize("mode", [644, "644", 600, 400, 755, 777, "0640", "511", "420"])
async def test_a_mode_is_its_octal_digits(shared, folder, mode):
    await shared.files.write_file(folder, "x", mode=mode)
    assert int(await stat(shared, folder)) == (await shared.files.get_file_info([folder]))[folder].mode == int(mode)


@pytest.mark.recorded
async def test_a_usual_octal_literal_means_its_bits(shared, folder):
    usual = [0o400, 0o444, 0o500, 0o555, 0o600, 0o640, 0o644, 0o660, 0o664, 0o666, 0o700, 0o750, 0o755, 0o775]
    await shared.files.write_files([WriteEntry(path=f"{folder}/{bits:o}", data="x", mode=bits) for bits in usual])
    assert (await shared.commands.run(f"stat -c %a {folder}/*")).text.split() == [f"{bits:o}" for bits in usual]


async def test_the_mode_from_stat_means_its_bits(shared, folder):
    await shared.files.write_file(f"{folder}/f", "x", mode=0o100764)
    assert (await shared.commands.run(f"stat -c %a {folder}/f")).text == "764"


@pytest.mark.parametrize("bits", [0o777, 0o711, 0o744, 0o4755])
async def test_any_other_octal_literal_is_refused_with_the_spelling_to_use(shared, folder, bits):
    with pytest.raises(InvalidArgumentException, match=f"use {bits:o} "):
        await shared.files.write_file(folder, "x", mode=bits)


@pytest.mark.recorded
async def test_a_mode_stays_through_an_overwrite_and_a_replacement(shared, folder):
    await shared.files.write_file(folder, "a long first text", mode=600)
    await shared.files.write_file(folder, "short")
    await shared.files.replace_contents([ContentReplaceEntry(path=folder, old_content="sh", new_content="f")])
    assert (await shared.files.read_file(folder), await stat(shared, folder)) == ("fort", "600")
    await shared.files.set_permissions([SetPermissionEntry(path=folder, mode=640)])
    assert await stat(shared, folder) == "640"


async def test_a_mode_stays_through_a_change_of_owner(shared, folder, pytestconfig):
    if os.geteuid() and not pytestconfig.getoption("live"):
        pytest.skip("the embedded runtime has other users only when root runs it")
    await shared.files.write_file(folder, "x", mode=600, owner="nobody")
    await shared.files.set_permissions([SetPermissionEntry(path=folder, group="nogroup")])
    assert await stat(shared, folder, "%a %U %G") == "600 nobody nogroup"
    info = (await shared.files.get_file_info([folder]))[folder]
    assert (info.owner, info.group, info.size, info.entry_type) == ("nobody", "nogroup", 1, "file")


@pytest.mark.recorded
async def test_directories_are_made_listed_searched_and_deleted(shared, folder):
    files = shared.files
    await files.create_directories([WriteEntry(path=f"{folder}/a/b", mode=700), WriteEntry(path=f"{folder}/a")])
    await files.write_files([WriteEntry(path=f"{folder}/{name}", data="") for name in ["x.py", "a/b/y.py", "a/z.txt"]])
    await shared.commands.run(["ln", "-s", "absent", f"{folder}/link"], check=True)
    assert await stat(shared, f"{folder}/a/b") == "700"

    def kinds(entries):
        return {entry.path.removeprefix(f"{folder}/"): entry.entry_type for entry in entries}

    top = {"a": "directory", "link": "symlink", "x.py": "file"}
    assert kinds(await files.list_directory(DirectoryListEntry(path=folder))) == top
    deeper = kinds(await files.list_directory(DirectoryListEntry(path=folder, depth=2)))
    assert deeper == {**top, "a/b": "directory", "a/z.txt": "file"}
    assert kinds(await files.search(SearchEntry(path=folder, pattern="*.py"))).keys() == {"x.py", "a/b/y.py"}
    assert await files.search(SearchEntry(path=folder, pattern="*.rs")) == []
    found = {name: await files.exists(f"{folder}/{name}") for name in ["a", "link", "absent", "x.py/below"]}
    assert found == {"a": True, "link": True, "absent": False, "x.py/below": False}

    with pytest.raises(SandboxApiException, match="directory"):
        await files.delete_files([folder])
    await files.delete_directories([folder])
    await files.delete_files([f"{folder}/x.py"])
    with pytest.raises(SandboxFileNotFoundException):
        await files.list_directory(DirectoryListEntry(path=folder))


@pytest.mark.recorded
async def test_moves_apply_in_order_and_overwrite_nothing(shared, folder):
    a, b, c = f"{folder}/a", f"{folder}/b", f"{folder}/new/c"
    await shared.files.write_files([WriteEntry(path=a, data="A"), WriteEntry(path=b, data="B")])
    await shared.files.move_files([MoveEntry(src=b, dest=c), MoveEntry(src=a, dest=b)])
    with pytest.raises(SandboxApiException, match="already exists"):
        await shared.files.move_files([MoveEntry(src=b, dest=c)])
    with pytest.raises(SandboxFileNotFoundException):
        await shared.files.move_files([MoveEntry(src=a, dest=f"{folder}/d")])
    assert [await shared.files.read_file(path) for path in (b, c)] == ["A", "B"]


@pytest.mark.recorded
async def test_replacements_in_one_file_apply_in_order_and_are_counted(shared, folder):
    await shared.files.write_file(folder, "a.a")
    steps = [("a", "bb"), ("b", "c"), (".*", "never")]
    entries = [ContentReplaceEntry(path=folder, old_content=old, new_content=new) for old, new in steps]
    results = await shared.files.replace_contents_detailed(entries)
    assert [(result.path, result.replaced_count) for result in results] == [(folder, 2), (folder, 4), (folder, 0)]
    assert await shared.files.read_file(folder) == "cc.cc"


async def test_an_empty_list_does_nothing_and_one_string_is_no_list(shared, folder):
    files = shared.files
    for call in (files.write_files, files.delete_files, files.delete_directories, files.move_files):
        await call([])
        with pytest.raises(InvalidArgumentException, match="must be a list"):
            await call(folder)
    assert await files.get_file_info([]) == {}


@pytest.mark.recorded
async def test_an_execd_without_the_routes_for_other_users_says_so(shared):
    try:
        content = await shared.files_with_identity(0, 0).read_file("/etc/passwd")
    except SandboxApiException as e:
        content = e.kind
    assert content.startswith(("feature_unavailable", "root:"))
