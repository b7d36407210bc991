"""The pytest plugin. It is loaded in every run, so the SDK is imported only inside the fixtures."""

from __future__ import annotations

import os
import sys
from collections.abc import Coroutine, Generator, Iterator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, TypeVar

import pytest

if TYPE_CHECKING:
    from opensandbox import ConnectionConfig, ConnectionConfigSync, Sandbox, SandboxSync

T = TypeVar("T")

_shared = ContextVar("shared", default=False)
"""Set in a fixture that outlives one test, and so in the workers that it starts, such as a pool's."""


@pytest.fixture
def osb_leak_check(request: pytest.FixtureRequest) -> Iterator[None]:
    """Kill the sandboxes that the test made and left, and fail it. Every other osb_ fixture includes this one."""
    from .leaks import killing_leaks

    with killing_leaks(lambda: not _shared.get()) as leaked:
        yield
    if leaked and not request.node.get_closest_marker("osb_leaks_expected"):
        advice = "Call destroy() or kill(), or create with kill_on_exit=True: close() leaves a sandbox running."
        pytest.fail(f"The test leaked {len(leaked)} sandbox(es), now killed: {', '.join(leaked)}. {advice}", False)


@pytest.fixture
def osb_domain(osb_leak_check: None, monkeypatch: pytest.MonkeyPatch) -> str:
    """OPEN_SANDBOX_DOMAIN. If it is unset, it is "local" during the test, also for code that makes its own config."""
    domain = os.environ.get("OPEN_SANDBOX_DOMAIN") or "local"
    monkeypatch.setenv("OPEN_SANDBOX_DOMAIN", domain)
    return domain


@pytest.fixture
def osb_image(osb_domain: str) -> str:
    """OPEN_SANDBOX_TEST_IMAGE; by default "host" on the embedded runtime, and "python:3.11" on a server."""
    return os.environ.get("OPEN_SANDBOX_TEST_IMAGE") or ("host" if osb_domain == "local" else "python:3.11")


@pytest.fixture
def osb_config(osb_domain: str) -> ConnectionConfig:
    """An asyncio config that retries as usual, but hardly waits in between."""
    from opensandbox import ConnectionConfig

    return ConnectionConfig(domain=osb_domain, retry_policy=_quick_retries())


@pytest.fixture
def osb_config_sync(osb_domain: str) -> ConnectionConfigSync:
    """A blocking config that retries as usual, but hardly waits in between."""
    from opensandbox import ConnectionConfigSync

    return ConnectionConfigSync(domain=osb_domain, retry_policy=_quick_retries())


@pytest.fixture
def osb_sandbox(osb_config: ConnectionConfig, osb_image: str) -> Iterator[Sandbox]:
    """A new `Sandbox`, killed after the test. It works on any event loop, so with any asyncio plugin or none."""
    from opensandbox import Sandbox

    sandbox = _run(Sandbox.create(osb_image, connection_config=osb_config))
    yield sandbox
    _run(sandbox.destroy())


@pytest.fixture
def osb_sandbox_sync(osb_config_sync: ConnectionConfigSync, osb_image: str) -> Iterator[SandboxSync]:
    """A new `SandboxSync`, killed after the test."""
    from opensandbox import SandboxSync

    with SandboxSync.create(osb_image, connection_config=osb_config_sync, kill_on_exit=True) as sandbox:
        yield sandbox


def _quick_retries() -> Any:
    from datetime import timedelta

    from opensandbox.transport import RetryPolicy

    return RetryPolicy(initial_backoff=timedelta(milliseconds=5))


def _run(work: Coroutine[Any, Any, T]) -> T:
    import asyncio

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:  # a factory leaves the current loop as it is
        return runner.run(work)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "osb_leaks_expected: kill the sandboxes that the test leaves, but let it pass")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    """The leak check starts first, and so ends after the fixtures that clean up their own sandboxes."""
    if "osb_leak_check" in metafunc.fixturenames:
        metafunc.fixturenames.sort(key=lambda name: name != "osb_leak_check")


# Old-style wrappers, since this module must load under whichever pytest a user has.
@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef: Any) -> Iterator[None]:
    token = _shared.set(fixturedef.scope != "function")
    yield
    _shared.reset(token)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_call() -> Generator[None, Any, None]:
    """Close the faults that the test's body armed, before its fixtures clean up."""
    before = _armed()
    outcome = yield
    for fault in _armed():
        if fault not in before:
            try:
                fault.close(check=outcome.excinfo is None)
            except AssertionError as e:
                outcome.force_exception(e)


def _armed() -> list[Any]:
    return list(getattr(sys.modules.get("opensandbox.testing.faults"), "armed", ()))
