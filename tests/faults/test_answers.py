"""From an answer to an exception."""

import pickle

import pytest

from opensandbox import Sandbox, exceptions
from opensandbox.error_codes import CODES
from opensandbox.exceptions import (
    SandboxApiException,
    SandboxAuthException,
    SandboxConnectionException,
    SandboxNotFoundException,
    SandboxReadyTimeoutException,
    SandboxStateException,
)
from opensandbox.transport import RetryPolicy

from ..support.scripted import drop, refuses, says, stall


@pytest.fixture
async def failure(server, connect):
    """What one call raises when it gets an answer."""
    box = await connect(retry_policy=RetryPolicy.disabled())

    async def failure(answer):
        server.next("get_sandbox", answer)
        with pytest.raises(SandboxApiException) as caught:
            await box.get_info()
        return caught.value

    return failure


async def test_every_catalogued_code_comes_out_in_both_envelopes(failure):
    for row in filter(lambda row: row.status, CODES.values()):
        said = {"code": row.code, "message": "Über 9000"}
        for body in (said, {"error": said}):
            error = await failure(says(row.status, body))
            assert (error.status, error.code, error.message) == (row.status, row.code, "Über 9000")
            assert (error.status_code, error.error.code, error.error.message) == (row.status, row.code, "Über 9000")
            assert (error.kind, error.is_retryable, error.request_id) == (row.kind, row.retryable, "request-1")


@pytest.mark.parametrize(
    ("status", "code", "name", "kind"),
    [
        (401, "INVALID_API_KEY", "SandboxAuthException", "unauthorized"),
        (403, "token_scope", "SandboxAuthException", "forbidden"),
        (403, "KUBERNETES::QUOTA_EXCEEDED", "SandboxApiException", "limit_reached"),
        (404, "DOCKER::SANDBOX_NOT_FOUND", "SandboxNotFoundException", "not_found"),
        (404, "NEWER::SANDBOX_NOT_FOUND", "SandboxNotFoundException", "not_found"),
        (404, "not_found", "SandboxNotFoundException", "not_found"),
        (404, "FILE_NOT_FOUND", "SandboxFileNotFoundException", "not_found"),
        (404, "KUBERNETES::POD_IP_NOT_AVAILABLE", "SandboxStateException", "invalid_state"),
        (400, "DOCKER::SANDBOX_NOT_RUNNING", "SandboxStateException", "invalid_state"),
        (409, "NEWER::CODE", "SandboxStateException", "invalid_state"),
        (429, "NEWER::CODE", "SandboxRateLimitException", "rate_limited"),
        (500, "NEWER::CODE", "SandboxApiException", "internal"),
        (499, "NEWER::CODE", "SandboxApiException", "http_error"),
    ],
)
async def test_the_code_decides_first_and_then_the_status(failure, status, code, name, kind):
    error = await failure(refuses(status, code))
    assert (type(error), error.kind, error.code, error.status) == (getattr(exceptions, name), kind, code, status)


@pytest.mark.parametrize(
    ("body", "code", "message"),
    [
        ({"detail": {"code": "A::B", "message": "inner"}}, "A::B", "inner"),
        ({"detail": "Not Found"}, "UNEXPECTED_RESPONSE", "Not Found"),
        ({"detail": [{"loc": ["body"], "msg": "bad", "input": "hunter2"}]}, "UNEXPECTED_RESPONSE", "['body']: bad"),
        ({"error": "plain"}, "UNEXPECTED_RESPONSE", "plain"),
        (b"upstream connect error\n", "UNEXPECTED_RESPONSE", "upstream connect error"),
        (b"<h1>Oops</h1>", "UNEXPECTED_RESPONSE", "<h1>Oops</h1>"),
        (b"", "UNEXPECTED_RESPONSE", "The server answered 500 with no message"),
    ],
)
async def test_other_envelopes_keep_what_they_say(failure, body, code, message):
    error = await failure(says(500, body))
    assert (error.status, error.code, error.message) == (500, code, message)


@pytest.mark.parametrize(
    "answer", [says(200, b"<html>Sign in</html>", content_type="text/html"), says(200, b"{}"), says(200, [])]
)
async def test_a_success_that_cannot_be_read_is_not_the_caller_s_fault(failure, answer):
    error = await failure(answer)
    assert (error.code, error.status, isinstance(error, ValueError)) == ("UNEXPECTED_RESPONSE", 200, False)


