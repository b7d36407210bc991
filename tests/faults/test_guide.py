"""The usage patterns of the OpenSandbox error guide, each reaching its branch. The pools' are with the pool tests."""

import logging
from datetime import timedelta

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import (
    InvalidArgumentException,
    SandboxApiException,
    SandboxException,
    SandboxInternalException,
    SandboxReadyTimeoutException,
    SandboxUnhealthyException,
)
from opensandbox.models.execd import ExecutionHandlers, RunCommandOpts, ServerStreamEventError
from opensandbox.testing import inject

from ..support.aio import eventually
from ..support.scripted import drop, refuses, reset, says, unheard


async def branch(config, **options):
    try:
        await Sandbox.create("ubuntu", connection_config=config, **options)
    except SandboxReadyTimeoutException as e:
        return "slow", e.error.code
    except SandboxUnhealthyException as e:
        return "unhealthy", e.error.code
    except SandboxApiException as e:
        return "missing" if e.status_code == 404 else "client" if e.status_code < 500 else "server", e.error.code
    except SandboxInternalException as e:
        return "internal", e.error.code
    except InvalidArgumentException as e:
        return "argument", e.error.code


@pytest.mark.parametrize(
    ("status", "code", "name"),
    [
        (404, "VOLUME::PVC_NOT_FOUND", "missing"),
        (400, "SANDBOX::INVALID_PARAMETER", "client"),
        (500, "DOCKER::SANDBOX_IMAGE_PULL_FAILED", "server"),
    ],
)
async def test_api_errors_are_told_apart_by_status(server, config, status, code, name):
    with inject("create_sandbox", code, status=status):
        assert await branch(config) == (name, code)


async def test_each_other_class_is_reached(server, config):
    assert await branch(config, timeout="soon") == ("argument", "INVALID_ARGUMENT")
    server.always("ping", drop)
    assert await branch(config, ready_timeout=timedelta(seconds=0.1)) == ("slow", "READY_TIMEOUT")
    server.always("ping", lambda x: (server.sandboxes.clear(), drop(x)))
    assert await branch(config) == ("unhealthy", "UNHEALTHY")
    server.refuse()
    assert await branch(config) == ("internal", "INTERNAL_UNKNOWN_ERROR")


async def test_a_longer_ready_timeout_outlasts_a_slow_start(server, config):
    server.next("ping", *[says(502)] * 12)
    async with await Sandbox.create("ubuntu", connection_config=config, ready_timeout=timedelta(minutes=2)) as box:
        assert await box.is_healthy()


async def test_the_root_catches_all_and_logs_with_the_request_id(server, config, caplog):
    server.next("create_sandbox", refuses(400, "DOCKER::INVALID_ENTRYPOINT", "empty", x_request_id="req-9"))
    try:
        await Sandbox.create("ubuntu", connection_config=config)
    except SandboxException as e:
        facts = e.error.code, e.error.message, e.status_code, e.request_id
        logging.getLogger("app").error("%s %s %d %s", *facts, exc_info=e)
    assert caplog.messages == ["DOCKER::INVALID_ENTRYPOINT empty 400 req-9"]
    assert "UnexpectedStatus" in caplog.text


@pytest.mark.parametrize(
    "options",
    [{"timeout": -1}, {"env": {"A": 1}}, {"metadata": "team=a"}, {"entrypoint": 5}, {"snapshot_id": "and an image"}],
)
async def test_an_invalid_argument_is_a_value_error_that_names_it_and_sends_nothing(server, config, options):
    with pytest.raises(InvalidArgumentException) as caught:
        await Sandbox.create("ubuntu", connection_config=config, **options)
    assert isinstance(caught.value, ValueError)
    assert next(iter(options)) in caught.value.error.message
    assert server.requests == []


def test_a_misspelt_option_is_named():
    with pytest.raises(InvalidArgumentException, match="cwd"):
        RunCommandOpts(cwd="/tmp")


async def test_a_retry_loop_around_create_leaks_nothing(server, config):
    def made_but_not_listed_yet(x):
        server.next("list_sandboxes", *[says(503)] * 4)
        unheard(reset)(x)

    server.next("create_sandbox", made_but_not_listed_yet)
    failures = 0
    while True:
        try:
            box = await Sandbox.create("ubuntu", connection_config=config, ready_timeout=0.1)
            break
        except SandboxInternalException:
            failures += 1
    async with box:
        assert failures == 1
        await eventually(lambda: list(server.sandboxes) == [box.id])


async def test_a_failure_of_the_user_s_code_is_an_event():
    seen = []

    async def on_error(event):
        seen.append(event)

    async with await Sandbox.create("host", kill_on_exit=True) as box:
        result = await box.commands.run("undefined_var", handlers=ExecutionHandlers(on_error=on_error))
    [event] = seen
    assert isinstance(event, ServerStreamEventError)
    assert (event.ename, event.evalue, result.exit_code) == ("CommandExecError", "127", 127)
    assert (event.name, event.value, list(event.traceback)) == (event.ename, event.evalue, ["exit status 127"])
