"""`run`, `exec` and `shell`."""

import os
import random
import signal
import threading
from subprocess import PIPE

import pytest

from ..runtime.harness import eventually
from ..support.scripted import refuses, well


def test_run_passes_input_output_and_status_and_leaves_nothing(cli, image, label, mine):
    data = random.Random(1).randbytes(9_000_000)
    done = cli("run", label, image, "--", "sh", "-c", r"cat; printf '\377no end' >&2; exit 7", input=data)
    assert (done.returncode, done.stderr) == (7, b"\xffno end")
    assert done.stdout == data
    assert not mine()


def test_options_may_stand_anywhere_before_the_command(cli, image, address):
    cli.env |= {"PASSED": "it's $x", "OPEN_SANDBOX_DOMAIN": "local"}
    before = ["--domain", address["domain"], "run", "--rm", "-i", "-e", "A=1=2"]
    assert cli.ok(*before, image, "-e", "PASSED", "-w", "/usr", 'echo "$A $PASSED" | cat; pwd') == "1=2 it's $x\n/usr\n"


@pytest.mark.parametrize("dashes", [[], ["--"]])
def test_arguments_arrive_as_typed(cli, box, dashes):
    words = ["--help", "--", "-e", "--debug", "", "a b", "$HOME;*", "é"]
    assert cli.ok("exec", box.id[:8], *dashes, "printf", r"%s\n", *words).splitlines() == words


@pytest.mark.embedded
def test_the_local_domain_needs_no_server_for_run_and_says_why_for_the_rest(cli):
    cli.env["OPEN_SANDBOX_DOMAIN"] = "local"
    assert cli.ok("run", "host", "sort", input=b"b\na\n") == "a\nb\n"
    for arguments in (["create", "host"], ["ls"], ["kill", "a"], ["cp", "a:b", "."]):
        assert "opensandbox serve" in cli.fails(*arguments)


def test_its_own_failures_have_statuses_of_their_own(cli, box):
    assert cli("exec", box.id, "no-such-program", "x").returncode == 127
    assert "/no/such" in cli.fails("exec", box.id, "-w", "/no/such", "true", status=125)
    assert "after 0.3 s" in cli.fails("exec", box.id, "--timeout", "0.3s", "sleep", "600", status=124)


def test_input_that_is_unread_endless_or_closed_holds_nothing_up(cli, box):
    process = cli.start("exec", box.id, "echo", "done", stdin=PIPE)
    assert (process.wait(60), process.stdout.read()) == (0, b"done\n")
    assert cli.ok("exec", box.id, "head", "-n1", shell='yes | "$@"') == "y\n"
    assert cli.ok("exec", box.id, "wc", "-c", shell='"$@" <&-') == "0\n"
    assert cli.ok("exec", "-n", box.id, "cat", shell='"$@"; echo left; cat', input=b"kept") == "left\nkept"


def test_streams_that_do_not_block_lose_nothing(cli, box):
    (source, feed), (drain, sink) = os.pipe(), os.pipe()
    os.set_blocking(source, False)
    os.set_blocking(sink, False)
    process = cli.start("exec", box.id, "head -c 3000000 /dev/zero; cat", stdin=source, stdout=sink)
    os.close(source)
    os.close(sink)
    with open(drain, "rb") as output:
        with open(feed, "wb") as later:
            assert output.read(3_000_000) == bytes(3_000_000)
            later.write(b"late")
        assert output.read() == b"late"
    assert process.wait(60) == 0


def test_output_that_cannot_be_written_is_a_failure(cli, box):
    assert "No space left" in cli.fails("exec", box.id, "echo", "x", shell='"$@" >/dev/full', status=125)


def test_a_reader_that_leaves_ends_it_quietly(cli, image, label, mine):
    assert cli.ok("run", label, image, "yes", shell='"$@" | head -n1; echo ${PIPESTATUS[0]}') == "y\n141\n"
    assert not mine()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_kills_the_sandbox_of_run(cli, image, label, mine, number):
    process = cli.start("run", label, image, "trap '' INT TERM HUP; echo up; sleep 600", stdin=PIPE)
    assert process.stdout.readline() == b"up\n"
    assert len(mine()) == 1
    process.send_signal(number)
    assert (process.wait(60), process.stderr.read()) == (-number, b"")
    assert not mine()


