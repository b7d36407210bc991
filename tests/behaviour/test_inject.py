"""Fault injection, as a user's test would use it."""

from datetime import timedelta

import pytest

from opensandbox import Sandbox, SandboxManager
from opensandbox import exceptions as errors
from opensandbox.config import ConnectionConfig
from opensandbox.error_codes import CODES
from opensandbox.testing import inject
from opensandbox.transport import RetryPolicy

from ..support.aio import eventually, together

pytestmark = pytest.mark.usefixtures("osb_leak_check")


@pytest.fixture
def config(config):
    return config.model_copy(update={"retry_policy": RetryPolicy(initial_backoff=0.001)})


async def test_every_catalogued_code_reaches_the_caller(manager):
    for code, row in CODES.items():
        with inject("list_sandboxes", code), pytest.raises(errors.SandboxException) as caught:
            await manager.list_sandbox_infos()
        assert caught.value.code == code
        if row.status:
            assert (caught.value.status, caught.value.kind) == (row.status, row.kind)
            assert caught.value.request_id


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ("DOCKER::SANDBOX_IMAGE_PULL_FAILED", errors.SandboxApiException),
        ("KUBERNETES::POOL_CAPACITY_EXHAUSTED", errors.SandboxRateLimitException),
        ("refused", errors.SandboxInternalException),
        ("UNHEALTHY", errors.SandboxUnhealthyException),
        ("READY_TIMEOUT", errors.SandboxReadyTimeoutException),
        ("INVALID_ARGUMENT", errors.InvalidArgumentException),
        ("POOL_EMPTY", errors.PoolEmptyException),
        ("POOL_ACQUIRE_FAILED", errors.PoolAcquireFailedException),
        ("POOL_NOT_RUNNING", errors.PoolNotRunningException),
        ("POOL_STATE_STORE_UNAVAILABLE", errors.PoolStateStoreUnavailableException),
        ("POOL_STATE_STORE_CONTENTION", errors.PoolStateStoreContentionException),
    ],
)
async def test_each_class_of_the_error_guide_comes_out_of_create(create, fault, expected):
    inject("create_sandbox", fault)
    with pytest.raises(expected) as caught:
        await create()
    assert caught.value.create_tag is None


async def test_a_call_fails_in_all_its_retries_and_the_next_one_works(box):
    with inject("get_sandbox", "reset", times=2) as fault:
        for _ in range(2):
            with pytest.raises(errors.SandboxConnectionException):
                await box.get_info()
        assert (await box.get_info()).id == box.id
    assert (fault.calls, fault.attempts) == (2, 8)


async def test_single_attempts_are_absorbed_by_retries(box):
    with inject("get_sandbox", 503, attempts=1) as first, inject("get_sandbox", "timeout", attempts=2) as second:
        assert (await box.get_info()).id == box.id
    assert (first.attempts, second.attempts) == (1, 2)


async def test_concurrent_calls_share_the_count(box):
    async def outcome():
        try:
            return (await box.get_info()).id
        except errors.SandboxTimeoutException:
            return None

    inject("get_sandbox", "timeout", times=3)
    assert (await together(*[outcome] * 8)).count(None) == 3


async def test_the_answer_can_be_shaped_and_hooks_see_it():
    seen = []
    config = ConnectionConfig(retry_policy=RetryPolicy.disabled(), event_hooks={"response": [seen.append]})
    inject("list_sandboxes", "ACME::BUSY", status=429, message="Come back", retry_after=7)
    async with await SandboxManager.create(config) as manager:
        with pytest.raises(errors.SandboxRateLimitException) as caught:
            await manager.list_sandbox_infos()
    error = caught.value
    assert (error.code, error.message, error.retry_after) == ("ACME::BUSY", "Come back", timedelta(seconds=7))
    assert [response.status_code for response in seen] == [429]


async def test_a_cut_stream_keeps_the_output_so_far(box):
    inject("run_command", "cut", after="second")
    with pytest.raises(errors.SandboxConnectionException) as caught:
        await box.commands.run("echo first; echo second; sleep 30")
    assert [line.text.strip() for line in caught.value.execution.logs.stdout] == ["first", "second"]

    inject("run_command", "cut")
    with pytest.raises(errors.SandboxConnectionException) as caught:
        await box.commands.run("echo first")
    assert caught.value.execution.id
    assert not caught.value.execution.logs.stdout


async def test_a_cut_download_is_never_a_short_file(box):
    data = bytes(range(256)) * 4096
    await box.files.write_file("/tmp/data", data)
    inject("download_file", "cut", after=0, times=None)
    with pytest.raises(errors.SandboxConnectionException):
        await box.files.read_bytes("/tmp/data")


async def test_a_lost_answer_means_that_the_server_did_the_work(box):
    inject("patch_metadata", "lost")
    with pytest.raises(errors.SandboxConnectionException):
        await box.patch_metadata({"done": "yes"})
    assert (await box.get_info()).metadata == {"done": "yes"}


async def test_a_lost_create_is_adopted(create):
    inject("create_sandbox", "lost")
    assert await (await create()).is_healthy()


async def test_a_lost_create_that_cannot_be_looked_up_raises_and_is_killed_later(config, image, manager):
    inject("create_sandbox", "lost")
    with inject("list_sandboxes", "refused", times=None), pytest.raises(errors.SandboxConnectionException) as caught:
        await Sandbox.create(image, connection_config=config, ready_timeout=0.2)

    async def gone():
        return not (await manager.list_sandbox_infos({"metadata": caught.value.create_tag})).sandbox_infos

    await eventually(gone)


async def test_a_fault_that_never_happens_says_what_was_called(manager):
    with pytest.raises(AssertionError, match=r"never happened.*list_sandboxes"), inject("get_sandbox", "reset"):
        await manager.list_sandbox_infos()


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("createSandbox", "reset"), {}, "Close ones: create_sandbox"),
        (("run", "reset"), {}, "run_command"),
        (("ping", "QUOTA_EXCEEDED"), {}, "Close ones: KUBERNETES::QUOTA_EXCEEDED"),
        (("ping", "timout"), {}, "Close ones: timeout"),
        (("ping", 200), {}, "status"),
        (("ping", "reset"), {"times": 0}, "times"),
        (("ping", "reset"), {"times": 2, "attempts": 2}, "not both"),
        (("ping", "reset"), {"after": 2}, "cut"),
    ],
)
def test_a_mistake_is_named(arguments, options, message):
    with pytest.raises(errors.InvalidArgumentException, match=message):
        inject(*arguments, **options)


async def test_exec_fails_through_the_call_that_starts_it(box):
    inject("create_pty", "reset")
    with pytest.raises(errors.SandboxConnectionException):
        await box.exec("touch /tmp/ran")
    assert (await box.exec("test -e /tmp/ran")).exit_code == 1
