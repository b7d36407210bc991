"""What is sent again, and what never is."""

import email.utils
import logging
import time
from datetime import timedelta

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxApiException,
    SandboxConnectionException,
    SandboxException,
    SandboxRateLimitException,
    SandboxTimeoutException,
    SandboxWakeTimeoutException,
)
from opensandbox.transport import JitterMode, RetryPolicy

from ..support.scripted import drop, refuses, reset, says, stall

CLEAR_BY_THEMSELVES = [
    (429, "KUBERNETES::POOL_CAPACITY_EXHAUSTED"),
    (503, "SERVER::CONCURRENCY_LIMIT_EXCEEDED"),
    (503, "no_capacity"),
    (409, "node_full"),
    (429, "rate_limited"),
]
QUOTAS = [
    (403, "KUBERNETES::QUOTA_EXCEEDED"),
    (409, "concurrency_limit"),
    (409, "daily_cap_reached"),
    (402, "credit_exhausted"),
    (429, "concurrency_limit"),
]
ASLEEP = says(503, opensandbox_wake="expired", retry_after="0")


@pytest.mark.parametrize(("status", "code"), CLEAR_BY_THEMSELVES)
async def test_capacity_is_retried_for_every_call(server, config, status, code):
    for operation in ("create_sandbox", "run_command"):
        server.next(operation, *[says(status, {"error": {"code": code, "message": "full"}})] * 2)
    async with await Sandbox.create("ubuntu", connection_config=config) as box:
        assert (await box.commands.run("echo hi")).text == "hi"
    assert len(server.sandboxes) == 1


@pytest.mark.parametrize(("status", "code"), QUOTAS)
async def test_a_quota_is_never_retried(server, config, box, status, code):
    server.always("*", refuses(status, code))
    for call in (lambda: Sandbox.create("ubuntu", connection_config=config), box.get_info):
        server.requests.clear()
        with pytest.raises(SandboxApiException) as caught:
            await call()
        assert (caught.value.kind, caught.value.is_retryable, len(server.requests)) == ("limit_reached", False, 1)


@pytest.mark.parametrize("answer", [says(502), says(503), reset, drop])
async def test_an_idempotent_call_is_retried(server, box, answer):
    server.next("download_file", answer, answer)
    assert await box.files.read_file("/a") == "/a"


async def test_a_read_that_is_cut_short_is_never_returned_in_part(server, box):
    def half(x):
        x.wfile.write(x.head(200, {"content-length": 100}) + b"half")
        drop(x)

    server.next("download_file", half)
    assert await box.files.read_bytes("/whole") == b"/whole"
    server.next("download_file", half)
    with pytest.raises(SandboxConnectionException):
        [piece async for piece in await box.files.read_bytes_stream("/whole")]


async def test_a_disabled_policy_sends_once(server, connect):
    box = await connect(retry_policy=RetryPolicy.disabled())
    for answer in (says(503), says(429), ASLEEP, reset):
        server.requests.clear()
        server.next("get_sandbox", answer)
        with pytest.raises(SandboxException) as caught:
            await box.get_info()
        assert (caught.value.is_retryable, len(server.requests)) == (True, 1)


async def test_delays_grow_up_to_their_limit_and_are_reported(server, connect):
    events = []
    policy = RetryPolicy(
        max_retries=4, initial_backoff=0.01, max_backoff=0.05, jitter=JitterMode.NONE, on_retry=events.append
    )
    box = await connect(retry_policy=policy)
    server.next("get_sandbox", says(503), says(502), drop, says(429))
    await box.get_info()
    assert [event.backoff.total_seconds() for event in events] == [0.01, 0.02, 0.04, 0.05]
    assert [event.cause for event in events] == ["status_503", "status_502", "unexpected_eof", "status_429"]
    assert [(event.attempt, event.retries_used) for event in events] == [(2, 0), (3, 1), (4, 2), (5, 3)]
    first = events[0]
    assert (first.method, first.status_code, first.request_id) == ("GET", 503, "request-1")
    assert first.url.endswith(f"/sandboxes/{box.id}")


@pytest.mark.parametrize("jitter", [JitterMode.FULL, JitterMode.DECORRELATED])
async def test_delays_are_jittered(server, connect, jitter):
    events = []
    policy = RetryPolicy(max_retries=8, initial_backoff=0.002, max_backoff=0.05, jitter=jitter, on_retry=events.append)
    box = await connect(retry_policy=policy)
    server.next("get_sandbox", *[says(503)] * 8)
    await box.get_info()
    delays = {event.backoff.total_seconds() for event in events}
    assert max(delays) <= 0.05
    assert delays - {0.002, 0.004, 0.008, 0.016, 0.032, 0.05}


async def test_a_broken_observer_does_not_fail_the_call(server, connect, caplog):
    box = await connect(retry_policy=RetryPolicy(initial_backoff=0, on_retry=lambda _: 1 / 0))
    server.next("get_sandbox", says(503))
    with caplog.at_level(logging.WARNING):
        assert (await box.get_info()).id == box.id
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("dated", [False, True])
async def test_a_long_wait_is_the_caller_s_to_decide(server, box, dated):
    server.always(
        "get_sandbox", says(429, retry_after=email.utils.formatdate(time.time() + 600, usegmt=True) if dated else 600)
    )
    with pytest.raises(SandboxRateLimitException) as caught:
        await box.get_info()
    assert timedelta(seconds=500) < caught.value.retry_after <= timedelta(seconds=600)
    assert (caught.value.code, len(server.sent("get_sandbox"))) == ("RATE_LIMIT", 1)


async def test_the_overall_deadline_ends_retries_and_attempts(server, connect):
    box = await connect(request_timeout=600, retry_policy=RetryPolicy(max_retries=10**6, overall_deadline=0.5))
    server.always("get_sandbox", stall)
    with pytest.raises(SandboxTimeoutException):
        await box.get_info()


async def test_a_slow_attempt_is_given_up_for_another(server, connect):
    box = await connect(request_timeout=600, retry_policy=RetryPolicy(initial_backoff=0, per_attempt_timeout=1))
    server.next("get_sandbox", stall)
    assert (await box.get_info()).id == box.id


async def test_statuses_can_be_made_retryable_for_every_method(server, connect):
    box = await connect(retry_policy=RetryPolicy(initial_backoff=0, retryable_status_codes_non_idempotent={502}))
    server.next("run_command", says(502))
    assert (await box.commands.run("echo hi")).text == "hi"


async def test_a_sandbox_that_is_waking_has_its_own_budget(server, connect):
    box = await connect(retry_policy=RetryPolicy(max_retries=0, wake_max_attempts=3))
    server.next("run_command", ASLEEP, ASLEEP)
    assert (await box.commands.run("echo hi")).text == "hi"
    server.always("run_command", ASLEEP)
    with pytest.raises(SandboxWakeTimeoutException) as caught:
        await box.commands.run("echo hi")
    assert (caught.value.attempts, caught.value.code, caught.value.is_retryable) == (3, "WAKE_TIMEOUT", True)


@pytest.mark.parametrize(
    "fields", [{"max_retries": -1}, {"jitter": "some"}, {"initial_backoff": "1s"}, {"overall_deadline": 0}]
)
def test_a_senseless_policy_is_refused(fields):
    with pytest.raises(InvalidArgumentException):
        RetryPolicy(**fields)
