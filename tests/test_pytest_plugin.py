"""The plugin as a user gets it: through its entry point, in a pytest process of its own."""

import pytest

from opensandbox import SandboxManagerSync

from .runtime.harness import Runtime

pytestmark = pytest.mark.embedded


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    monkeypatch.delenv("OPEN_SANDBOX_DOMAIN")


def run(pytester, source, *options):
    pytester.makepyfile(source)
    return pytester.runpytest_subprocess("-p", "no:cacheprovider", *options)


def test_it_costs_nothing_where_it_is_not_used(pytester):
    source = """
        import os, sys

        def test_plain(request):
            assert "opensandbox.testing.plugin" in sys.modules
            assert not {"httpx", "attrs", "opensandbox.aio", "opensandbox.sync"} & sys.modules.keys()
            assert not [name for name in request.fixturenames if name.startswith("osb_")]
            assert "OPEN_SANDBOX_DOMAIN" not in os.environ
    """
    run(pytester, source).assert_outcomes(passed=1)


def test_the_fixtures_need_no_server_and_no_settings(pytester):
    source = """
        import asyncio, pytest
        from opensandbox import SandboxSync

        def test_blocking(osb_sandbox_sync):
            assert osb_sandbox_sync.commands.run("echo hi").text == "hi"

        @pytest.mark.asyncio
        async def test_pytest_asyncio(osb_sandbox):
            assert (await osb_sandbox.commands.run("echo hi")).text == "hi"

        def test_own_loop(osb_sandbox):
            asyncio.run(osb_sandbox.kill())

        def test_code_with_a_default_config(osb_image):
            SandboxSync.create(osb_image).destroy()
    """
    run(pytester, source, "-W", "error", "-o", "asyncio_default_fixture_loop_scope=function").assert_outcomes(passed=4)


def test_a_bare_fault_ends_with_its_test_and_must_have_happened(pytester):
    source = """
        import pytest
        from opensandbox.exceptions import SandboxConnectionException
        from opensandbox.testing import inject

        def test_spares_the_clean_up(osb_sandbox_sync):
            inject("delete_sandbox", "reset", times=None)
            with pytest.raises(SandboxConnectionException):
                osb_sandbox_sync.kill()

        def test_unused(osb_sandbox_sync):
            inject("pause_sandbox", "reset")
            osb_sandbox_sync.get_info()

        def test_next(osb_sandbox_sync):
            osb_sandbox_sync.pause()
    """
    result = run(pytester, source)
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*'reset' on pause_sandbox> never happened; the operations called were: get_sandbox"])


def test_on_a_shared_server_only_the_tests_own_leaks_are_killed(pytester, monkeypatch):
    source = """
        import asyncio, contextvars, threading, pytest
        from concurrent.futures import ThreadPoolExecutor
        from opensandbox import ConnectionConfigSync, Sandbox, SandboxSync

        def test_leak_closed(osb_config_sync):
            SandboxSync.create("host", connection_config=osb_config_sync).close()

        def test_leak_async(osb_config):
            asyncio.run(Sandbox.create("host", connection_config=osb_config))

        def test_leak_thread(osb_leak_check):
            with ThreadPoolExecutor() as threads:
                threads.submit(SandboxSync.create, "host", connection_config=ConnectionConfigSync()).result()

        def test_leak_fork(osb_sandbox_sync):
            osb_sandbox_sync.fork()

        @pytest.mark.osb_leaks_expected
        def test_expected(osb_image):
            SandboxSync.create(osb_image)

        @pytest.fixture
        def factory():
            made = []
            yield lambda: made.append(SandboxSync.create("host"))
            made.pop().destroy()

        def test_own_fixture_cleans_up(factory, osb_config):
            factory()

        @pytest.fixture(scope="module")
        def kept():
            with ThreadPoolExecutor() as threads, SandboxSync.create("host", kill_on_exit=True) as sandbox:
                go = threading.Event()
                late = threads.submit(contextvars.copy_context().run, lambda: go.wait() and SandboxSync.create("host"))
                yield sandbox, lambda: go.set() or late.result()
                late.result().destroy()

        @pytest.mark.parametrize("turn", [1, 2])
        def test_wider_fixture_and_its_worker(osb_config, kept, turn):
            assert kept[0].is_healthy() and kept[1]().is_healthy()
    """
    with Runtime() as runtime, runtime.create() as other, SandboxManagerSync(runtime.config) as manager:
        monkeypatch.setenv("OPEN_SANDBOX_DOMAIN", runtime.config.domain)
        monkeypatch.setenv("OPEN_SANDBOX_API_KEY", runtime.config.api_key)
        monkeypatch.setenv("OPEN_SANDBOX_TEST_IMAGE", "host")
        result = run(pytester, source)
        assert [info.id for info in manager.iter_sandboxes()] == [other.id]
    result.assert_outcomes(passed=8, errors=4)
    result.stdout.fnmatch_lines(["The test leaked 1 sandbox(es), now killed: *"])
    result.stdout.fnmatch_lines([f"ERROR *::test_leak_{name}*" for name in ("closed", "async", "thread", "fork")])


def test_a_pools_errors_can_be_reached_and_a_shared_pool_is_no_leak(pytester):
    source = """
        import time, pytest
        from opensandbox.exceptions import PoolAcquireFailedException, PoolEmptyException
        from opensandbox.pool import AcquirePolicy, PoolCreationSpec, SandboxPoolSync
        from opensandbox.testing import inject

        @pytest.fixture(scope="module")
        def pool():
            from opensandbox import ConnectionConfigSync
            config, spec = ConnectionConfigSync(domain="local"), PoolCreationSpec("host")
            with SandboxPoolSync(pool_name="p", max_idle=1, creation_spec=spec, connection_config=config) as pool:
                yield pool

        def filled(pool):
            while not pool.snapshot().idle_count:
                time.sleep(0.02)

        def test_refill(osb_leak_check, pool):
            with pool.lease(policy=AcquirePolicy.WAIT):
                filled(pool)

        def test_unusable_then_empty(osb_leak_check, pool):
            filled(pool)
            inject("get_endpoint", "DOCKER::SANDBOX_NOT_FOUND", times=None)
            with pytest.raises(PoolAcquireFailedException):
                pool.acquire(policy=AcquirePolicy.FAIL_FAST)
            with pytest.raises(PoolEmptyException):
                pool.acquire(policy=AcquirePolicy.FAIL_FAST)
    """
    run(pytester, source).assert_outcomes(passed=2)
