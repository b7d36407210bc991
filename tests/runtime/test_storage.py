"""Images, volumes and snapshots."""

import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from opensandbox.exceptions import SandboxApiException

from .harness import ROOT, Runtime, eventually, fails, out


def volume(path, target="/data", **fields):
    return {"name": target.strip("/").replace("/", "-"), "host": {"path": str(path)}, "mountPath": target, **fields}


def snapshot(runtime, box):
    name = box.create_snapshot().id
    eventually(lambda: runtime.http.get(f"/snapshots/{name}").json()["status"]["state"] == "Ready")
    return {"image": None, "snapshotId": name}


@pytest.fixture
def tiny(folder):
    """A root directory with a shell, three programs and no Python."""
    for name in ("sh", "cat", "sleep", "readlink"):
        program = shutil.which(name, path=os.defpath)
        libraries = re.findall(r"/\S+", subprocess.run(["ldd", program], capture_output=True, text=True).stdout)
        for source, target in [(program, f"bin/{name}"), *((each, each[1:]) for each in libraries)]:
            (folder / target).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, folder / target)
    (folder / "app").mkdir()
    (folder / "app/config").write_text("original")
    (folder / "etc").mkdir()
    (folder / "etc/hosts").touch()
    (folder / "etc/hostname").symlink_to("/run/hostname")
    (folder / "etc/passwd").write_text("mine:x:0:0::/:/bin/sh")
    return folder


def test_a_directory_image_needs_no_python_and_is_never_changed(root, tiny):
    with Runtime(root=root, env={"OPEN_SANDBOX_LOCAL_IMAGES": f"python:3.11=host, tiny={tiny}"}) as runtime:
        box = runtime.create("tiny:latest", entrypoint=["sleep", "600"])
        assert fails(box, "command -v python3")
        assert fails(box, "echo >/bin/new")
        assert "127.0.0.1 localhost" in out(box, "cat /etc/hosts")
        assert out(box, "cat /etc/hostname /etc/passwd") == "sandbox\nmine:x:0:0::/:/bin/sh"
        assert out(box, "cat /app/config; echo changed >/app/config") == "original"
        box.files.write_file("/app/new", "new")
        copy = runtime.connect(runtime.post(**snapshot(runtime, box)))
        assert out(copy, "cat /app/config /app/new") == "changed\nnew"
        assert {each.name: each.read_text() for each in (tiny / "app").iterdir()} == {"config": "original"}
        assert out(runtime.create("python:3.11"), "python -c 'print(6 * 7)'") == "42"


def test_an_unknown_image_is_an_error_that_names_the_remedy(runtime):
    with pytest.raises(SandboxApiException, match="OPEN_SANDBOX_LOCAL_IMAGES=alpine=host"):
        runtime.create("alpine")


def test_the_host_image_has_python_under_both_names(box):
    program = "import getpass, multiprocessing, sqlite3, ssl; multiprocessing.Lock(); print(getpass.getuser())"
    assert out(box, f"python -c '{program}'; bash -lc 'python3 -c \"print(1)\"'").split() == ["root", "1"]


