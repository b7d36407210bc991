"""Fork, restore and the waits for snapshots and templates, where the server must be told how to behave."""

from datetime import UTC, datetime

import pytest

from opensandbox import Sandbox, SandboxManager
from opensandbox.exceptions import (
    SandboxApiException,
    SandboxReadyTimeoutException,
    SandboxStateException,
    SandboxUnhealthyException,
)

from ..support.aio import eventually
from ..support.scripted import NOW, refuses, says

FORK = "opensandbox-sdk-fork"
PAUSED = refuses(409, "DOCKER::SANDBOX_NOT_RUNNING", "Sandbox sandbox-1 is paused; resume it first.")


def snapshot(snapshot_id="new", state="Ready", name=FORK, at="2020-01-01T00:00:00Z"):
    status = {"state": state, "message": "the disk is full" if state == "Failed" else None}
    return {"id": snapshot_id, "sandboxId": "sandbox-1", "name": name, "status": status, "createdAt": at}


def page(*items):
    facts = {"page": 1, "pageSize": 200, "totalItems": len(items), "totalPages": 1, "hasNextPage": False}
    return says(200, {"items": items, "pagination": facts})


def template(phase):
    facts = {"templateId": "t", "image": "i", "publish": "s3://b", "format": "native"}
    return says(200, {**facts, "status": {"phase": phase, "message": "why"}, "createdAt": NOW, "updatedAt": NOW})


def deleted(server):
    return [request["path"].rpartition("/")[2] for request in server.sent("delete_snapshot")]


@pytest.fixture(autouse=True)
def snapshots(server):
    server.always("create_snapshot", says(202, snapshot(state="Creating")))
    server.always("get_snapshot", says(200, snapshot()))
    server.always("delete_snapshot", says(204))


async def test_a_fork_sweeps_only_the_old_snapshots_of_other_forks(server, box):
    young = snapshot("young", at=datetime.now(UTC).isoformat())
    items = [snapshot("in-use"), snapshot("spent"), young, snapshot("a-callers", name="mine")]
    server.always("list_snapshots", page(*items))
    server.next("delete_snapshot", refuses(409, "SNAPSHOT::DELETE_CONFLICT"))
    await (await box.fork()).close()
    assert deleted(server) == ["in-use", "spent", "new"]


async def test_a_proxied_call_waits_while_a_snapshot_pauses_the_sandbox(server, connect):
    box = await connect(use_server_proxy=True)
    server.sandboxes[box.id]["status"]["state"] = "Paused"
    server.always("list_snapshots", page(snapshot(state="Creating")))
    server.next("run_command", *[PAUSED] * 5)
    assert (await box.commands.run("echo on")).text == "on"


async def test_that_wait_ends_with_the_request_timeout(server, connect):
    box = await connect(use_server_proxy=True, request_timeout=0.5)
    server.sandboxes[box.id]["status"]["state"] = "Paused"
    server.always("list_snapshots", page(snapshot(state="Creating")))
    server.always("run_command", PAUSED)
    with pytest.raises(SandboxStateException, match="paused"):
        await box.commands.run("x")


async def test_a_proxied_call_does_not_wait_for_a_sandbox_that_someone_paused(server, connect):
    box = await connect(use_server_proxy=True)
    server.sandboxes[box.id]["status"]["state"] = "Paused"
    server.always("run_command", PAUSED)
    with pytest.raises(SandboxStateException, match="paused"):
        await box.commands.run("x")
    assert len(server.sent("run_command")) == 1


async def test_a_failed_snapshot_is_reported_and_deleted(server, box):
    server.always("get_snapshot", says(200, snapshot(state="Failed")))
    with pytest.raises(SandboxUnhealthyException, match="the disk is full"):
        await box.fork()
    assert (deleted(server), list(server.sandboxes)) == (["new"], [box.id])


async def test_a_sidecar_that_is_down_does_not_give_a_fork_an_open_network(server, box):
    token = {"OPENSANDBOX-EGRESS-AUTH": "made-up"}
    server.always("get_endpoint", says(200, {"endpoint": server.execd.address, "headers": token}))
    server.always("get_policy", says(502, b"Bad Gateway"))
    with pytest.raises(SandboxApiException, match="502"):
        await box.fork()
    assert not server.sent("create_sandbox")


async def test_a_restore_that_cannot_kill_the_old_sandbox_says_so_and_holds_the_new_one(server, box):
    server.next("delete_sandbox", refuses(403, "forbidden"))
    with pytest.raises(SandboxApiException, match="sandbox-1 could not be killed"):
        await box.restore("new")
    assert (box.id, (await box.commands.run("echo on")).text) == ("sandbox-2", "on")


async def test_a_restored_handle_closes_all_of_its_connections(server, config):
    async with await Sandbox.create("image", connection_config=config) as box:
        await box.restore("new")
        await box.commands.run("echo on")
    await eventually(lambda: not server.connections)


async def test_a_template_is_awaited(server, config):
    async with SandboxManager(config) as manager:
        server.next("get_template", template("Building"), template("Succeeded"), template("Failed"))
        assert (await manager.wait_for_template("t")).status.phase == "Succeeded"
        with pytest.raises(SandboxUnhealthyException, match="why"):
            await manager.wait_for_template("t")
        server.always("get_template", template("Building"))
        with pytest.raises(SandboxReadyTimeoutException, match="Building"):
            await manager.wait_for_template("t", timeout=0.05)
