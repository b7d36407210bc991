"""Small limits against bounded programs."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from opensandbox.exceptions import SandboxApiException, SandboxStateException
from opensandbox.models.execd import RunCommandOpts

from .harness import ROOT, eventually, fails, out

FORKS = """
import os, time
for count in range(100):
    try:
        if not os.fork():
            time.sleep(30)
            os._exit(0)
    except BlockingIOError:
        break
print(count)
"""


@pytest.fixture
def small(runtime, box):
    """A sandbox with small limits. Its neighbour must be fine afterwards."""
    with runtime.create(resource={"cpu": "1", "memory": "96Mi", "ephemeral-storage": "8Mi", "pids": "24"}) as sandbox:
        yield sandbox
        sandbox.kill()
    assert out(box, "echo fine") == "fine"


def test_a_program_that_allocates_too_much_is_killed(small):
    assert out(small, "python3 -c 'print(len(b\"x\" * 30_000_000))'") == "30000000"
    result = small.commands.run("python3 -c 'import time; kept = b\"x\" * 300_000_000; time.sleep(20)'")
    assert result.exit_code in (-1, 137)
    assert out(small, "echo usable") == "usable"


def test_many_small_programs_are_killed_rather_than_the_sandbox(small):
    # Each is smaller than the agent, which the kernel would otherwise choose.
    hogs = "for n in $(seq 14); do dd if=/dev/zero bs=8M count=1 >&3 & done"
    assert small.commands.run(f"mkfifo /full; exec 3<>/full; {hogs}; wait -n").exit_code == 137
    assert out(small, "echo usable") == "usable"


def test_files_in_memory_count_where_there_is_a_cgroup(runtime, small):
    if "memory" not in runtime.controllers(small):
        pytest.skip("no memory cgroup for this user")
    program = "import os\nfd = os.memfd_create('m')\nfor _ in range(150): os.write(fd, bytes(1 << 20))"
    with suppress(SandboxStateException):  # The kernel may need a second victim before the memory is free.
        assert fails(small, f'python3 -c "{program}"')


def test_programs_are_the_first_to_go_when_the_machine_runs_out_of_memory(box):
    own = Path("/proc/self/oom_score_adj").read_text().strip()
    assert out(box, "cat /proc/self/oom_score_adj /proc/1/oom_score_adj").split() == ["1000", own]


def test_forks_stop_at_the_limit_and_the_sandbox_still_answers(small):
    small.files.write_file("/forks.py", FORKS)
    assert 10 < int(out(small, "python3 /forks.py")) < 24
    assert small.files.read_file("/forks.py") == FORKS


@pytest.mark.parametrize("directory", ["/workspace", "/tmp", "/dev", "/dev/shm"])
def test_writes_stop_at_the_disk_limit(small, directory):
    assert fails(small, f"head -c 20M /dev/zero >{directory}/big")
    assert int(out(small, f"stat -c %s {directory}/big")) <= 8 << 20


def test_empty_files_count_too(small):
    assert fails(small, "cd /tmp; seq 5000 | xargs touch 2>/dev/null")


def test_an_upload_past_the_limit_fails_and_keeps_the_old_file(small):
    small.files.write_file("/workspace/data", "old")
    with pytest.raises(SandboxApiException, match="No space left"):
        small.files.write_file("/workspace/data", bytes(12 << 20))
    assert out(small, "cat /workspace/data; ls -A /workspace").split() == ["olddata"]


def test_a_background_log_is_bounded_by_the_disk(small):
    run = small.commands.run("head -c 20M /dev/zero", opts=RunCommandOpts(background=True))
    eventually(lambda: not small.commands.get_command_status(run.id).running)
    assert small.commands.get_command_status(run.id).exit_code != 0


def test_cpu_time_is_limited_where_there_is_a_cgroup(runtime):
    with runtime.create(resource={"cpu": "200m", "memory": "96Mi"}) as slow:
        if "cpu" not in runtime.controllers(slow):
            pytest.skip("no cpu cgroup for this user")
        spin = "import time\nend = time.time() + 1\nwhile time.time() < end: pass\nprint(time.process_time())"
        assert float(out(slow, f"python3 -c '{spin}'")) < 0.4
        slow.kill()


def test_pipes_and_devices_do_not_hang_file_routes(box):
    out(box, "mkfifo /fifo; mkfifo $EXECD_ENVS")
    for path in ("/fifo", "/dev/zero"):
        with pytest.raises(SandboxApiException, match="not a regular file"):
            box.files.read_file(path)
    with pytest.raises(SandboxApiException):
        box.files.write_file("/fifo", "nobody reads this")
    assert out(box, "echo usable") == "usable"


@pytest.mark.parametrize("root", [ROOT], ids=["any"])  # The server's side is the same for every user.
def test_large_transfers_and_endless_lines_leave_the_server_small(runtime, box):
    execd, before = f"/sandboxes/{box.id}/proxy/44772", runtime.process.memory_info().rss

    def growth_during(method, path, **options):
        with runtime.http.stream(method, execd + path, **options) as response:
            sizes = [(len(chunk), runtime.process.memory_info().rss) for chunk in response.iter_raw(1 << 20)]
        assert sum(size for size, _ in sizes) >= 200_000_000
        return max(rss for _, rss in sizes) - before

    box.files.write_file("/big", bytes(200_000_000))
    assert growth_during("GET", "/files/download", params={"path": "/big"}) < 50e6
    assert growth_during("POST", "/command", json={"command": "tr '\\0' x </big"}) < 150e6


def test_many_calls_at_once_all_get_their_own_answer(box):
    def round_trip(number):
        box.files.write_file(f"/n/{number}", str(number))
        return out(box, f"cat /n/{number}")

    with ThreadPoolExecutor(32) as pool:
        assert list(pool.map(round_trip, range(64))) == list(map(str, range(64)))
