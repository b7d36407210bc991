"""Several processes on one Redis, and processes that end without shutting their pool down.

`make soak` raises SOAK_ACQUISITIONS. `make compare` sets OFFICIAL_PYTHON, an interpreter that has the official SDK.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import monotonic

import pytest
import redis

from opensandbox import ConnectionConfigSync, SandboxPoolManagerSync
from opensandbox.pool_redis import RedisPoolStateStore

from .support.redis import RedisServer
from .support.scripted import NOW, Scripted, says
from .support.sync import eventually

ACQUISITIONS = int(os.environ.get("SOAK_ACQUISITIONS", "120"))
LOCK = "opensandbox:pool:{d2Vi}:lock"


@pytest.fixture
def server(monkeypatch):
    with Scripted() as server:
        server.always("renew_sandbox", says(200, {"expiresAt": NOW}))
        monkeypatch.setenv("OPEN_SANDBOX_DOMAIN", server.domain)
        yield server


class Fleet:
    def __init__(self, server, state):
        self.server, self.state, self.members = server, state, {}
        self.client = redis.Redis.from_url(state.url)
        self.store = RedisPoolStateStore(self.client)

    def join(self, flavour, size, python=sys.executable):
        owner = f"member-{len(self.members)}"
        script = Path(__file__).parent / "support/pool_member.py"
        command = [python, "-P", script, flavour, self.state.url, "web", str(size), owner]
        self.members[owner] = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        assert self.members[owner].stdout.readline() == "ready\n"
        eventually(self.leader)
        return owner

    def acquire(self, count, *owners):
        def ask(owner):
            print(count, file=self.members[owner].stdin, flush=True)
            return json.loads(self.members[owner].stdout.readline())

        with ThreadPoolExecutor(len(owners)) as threads:
            return [sandbox_id for ids in threads.map(ask, owners) for sandbox_id in ids]

    def leave(self, *owners):
        for owner in owners:
            self.members[owner].stdin.close()
        assert [self.members[owner].wait() for owner in owners] == [0] * len(owners)

    def leader(self):
        return (self.client.get(LOCK) or b"").decode()

    def idle(self):
        return [entry.sandbox_id for entry in self.store.snapshot_idle_entries("web")]

    def assert_all_accounted_for(self, acquired):
        """Each live sandbox was handed out once or is idle, and each of those is alive."""
        assert Counter(acquired + self.idle()) == Counter(list(self.server.sandboxes))


@pytest.fixture
def fleet(server):
    # The file is written before each answer, so it outlasts a killed Redis even without fsync.
    with RedisServer("--appendonly", "yes", "--appendfsync", "no") as state:
        yield (fleet := Fleet(server, state))
        for process in fleet.members.values():
            with process:
                process.kill()
        fleet.client.close()


@pytest.mark.timeout(120 + ACQUISITIONS / 5)
def test_no_sandbox_is_handed_out_twice_or_lost(fleet):
    owners, started = [fleet.join(flavour, 32) for flavour in ("asyncio", "blocking") * 2], monotonic()
    acquired = fleet.acquire(ACQUISITIONS // 4, *owners)
    print(f"\n{len(acquired)} acquisitions, {len(set(acquired))} distinct, in {monotonic() - started:.0f} s")
    fleet.leave(*owners)
    assert len(set(acquired)) == ACQUISITIONS
    fleet.assert_all_accounted_for(acquired)


@pytest.mark.parametrize("flavours", [("asyncio", "blocking"), ("blocking", "asyncio")])
def test_refilling_resumes_after_the_leader_is_killed(fleet, flavours):
    owners = {fleet.join(flavour, 3) for flavour in flavours}
    eventually(lambda: len(fleet.idle()) == len(fleet.server.sandboxes) == 3)
    fleet.members[leader := eventually(fleet.leader)].kill()
    [heir] = owners - {leader}
    acquired = fleet.acquire(6, heir)
    assert {fleet.server.sandboxes[one]["metadata"]["maker"] for one in acquired[3:]} == {heir}
    fleet.leave(heir)
    fleet.assert_all_accounted_for(acquired)


def test_a_redis_restart_is_unavailable_and_then_loses_nothing(fleet):
    owners = [fleet.join(flavour, 4) for flavour in ("asyncio", "blocking")]
    eventually(lambda: len(fleet.idle()) == len(fleet.server.sandboxes) == 4)
    before = fleet.idle()
    fleet.state.stop()
    assert fleet.acquire(1, *owners) == ["PoolStateStoreUnavailableException"] * 2
    fleet.state.start()
    acquired = fleet.acquire(5, *owners)
    assert set(before) < set(acquired)
    fleet.leave(*owners)
    fleet.assert_all_accounted_for(acquired)


@pytest.mark.skipif("OFFICIAL_PYTHON" not in os.environ, reason="needs the official SDK: make compare")
@pytest.mark.parametrize("flavour", ["asyncio", "blocking"])
@pytest.mark.parametrize("first", ["official", "ours"])
def test_a_pool_is_shared_with_the_official_sdk(fleet, first, flavour):
    pythons = [os.environ["OFFICIAL_PYTHON"], sys.executable][:: 1 if first == "official" else -1]
    leader = fleet.join(flavour, 20, pythons[0])
    eventually(fleet.idle, 60)
    heir = fleet.join(flavour, 20, pythons[1])
    acquired = fleet.acquire(30, leader, heir)
    fleet.leave(leader)
    acquired += fleet.acquire(30, heir)
    assert {fleet.server.sandboxes[one]["metadata"]["maker"] for one in acquired} == {leader, heir}
    eventually(lambda: len(fleet.idle()) == 20)
    fleet.assert_all_accounted_for(acquired)
    SandboxPoolManagerSync(state_store=fleet.store, connection_config=ConnectionConfigSync()).destroy("web")
    fleet.leave(heir)
    assert sorted(fleet.server.sandboxes) == sorted(acquired)


PROGRAM = """
import asyncio, os, sys, time
from opensandbox import PoolCreationSpec, SandboxPoolAsync, SandboxPoolSync
from opensandbox.exceptions import PoolNotRunningException

