"""The tree, the conversion table, and the parser of error answers."""

import json
import pickle
import re

import httpx
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opensandbox import exceptions
from opensandbox.exceptions import (
    ErrorKind,
    ExceptionConverter,
    InvalidArgumentException,
    SandboxApiException,
    SandboxError,
    SandboxException,
    SandboxInternalException,
)
from opensandbox_api.errors import UnexpectedStatus

CLASSES = [getattr(exceptions, name) for name in exceptions.__all__ if name.endswith("Exception")]
REQUEST = httpx.Request("GET", "http://127.0.0.1/")
BODY = b'{"code": "DOCKER::SANDBOX_NOT_FOUND", "message": "gone"}'


def validation_error():
    with pytest.raises(pydantic.ValidationError) as caught:
        pydantic.TypeAdapter(int).validate_python("x")
    return caught.value


def test_the_drawn_tree_is_the_real_one():
    path, parents = [Exception], {}
    for indent, name in re.findall(r"^( *)(\w+Exception)", exceptions.__doc__, re.MULTILINE):
        path[len(indent) // 4 + 1 :] = [getattr(exceptions, name)]
        parents[path[-1]] = path[-2]
    assert parents == {cls: cls.__bases__[0] for cls in CLASSES}


@pytest.mark.parametrize("cls", CLASSES)
def test_every_class_has_every_field_and_pickles(cls):
    for error in (cls("it broke"), pickle.loads(pickle.dumps(cls("it broke")))):
        assert type(error) is cls
        assert (error.message, error.error.message, error.code) == ("it broke", "it broke", error.error.code)
        assert (error.request_id, error.retry_after, error.status) == (None, None, error.status_code or 0)
        assert (type(error.kind), type(error.is_retryable), str(error).count("it broke")) == (ErrorKind, bool, 1)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Sandbox", "INTERNAL_UNKNOWN_ERROR"),
        ("SandboxInternal", "INTERNAL_UNKNOWN_ERROR"),
        ("SandboxReadyTimeout", "READY_TIMEOUT"),
        ("SandboxUnhealthy", "UNHEALTHY"),
        ("InvalidArgument", "INVALID_ARGUMENT"),
        ("SandboxApi", "UNEXPECTED_RESPONSE"),
        ("PoolEmpty", "POOL_EMPTY"),
        ("PoolAcquireFailed", "POOL_ACQUIRE_FAILED"),
        ("PoolStateStoreUnavailable", "POOL_STATE_STORE_UNAVAILABLE"),
        ("PoolStateStoreContention", "POOL_STATE_STORE_CONTENTION"),
        ("PoolNotRunning", "POOL_NOT_RUNNING"),
    ],
)
def test_each_class_of_the_guide_has_its_constant(name, code):
    assert getattr(exceptions, name + "Exception")().error.code == getattr(SandboxError, code) == code


@pytest.mark.parametrize(
    ("original", "cls"),
    [
        (UnexpectedStatus(404, BODY), SandboxApiException),
        (httpx.HTTPStatusError("", request=REQUEST, response=httpx.Response(404, content=BODY)), SandboxApiException),
        *[(cls("x"), SandboxInternalException) for cls in (OSError, ConnectionError, FileNotFoundError, TimeoutError)],
        *[(cls("x"), SandboxInternalException) for cls in (httpx.ConnectError, httpx.TimeoutException)],
        *[(cls("x"), SandboxInternalException) for cls in (httpx.NetworkError, httpx.ReadTimeout, httpx.WriteTimeout)],
        *[(cls("x"), SandboxInternalException) for cls in (NotImplementedError, KeyError, Exception)],
        *[(e, InvalidArgumentException) for e in (ValueError("x"), TypeError("x"), validation_error())],
    ],
)
def test_the_conversion_table(original, cls):
    error = ExceptionConverter.to_sandbox_exception(original)
    codes = {SandboxApiException: "DOCKER::SANDBOX_NOT_FOUND", InvalidArgumentException: "INVALID_ARGUMENT"}
    assert isinstance(error, cls)
    assert (error.__cause__, error.error.code) == (original, codes.get(cls, "INTERNAL_UNKNOWN_ERROR"))
    assert ExceptionConverter.to_sandbox_exception(error) is error


names = st.sampled_from(["code", "message", "error", "detail", "loc", "msg"])
documents = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text() | st.sampled_from(["FILE_NOT_FOUND", "no_capacity", ""]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=8,
)
bodies = st.binary() | documents.map(lambda data: json.dumps(data).encode()) | st.just(b"[" * 100_000)
waits = st.sampled_from(
    ["", "nan", "inf", "-1", "1e400", "9" * 30, "Mon, 99 Jan 99999 1:1:1", "1 Jan 2027 10:00 -0000"]
)


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.integers(100, 999), bodies, waits | st.text(st.characters(min_codepoint=32, max_codepoint=126)))
def test_any_answer_gives_an_api_exception(status, body, wait):
    error = ExceptionConverter.to_sandbox_exception(UnexpectedStatus(status, body, {"Retry-After": wait}))
    assert isinstance(error, SandboxApiException)
    assert (error.status, type(error.code), type(error.message), type(error.kind)) == (status, str, str, ErrorKind)
    assert error.code
    assert error.retry_after is None or error.retry_after.total_seconds() >= 0
    copy = pickle.loads(pickle.dumps(error))
    assert isinstance(copy, SandboxException)
    assert str(copy).encode() == str(error).encode()
