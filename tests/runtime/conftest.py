import os
import tempfile
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from .harness import ROOT, STRANGER, Runtime


@pytest.fixture(params=[True, False], ids=["root", "user"])
def root(request):
    if request.param and not ROOT:
        pytest.skip("needs root")
    return request.param


@pytest.fixture(scope="package")
def folders():
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name).resolve()


@pytest.fixture(scope="package")
def runtimes(folders):
    """One runtime for each user, started on first use."""
    env = {"HOST_SECRET": "of the host", "OPEN_SANDBOX_LOCAL_VOLUMES": str(folders)}
    with ExitStack() as stack:
        yield cache(lambda root: stack.enter_context(Runtime(root=root, env=env)))


@pytest.fixture
def runtime(runtimes, root):
    """A runtime that has no sandboxes."""
    yield (runtime := runtimes(root))
    for each in runtime.http.get("/sandboxes").json()["items"]:
        runtime.http.delete(f"/sandboxes/{each['id']}")


@pytest.fixture
def box(runtime):
    with runtime.create() as sandbox:
        yield sandbox


@pytest.fixture
def folder(folders, root):
    """A private directory of the user who runs the runtime. `runtime` allows it as a volume."""
    with tempfile.TemporaryDirectory(dir=folders) as name:
        if ROOT and not root:
            os.chown(name, STRANGER, STRANGER)
        yield Path(name)