options = dict(pool_name="web", max_idle=3, creation_spec=PoolCreationSpec("ubuntu"))
"""


def run(program):
    done = subprocess.run([sys.executable, "-Werror", "-c", PROGRAM + program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(
    "program",
    [
        """
(pool := SandboxPoolSync(**options)).start()
while pool.snapshot().idle_count < 2:
    time.sleep(0.01)
""",
        """
async def main():
    await (pool := SandboxPoolAsync(**options)).start()
    while (await pool.snapshot()).idle_count < 2:
        await asyncio.sleep(0.01)
asyncio.run(main())
""",
    ],
    ids=["blocking", "asyncio"],
)
def test_a_program_that_forgets_to_shut_down_leaks_nothing(server, program):
    server.next("create_sandbox", lambda x: (x.hung_up(1), server.behave(x)))  # one is still under way at the end
    run(program)
    assert len(server.sent("delete_sandbox")) == 3
    assert not server.sandboxes


def test_a_forked_child_neither_hands_out_nor_kills_its_parents_sandboxes(server):
    printed = run("""
import warnings; warnings.filterwarnings("ignore", ".*fork")
with SandboxPoolSync(**options) as pool:
    while pool.snapshot().idle_count < 3 or pool.snapshot().in_flight_operations:
        time.sleep(0.01)
    if not os.fork():
        try:
            pool.acquire()
        except PoolNotRunningException as e:
            print(e.hint)
        pool.start()
        with pool.lease(policy="WAIT") as sandbox:
            print(int(sandbox.id.removeprefix("sandbox-")) > 3)
        sys.exit()
    os.wait()
    for _ in range(3):
        with pool.lease(policy="FAIL_FAST") as sandbox:
            print(int(sandbox.id.removeprefix("sandbox-")) > 3)
""")
    assert printed.splitlines() == ["A forked process must call start() itself.", "True", "False", "False", "False"]
    assert not server.sandboxes
