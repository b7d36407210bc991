"""`create`, `ls`, `logs`, `kill`, and ids cut short."""

import json
import os
import signal
from datetime import timedelta

import pytest

from ..runtime.harness import eventually
from ..support.scripted import refuses


def test_a_sandbox_from_create_to_kill(cli, image, label, mine):
    options = [label, "--timeout", "1h30m", "-e", "WHO=world"]
    [made] = cli.ok("create", *options, image, "echo hello $WHO; sleep 600").splitlines()
    [info] = mine()
    assert info.id == made
    assert abs(info.expires_at - info.created_at - timedelta(minutes=90)) < timedelta(seconds=30)

    head, row = cli.ok("ls", label).splitlines()
    assert row.split()[:3] == [made, "Running", image]
    assert row[head.index("EXPIRES") :].split()[0] in ("89m", "90m")
    assert json.loads(cli.ok("ls", label, "--json")) == [info.model_dump(mode="json")]
    assert cli.ok("ps", "-q", label, "--state", "running") == f"{made}\n"
    assert cli.ok("ls", "-q", label, "--state", "paused") == ""

    eventually(lambda: "hello world\n" in cli.ok("logs", made[:8]))
    assert "running" in cli.ok("logs", "--events", made).lower()

    assert cli.ok("kill", made[:8], "-f", made) == f"{made}\n"
    assert not mine()
    assert made in cli.fails("kill", made)
    assert cli.ok("kill", "-f", made) == ""


@pytest.mark.parametrize(("typed", "sent"), [("512m", "512Mi"), ("2GB", "2Gi"), ("1.5Gi", "1572864Ki")])
def test_limits_are_sent_as_every_server_reads_them(scripted, typed, sent):
    scripted.cli.ok("create", "ubuntu", "-m", typed, "--timeout", "none")
    body = json.loads(scripted.sent("create_sandbox")[0]["body"])
    assert (body["resourceLimits"], body.get("timeout")) == ({"cpu": "1", "memory": sent}, None)


def test_a_sandbox_whose_id_nobody_reads_is_killed(scripted):
    drain, sink = os.pipe()
    os.close(drain)
    with open(sink, "wb") as output:
        assert scripted.cli("create", "ubuntu", stdout=output).returncode == -signal.SIGPIPE
    assert (len(scripted.sent("create_sandbox")), scripted.sandboxes) == (1, {})


def test_a_prefix_must_name_one_sandbox(scripted):
    for _ in range(11):
        scripted.add()
    assert "11 ids start with 'sand'" in scripted.cli.fails("kill", "sand")
    assert "empty" in scripted.cli.fails("kill", "-f", "")
    assert "No sandbox's id" in scripted.cli.fails("shell", "python:3.11", status=125)
    assert not scripted.sent("delete_sandbox")
    assert scripted.cli.ok("kill", "sandbox-1") == "sandbox-1\n"
    assert len(scripted.sandboxes) == 10


def test_kill_goes_on_past_a_failure(scripted):
    ids = [scripted.add()["id"] for _ in range(3)]
    scripted.next("delete_sandbox", refuses(403, "forbidden"))
    done = scripted.cli("kill", "nothing", *ids)
    [left] = scripted.sandboxes
    assert (done.returncode, done.stdout.decode().split()) == (1, [each for each in ids if each != left])
    unknown, refused = done.stderr.decode().splitlines()
    assert "'nothing'" in unknown
    assert left in refused