def test_pip_installs_into_the_sandbox(box):
    if fails(box, "python3 -c 'import importlib.util as u; assert u.find_spec(\"pip\")'"):
        pytest.skip("this machine's Python has no pip")
    with zipfile.ZipFile(wheel := io.BytesIO(), "w") as archive:
        archive.writestr("greet.py", "def main(): print('hello')")
        archive.writestr("greet-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: greet\nVersion: 1\n")
        archive.writestr("greet-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("greet-1.dist-info/entry_points.txt", "[console_scripts]\ngreet = greet:main\n")
        archive.writestr("greet-1.dist-info/RECORD", "")
    box.files.write_file("/greet-1-py3-none-any.whl", wheel.getvalue())
    assert out(box, "pip install -q --no-index /greet-1-py3-none-any.whl && greet") == "hello"


def test_tar_unpacks_other_users_files(box):
    assert out(box, "cd /tmp; echo hi >a; tar c --owner 1000 --group 1000 a | tar x -C /opt && cat /opt/a") == "hi"


@pytest.mark.skipif(not ROOT or sys.base_prefix.startswith("/usr"), reason="needs root, and a Python outside /usr")
def test_a_machine_without_a_system_python_lends_the_runtime_s_own_and_nothing_near_it(root):
    found = {Path(directory, "python3").resolve() for directory in ("/usr/bin", "/usr/local/bin")}
    hide = [part for path in found if path.exists() for part in ("--ro-bind", "/dev/null", path)]
    with Runtime(root=root, mounts=hide) as runtime:
        box = runtime.create()
        assert out(box, "python3 -c 'import sqlite3, ssl, sys; print(sys.version)'") == sys.version
        prefix = Path(sys.base_prefix).resolve()
        assert set(out(box, f"ls -A {prefix}").split()) <= {"bin", "lib", "lib64"}
        assert len(out(box, f"ls -A {prefix}/bin").split()) == 1
        assert fails(box, f"test -w {prefix}/lib")
        ways = {prefix, Path(sys.base_prefix)}
        for parent in prefix.parents[:-2]:
            expected = {way.relative_to(parent).parts[0] for way in ways if way.is_relative_to(parent)}
            assert set(out(box, f"ls -A {parent}").split()) == expected


def test_volumes(runtime, folder):
    (folder / "in").mkdir()
    (folder / "in/file").write_text("input")
    volumes = [volume(folder / "in", "/mnt/out/in", readOnly=True), volume(folder, "/mnt/out", subPath="new/out")]
    box = runtime.connect(runtime.post(volumes=volumes))
    out(box, "cp /mnt/out/in/file /mnt/out/copy && touch /mnt/beside")
    assert fails(box, "touch /mnt/out/in/file")
    copy = runtime.connect(runtime.post(**snapshot(runtime, box)))
    assert out(copy, "find /mnt -type f") == "/mnt/beside"
    box.kill()
    assert (folder / "new/out/copy").read_text() == "input"
    assert (folder / "new/out/copy").stat().st_uid == folder.stat().st_uid


def test_volumes_outside_the_allow_list_are_refused(root, folder):
    (allowed := folder / "allowed").mkdir()
    (allowed / "link").symlink_to(folder)
    with Runtime("--allow-volume", allowed, root=root) as runtime:
        for refused, code in [
            (volume(folder), "HOST_PATH_NOT_ALLOWED"),
            (volume(f"{allowed}-too"), "HOST_PATH_NOT_ALLOWED"),
            (volume(allowed / "link"), "HOST_PATH_NOT_ALLOWED"),
            (volume(allowed, subPath="link/new"), "HOST_PATH_NOT_ALLOWED"),
            (volume(allowed, subPath=".."), "INVALID_SUB_PATH"),
            (volume("allowed"), "INVALID_HOST_PATH"),
            (volume(allowed, "data"), "INVALID_MOUNT_PATH"),
        ]:
            assert runtime.post(volumes=[refused]).json()["code"] == f"VOLUME::{code}"
    assert list(folder.iterdir()) == [allowed]


def test_a_snapshot_never_writes_to_the_host(runtime, folder):
    (folder / "file").write_text("host")
    box = runtime.create()
    out(box, f"mkdir /data; echo sandbox >/data/file; ln -s {folder}/file /link")
    copy = runtime.connect(runtime.post(**snapshot(runtime, box), volumes=[volume(folder)]))
    assert out(copy, "cat /data/file") == "host"
    assert fails(copy, "cat /link")
    assert (folder / "file").read_text() == "host"


def test_a_snapshot_keeps_every_kind_of_file(runtime):
    box = runtime.create(resource={"ephemeral-storage": "16Mi"})  # Too little for the holes of `e`.
    out(
        box,
        "cd /workspace; seq 500000 >a; ln a b; ln -s gone c; mkfifo d; touch $'\\xff\\n'",
    )
    out(box, "cd /workspace; truncate -s 200M e; echo end >>e; mkdir -m 0 f; touch f/g; chmod 4710 a; chown 7:8 b || :")
    out(box, "rm /run/opensandbox/bin/pip")
    survey = "cd /workspace; find . -printf '%p %M %n %U:%G %T@ %l\\n' | sort; cksum a; tail -c4 e; ls /run/*/bin"
    expected = out(box, survey)
    name = box.create_snapshot().id
    out(box, "rm /workspace/b")  # Too late to be in the snapshot, ready or not.
    eventually(lambda: runtime.http.get(f"/snapshots/{name}").json()["status"]["state"] == "Ready")
    with runtime.connect(runtime.post(image=None, snapshotId=name)) as copy:
        assert out(copy, survey) == expected