async def test_a_sign_in_page_is_never_a_success(server, box):
    server.always("*", says(200, b"<html>Sign in</html>", content_type="text/html"))
    for call in (lambda: box.files.read_file("/a"), lambda: box.commands.run("x"), box.kill):
        with pytest.raises(SandboxApiException, match="UNEXPECTED_RESPONSE"):
            await call()


async def test_the_text_says_what_where_and_what_next(failure):
    error = await failure(refuses(404, "DOCKER::SANDBOX_NOT_FOUND", "Sandbox x not found."))
    assert str(error) == (
        "get_sandbox: Sandbox x not found. [DOCKER::SANDBOX_NOT_FOUND, HTTP 404, request_id=request-1] "
        + CODES["DOCKER::SANDBOX_NOT_FOUND"].remedy
    )


@pytest.mark.parametrize(("status", "code"), [(404, "FILE_NOT_FOUND"), (429, "rate_limited"), (500, "X")])
async def test_exceptions_from_a_server_pickle(failure, status, code):
    error = await failure(refuses(status, code, retry_after="7"))
    copy = pickle.loads(pickle.dumps(error))
    facts = [(type(e), str(e), e.kind, e.status, e.retry_after, e.is_retryable) for e in (error, copy)]
    assert facts[0] == facts[1]


async def test_a_401_without_a_key_says_to_set_one(server, settings):
    server.always("*", says(401))
    with pytest.raises(SandboxAuthException, match="OPEN_SANDBOX_API_KEY") as caught:
        await Sandbox.create("ubuntu", connection_config=settings(api_key=None))
    assert caught.value.kind == "no_api_key"


async def test_a_newer_server_s_sandbox_is_read(server, box):
    server.sandboxes[box.id] |= {
        "status": {"state": "Hibernating", "reason": None, "lastTransitionAt": None},
        "createdAt": "2027-01-01T10:20:30.123456789Z",
        "expiresAt": None,
        "metadata": None,
        "image": None,
        "colour": "blue",
    }
    info = await box.get_info()
    assert (info.status.state, info.expires_at, info.created_at.microsecond) == ("Hibernating", None, 123456)


async def test_a_call_to_a_sandbox_that_someone_paused_does_not_hang(server, connect):
    box = await connect(request_timeout=600)
    server.sandboxes[box.id]["status"]["state"] = "Paused"
    server.always("run_command", stall)
    with pytest.raises(SandboxStateException, match="Paused") as caught:
        await box.commands.run("x")
    assert (caught.value.status, caught.value.code) == (409, "invalid_state")


async def test_nothing_is_sent_to_a_sandbox_that_the_handle_paused(server, box):
    await box.pause()
    with pytest.raises(SandboxStateException, match="Resume"):
        await box.commands.run("x")
    assert server.sent("run_command") == []


@pytest.mark.parametrize("proxied", [False, True])
async def test_a_call_to_a_dead_sandbox_says_that_it_is_gone(server, connect, proxied):
    box = await connect(use_server_proxy=proxied)
    server.sandboxes.clear()
    server.refuse(server.execd)
    server.always("download_file", says(502))
    with pytest.raises(SandboxNotFoundException):
        await box.files.read_file("/a")


async def test_a_running_sandbox_out_of_reach_suggests_the_proxy(server, box):
    server.always("download_file", drop)
    with pytest.raises(SandboxConnectionException, match="use_server_proxy") as caught:
        await box.files.read_file("/a")
    assert (caught.value.kind, caught.value.status) == ("network_error", 0)


@pytest.mark.parametrize("state", ["Terminated", "Failed", None])
async def test_waiting_for_a_sandbox_that_will_never_run_raises_409(server, box, state):
    server.sandboxes[box.id]["status"]["state"] = state
    if state is None:
        server.sandboxes.clear()
    with pytest.raises(SandboxStateException) as caught:
        await box.wait_until_running(600)
    assert (caught.value.status, caught.value.code, caught.value.kind) == (409, "invalid_state", "invalid_state")


async def test_waiting_until_running_ends_with_the_state_or_the_time(server, box):
    pending = says(200, server.sandboxes[box.id] | {"status": {"state": "Pending"}})
    server.next("get_sandbox", pending, pending)
    assert (await box.wait_until_running()).status.state == "Running"
    server.always("get_sandbox", pending)
    with pytest.raises(SandboxReadyTimeoutException, match="Pending") as caught:
        await box.wait_until_running(0.1)
    assert (caught.value.status, caught.value.kind) == (0, "timeout")
