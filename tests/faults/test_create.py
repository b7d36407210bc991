"""However a create goes wrong, no sandbox is left behind."""

import threading

import pytest

from opensandbox import Sandbox, SandboxManager
from opensandbox.exceptions import (
    SandboxApiException,
    SandboxAuthException,
    SandboxConnectionException,
    SandboxRateLimitException,
    SandboxReadyTimeoutException,
    SandboxUnhealthyException,
)
from opensandbox.transport import RetryPolicy

from ..support.aio import eventually
from ..support.scripted import drop, refuses, reset, says, stall, unheard, well

LOST = [says(504), says(502, b"<html>Bad gateway</html>"), says(202, b"{"), stall, drop, reset]


@pytest.mark.parametrize("answer", LOST)
async def test_a_create_whose_answer_is_lost_adopts_its_sandbox(server, settings, answer):
    other = server.add({"team": "a"})["id"]
    server.next("create_sandbox", unheard(answer))
    config = settings(request_timeout=1, create_timeout=1)
    async with await Sandbox.create("ubuntu", metadata={"team": "a"}, connection_config=config) as box:
        assert set(server.sandboxes) == {other, box.id}
        assert (await box.get_info()).metadata == {"team": "a"}
        async with SandboxManager(config) as manager:
            assert [info.metadata async for info in manager.iter_sandboxes()] == [{"team": "a"}] * 2
    assert len(server.sent("create_sandbox")) == 1


async def test_a_sandbox_that_appears_late_is_adopted(server, config):
    def late(x):
        threading.Timer(0.5, server.add, [x.json["metadata"]]).start()
        x.reply(504)

    server.next("create_sandbox", late)
    async with await Sandbox.create("ubuntu", connection_config=config) as box:
        assert list(server.sandboxes) == [box.id]


async def test_an_unknown_outcome_gives_the_tag_and_what_appears_later_is_killed(server, config):
    server.next("create_sandbox", drop)
    with pytest.raises(SandboxConnectionException, match="unknown") as caught:
        await Sandbox.create("ubuntu", connection_config=config, ready_timeout=0.3)
    [(key, value)] = caught.value.create_tag.items()
    assert f"{key}={value}" in str(caught.value)
    server.add({key: value})
    await eventually(lambda: not server.sandboxes)


async def test_a_server_that_ignores_the_filter_costs_nobody_a_sandbox(server, settings):
    def unfiltered(x):
        x.query = {}
        well(x)

    other = server.add()["id"]
    server.always("list_sandboxes", unfiltered)
    server.next("create_sandbox", refuses(500, "DOCKER::SANDBOX_START_FAILED"))
    with pytest.raises(SandboxApiException):
        await Sandbox.create("ubuntu", connection_config=settings())
    assert list(server.sandboxes) == [other]


async def test_what_a_failed_create_left_is_killed(server, config):
    server.next("create_sandbox", unheard(refuses(500, "KUBERNETES::POD_FAILED")))
    with pytest.raises(SandboxApiException) as caught:
        await Sandbox.create("ubuntu", connection_config=config)
    assert (caught.value.code, server.sandboxes) == ("KUBERNETES::POD_FAILED", {})


async def test_a_create_may_take_longer_than_other_calls(server, settings):
    server.next("create_sandbox", lambda x: (x.hung_up(1.5), well(x)))
    async with await Sandbox.create("ubuntu", connection_config=settings(request_timeout=1)):
        assert server.sent("list_sandboxes") == []


async def test_a_sandbox_that_fails_while_starting_raises_with_the_reason(server, config):
    def crashed(x):
        for info in server.sandboxes.values():
            info["status"] = {"state": "Failed", "reason": "CONTAINER_EXITED", "message": "exit code 127"}
        x.reply(502)

    server.always("ping", crashed)
    with pytest.raises(SandboxUnhealthyException, match="CONTAINER_EXITED: exit code 127") as caught:
        await Sandbox.create("ubuntu", connection_config=config, ready_timeout=600)
    assert (caught.value.code, server.sandboxes) == ("UNHEALTHY", {})


