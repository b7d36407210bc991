"""Help, errors, `explain` and `doctor`."""

import json
import re

import pytest

from opensandbox.cli.arguments import COMMANDS
from opensandbox.error_codes import CODES

from ..support.scripted import refuses, says

HOSTILE = "a\x1b[2J\x9b2J\r\n\x07\x7f\u202eé"
TAMED = r"a\x1b[2J\x9b2J\r\n\x07\x7f\u202eé"


def test_help_and_explain_load_no_client(cli):
    cli.env["PYTHONPROFILEIMPORTTIME"] = "1"
    for arguments in ([], ["help", "run"], ["--version"], ["explain", "UNHEALTHY"]):
        done = cli(*arguments)
        assert done.returncode == 0
        assert b"opensandbox.cli" in done.stderr
        assert not re.search(rb"\b(httpx|attrs|asyncio)\b", done.stderr)


def test_every_command_has_help(cli):
    for name in COMMANDS:
        assert cli.ok(name, "--help").startswith(f"usage: opensandbox {name}")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["frob"], "'frob' is not one of run, create"),
        (["run", "--", "ls"], "IMAGE is missing"),
        (["exec", "abc", "--"], "COMMAND is missing"),
        (["run", "ubuntu", "--bogus\x1b", "ls"], r"--bogus\x1b"),
        (["run", "-e", "NOT_SET_HERE", "ubuntu"], "'NOT_SET_HERE' is not set"),
        (["create", "ubuntu", "--timeout", "soon"], "'soon' is not a time"),
        (["create", "ubuntu", "-m", "512"], "'512' is not a size"),
    ],
)
def test_a_usage_mistake_is_one_line(scripted, arguments, cause):
    assert cause in scripted.cli.fails(*arguments, status=2)
    assert not scripted.requests


def test_errors_give_the_commands_own_remedy_and_a_traceback_only_on_request(scripted):
    scripted.always("*", refuses(401, "INVALID_API_KEY"))
    assert "pass --api-key" in scripted.cli.fails("ls", "--api-key", "secret-key")
    debugged = scripted.cli("ls", "--api-key", "secret-key", "--debug").stderr
    assert b"Traceback" in debugged
    assert debugged.count(b"GET http") == 1
    assert b"secret-key" not in debugged
    assert "host:port" in scripted.cli.fails("ls", "--domain", "two words")
    scripted.refuse()
    assert "that the server is running" in scripted.cli.fails("ls")


def test_a_server_cannot_steer_the_terminal(scripted):
    info = scripted.add({HOSTILE: HOSTILE})
    info |= {"id": HOSTILE, "status": {"state": HOSTILE}, "image": {"uri": HOSTILE}}
    assert scripted.cli.ok("ls").count(TAMED) == 5
    assert scripted.cli.ok("ls", "-q") == f"{TAMED}\n"
    assert json.loads(scripted.cli.ok("ls", "--json"))[0]["id"] == HOSTILE

    scripted.always("list_sandboxes", refuses(400, HOSTILE, HOSTILE))
    assert scripted.cli.fails("ls").count(TAMED) == 2
    for arguments in (["ls", "--debug"], ["doctor"]):
        done = scripted.cli(*arguments)
        assert (done.stdout + done.stderr).decode().replace("\n", "").isprintable()


def test_logs_are_escaped_on_a_terminal_and_exact_in_a_pipe(scripted):
    sandbox_id = scripted.add()["id"]
    log = {"sandboxId": sandbox_id, "kind": "logs", "scope": "all", "contentType": "text/plain", "truncated": True}
    scripted.always("get_logs", says(200, {**log, "delivery": "inline", "content": "a\x1b[2J\tb\n"}))
    done = scripted.cli("logs", sandbox_id)
    assert (done.stdout, done.stderr) == (b"a\x1b[2J\tb\n", b"opensandbox: The server has cut this log short.\n")
    terminal = scripted.cli.on_terminal("logs", sandbox_id)
    assert terminal.finish() == 0
    assert terminal.screen.startswith(b"a\\x1b[2J\tb\r\n")

    scripted.always("get_logs", says(200, {**log, "delivery": "url", "contentUrl": f"{scripted.domain}/log"}))
    assert f"{scripted.domain}/log" in scripted.cli.fails("logs", sandbox_id)


@pytest.mark.parametrize(
    "typed",
    [
        "KUBERNETES::QUOTA_EXCEEDED",
        "quota-exceeded",
        "403",
        "create_sandbox: internal [KUBERNETES::QUOTA_EXCEEDED, HTTP 403, request_id=1]",
    ],
)
def test_explain_takes_a_code_as_it_is_typed_or_pasted(cli, typed):
    row, said = CODES["KUBERNETES::QUOTA_EXCEEDED"], cli.ok("explain", typed)
    assert f"{row.code}: {row.meaning}" in said
    assert row.remedy in said


def test_explain_lists_and_suggests(cli):
    assert [line.split()[0] for line in cli.ok("explain").splitlines()[1:]] == list(CODES)
    assert "POOL_EMPTY" in cli.ok("explain", "no_capacity")
    assert "READY_TIMEOUT" in cli.fails("explain", "REDY_TIMEOUT")


def verdicts(done):
    return done.returncode, {line.split()[1]: line.split()[0] for line in done.stdout.decode().splitlines()}


def test_doctor_goes_all_the_way(cli, image):
    steps = ["address", "runtime", "server", "key", "create", "execd", "exec"]
    assert verdicts(cli("doctor", image)) == (0, dict.fromkeys(steps, "ok"))


@pytest.mark.embedded
def test_doctor_checks_what_the_embedded_runtime_needs(cli):
    assert verdicts(cli("doctor", "--domain", "local"))[1]["exec"] == "ok"
    cli.env["PATH"] = str(cli.cwd)
    done = cli("doctor", "--domain", "local")
    assert verdicts(done) == (1, {"address": "ok", "runtime": "FAIL"})
    assert b"bubblewrap" in done.stdout
    assert verdicts(cli("doctor"))[0] == 0  # a server does not need it


def test_doctor_stops_at_the_step_that_fails(scripted):
    def last(*arguments):
        done = scripted.cli("doctor", *arguments)
        return done.returncode, " ".join(done.stdout.decode().splitlines()[-1].split()[:2])

    assert last() == (0, "skip execd")
    scripted.add()
    assert last() == (0, "ok execd")
    assert not scripted.sent("create_sandbox")
    assert last("ubuntu") == (1, "FAIL exec")
    assert len(scripted.sandboxes) == 1
    assert last("--domain", "two words") == (1, "FAIL address")
    scripted.next("list_sandboxes", refuses(401, "INVALID_API_KEY"), says(200, b"<html>", content_type="text/html"))
    assert last() == (1, "FAIL key")
    assert last() == (1, "FAIL server")


def test_doctor_finds_out_that_the_proxy_is_needed(scripted):
    scripted.add()
    scripted.refuse(scripted.execd)
    done = scripted.cli("doctor")
    assert done.returncode == 1
    assert b"It does answer through the server: pass --proxy" in done.stdout
    assert verdicts(scripted.cli("doctor", "--proxy"))[1]["execd"] == "ok"
