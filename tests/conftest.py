"""Chooses the server, and derives the blocking tests.

Each test in tests/behaviour and tests/faults is written once, for asyncio. Before a run, both folders are rewritten
line for line into tests/*_sync, with the table that derives the blocking API.
"""

import os
import tempfile
from pathlib import Path

import blocking
import generate
import pytest

TESTS = Path(__file__).parent
pytest_plugins = ["pytester", "tests.support.cassettes", "tests.support.redis"]


def pytest_addoption(parser):
    parser.addoption("--live", action="store_true", help="use the server that OPEN_SANDBOX_DOMAIN names")
    parser.addoption("--proxy", action="store_true", help="reach sandboxes through the server's proxy")
    parser.addoption("--record", action="store_true", help="with --live: save the exchanges of recorded tests")


def pytest_configure(config):
    if not config.getoption("live"):
        if config.getoption("record"):
            raise pytest.UsageError("Cassettes come from a real server only: --record needs --live")
        os.environ.pop("OPEN_SANDBOX_API_KEY", None)
        os.environ["OPEN_SANDBOX_DOMAIN"] = "local"
        os.environ["OPEN_SANDBOX_LOCAL_IMAGES"] = "python:3.11=host,ubuntu=host"
        volumes = tempfile.TemporaryDirectory()
        config.add_cleanup(volumes.cleanup)
        os.environ["OPEN_SANDBOX_LOCAL_VOLUMES"] = os.environ["OPEN_SANDBOX_TEST_VOLUMES"] = volumes.name
    elif not os.environ.get("OPEN_SANDBOX_DOMAIN"):
        raise pytest.UsageError("--live needs OPEN_SANDBOX_DOMAIN, and OPEN_SANDBOX_API_KEY if the server has a key")
    if not hasattr(config, "workerinput"):
        for folder in ("behaviour", "faults"):
            derive(TESTS / folder, TESTS / f"{folder}_sync")


def derive(source, target):
    table = blocking.names(TESTS.parent)
    with tempfile.TemporaryDirectory() as drafts:
        for path in source.glob("*.py"):
            blocking.rewrite(path, Path(drafts), table)
        wanted = {path.name: path.read_text() for path in Path(drafts).iterdir()}
    found = {path.name: path.read_text() for path in target.glob("*.py")}
    for name in wanted.keys() | found.keys():
        if wanted.get(name) != found.get(name):
            generate.replace(target / name, wanted.get(name))


def pytest_runtest_setup(item):
    live = item.config.getoption("live")
    replayed = hasattr(item, "callspec") and item.callspec.params.get("cassette") == "cassette"
    if item.get_closest_marker("embedded" if live else "live") and not replayed:
        pytest.skip("needs the embedded runtime" if live else "needs a real server: make test-live")


@pytest.fixture(scope="session")
def image():
    """An image with bash and Python."""
    return os.environ.get("OPEN_SANDBOX_TEST_IMAGE", "python:3.11")