def test_a_signal_kills_only_the_command_of_exec(cli, box):
    process = cli.start("exec", box.id, "echo $$; exec sleep 600")
    pid = int(process.stdout.readline())
    process.terminate()
    assert process.wait(60) == -signal.SIGTERM
    eventually(lambda: box.exec(f"kill -0 {pid}").exit_code)


@pytest.mark.parametrize("name", ["run", "create"])
def test_two_signals_during_a_slow_create_leak_nothing(scripted, name):
    asked, released = threading.Event(), threading.Event()
    scripted.next("create_sandbox", lambda x: (asked.set(), released.wait(60), well(x)))
    process = scripted.cli.start(name, "ubuntu", "true")
    assert asked.wait(60)
    process.send_signal(signal.SIGTERM)
    eventually(lambda: "ShdPnd:\t0000000000000000" in open(f"/proc/{process.pid}/status").read())  # noqa: SIM115
    process.send_signal(signal.SIGINT)
    released.set()
    assert process.wait(60) in (-signal.SIGTERM, -signal.SIGINT)
    assert (len(scripted.sent("delete_sandbox")), scripted.sandboxes) == (1, {})


def test_a_sandbox_that_could_not_be_killed_is_named(scripted):
    scripted.always("delete_sandbox", refuses(403, "forbidden"))
    done = scripted.cli("run", "ubuntu", "true")
    assert done.returncode == 125
    assert b"Sandbox sandbox-1 could not be killed" in done.stderr


def test_a_sandbox_killed_under_a_command_is_no_success(cli, image, label, mine, manager):
    process = cli.start("run", label, image, "echo up; sleep 600")
    assert process.stdout.readline() == b"up\n"
    manager.kill_sandbox(mine()[0].id)
    assert process.wait(60) in (125, 137, 143)
    assert b"Traceback" not in process.stderr.read()


def test_a_shell_has_a_terminal_that_follows_this_one(cli, box):
    terminal = cli.on_terminal("shell", box.id[:8])
    terminal.type("stty size\r")  # typed ahead
    terminal.expect("30 100")
    terminal.resize(61, 17)
    terminal.type('until [ "$(stty size)" != "30 100" ]; do sleep 0.05; done; stty size\r')
    terminal.expect("17 61")
    terminal.type("sh -c 'echo $((6 * 7))nd; exec sleep 600'\r")
    terminal.expect("42nd")
    terminal.type("\x03")
    terminal.expect("^C")
    terminal.type("exit 5\r")
    assert terminal.finish() == 5


def test_a_shell_reads_a_script_from_a_pipe(cli, box):
    assert cli.ok("shell", box.id, input=b"cd /usr\npwd\n") == "/usr\n"


@pytest.mark.parametrize(("ending", "status"), [("keys", 130), ("signal", -signal.SIGTERM), ("window", None)])
def test_run_on_a_terminal_cleans_up_however_it_ends(cli, image, label, mine, ending, status):
    terminal = cli.on_terminal("run", label, image, "test -t 0 && echo up && exec sleep 600")
    terminal.expect("up")
    if ending == "window":
        terminal.outside.close()
        terminal.process.wait(60)
    else:
        terminal.type("\x03") if ending == "keys" else terminal.process.terminate()
        assert terminal.finish() == status
    assert not mine()


def test_output_to_a_pipe_stays_exact_with_a_keyboard_for_input(cli, box):
    terminal = cli.on_terminal("exec", box.id, "sort", stdout=PIPE)
    terminal.type("b\ra\r\x04")
    assert (terminal.finish(), terminal.process.stdout.read()) == (0, b"a\nb\n")


def test_a_terminal_can_be_asked_for_or_declined(cli, box):
    assert cli.ok("exec", "-it", box.id, "test -t 1 && echo yes") == "yes\r\n"
    assert cli.on_terminal("exec", "-T", box.id, "test", "-t", "1").finish() == 1


def test_a_background_job_is_not_stopped_for_its_terminal(cli, box):
    terminal = cli.on_terminal("exec", box.id, "cat; exit 4", shell='set -m; "$@" & wait $!')
    assert terminal.finish() == 4