@pytest.mark.parametrize("operation", ["get_endpoint", "ping"])
async def test_a_sandbox_that_vanishes_while_starting_raises(server, config, operation):
    server.always(operation, lambda x: (server.sandboxes.clear(), (drop if operation == "ping" else well)(x)))
    with pytest.raises(SandboxUnhealthyException, match="vanished"):
        await Sandbox.create("ubuntu", connection_config=config, ready_timeout=600)


async def test_not_ready_in_time_says_what_the_last_probe_saw(server, config):
    server.always("ping", says(503, b"warming up"))
    with pytest.raises(SandboxReadyTimeoutException, match="warming up") as caught:
        await Sandbox.create("ubuntu", connection_config=config, ready_timeout=0.5)
    assert (caught.value.code, caught.value.kind, server.sandboxes) == ("READY_TIMEOUT", "timeout", {})
    assert len(server.sent("ping")) < 30


async def test_a_health_check_that_never_passes_leaves_nothing(server, config):
    def check(box):
        raise ConnectionError("my service is down")

    with pytest.raises(SandboxReadyTimeoutException, match="my service is down"):
        await Sandbox.create("ubuntu", connection_config=config, ready_timeout=0.3, health_check=check)
    assert server.sandboxes == {}


async def test_answers_that_mean_not_yet_are_waited_out(server, config):
    server.next("get_endpoint", *[refuses(404, "KUBERNETES::POD_IP_NOT_AVAILABLE")] * 5, says(502))
    server.next("ping", says(502), reset, says(404))
    async with await Sandbox.create("ubuntu", connection_config=config) as box:
        assert (await box.commands.run("echo hi")).text == "hi"


@pytest.mark.parametrize("status", [401, 403])
@pytest.mark.parametrize("operation", ["get_endpoint", "ping"])
async def test_refused_credentials_fail_at_once(server, config, operation, status):
    server.always(operation, says(status))
    with pytest.raises(SandboxAuthException):
        await Sandbox.create("ubuntu", connection_config=config, ready_timeout=600)
    assert (len(server.sent(operation)), server.sandboxes) == (1, {})


async def test_a_capacity_refusal_is_retried_after_the_server_s_wait(server, settings):
    events = []
    server.next("create_sandbox", refuses(429, "KUBERNETES::POOL_CAPACITY_EXHAUSTED", retry_after="0.3"))
    config = settings(retry_policy=RetryPolicy(on_retry=events.append))
    async with await Sandbox.create("ubuntu", connection_config=config):
        assert len(server.sandboxes) == 1
    assert [(event.backoff.total_seconds(), event.cause) for event in events] == [(0.3, "status_429")]


async def test_capacity_that_never_clears_raises_with_the_wait(server, config):
    server.always("create_sandbox", refuses(429, "KUBERNETES::POOL_CAPACITY_EXHAUSTED", retry_after="0"))
    with pytest.raises(SandboxRateLimitException) as caught:
        await Sandbox.create("ubuntu", connection_config=config)
    assert (caught.value.kind, caught.value.is_retryable, caught.value.create_tag) == ("no_capacity", True, None)
    assert (len(server.sent("create_sandbox")), caught.value.retry_after.total_seconds()) == (4, 0)


async def test_a_failed_kill_does_not_hide_the_caller_s_exception(server, config):
    box = await Sandbox.create("ubuntu", connection_config=config, kill_on_exit=True)
    server.always("delete_sandbox", refuses(500, "DOCKER::SANDBOX_DELETE_FAILED"))
    with pytest.raises(KeyError) as caught:
        async with box:
            raise KeyError("mine")
    assert box.id in caught.value.__notes__[0]


async def test_a_kill_whose_answer_is_lost_succeeds(server, box):
    server.next("delete_sandbox", unheard(reset))
    await box.kill()
    assert server.sandboxes == {}
