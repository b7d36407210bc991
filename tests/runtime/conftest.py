import os
import tempfile
from pathlib import Path

import pytest

from .harness import ROOT, STRANGER, Runtime


@pytest.fixture(scope="module", params=[True, False], ids=["root", "user"])
def root(request):
    if request.param and not ROOT:
        pytest.skip("needs root")
    return request.param


@pytest.fixture(scope="module")
def runtime(root):
    with Runtime(root=root, env={"HOST_SECRET": "of the host"}) as runtime:
        yield runtime


@pytest.fixture
def box(runtime):
    with runtime.create() as sandbox:
        yield sandbox
        sandbox.kill()


@pytest.fixture
def folder(root):
    """A private directory of the user who runs the runtime."""
    with tempfile.TemporaryDirectory() as name:
        if ROOT and not root:
            os.chown(name, STRANGER, STRANGER)
        yield Path(name).resolve()
