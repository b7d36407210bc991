"""What the tests of exec, spawn and shell share. Their commands need neither bash nor Python."""

import pytest

from ..support.aio import eventually

ALL_BYTES = bytes(range(256))
AWKWARD = [
    "",
    " a  b ",
    "$HOME `id` $(id) *",
    "'\"\\",
    "-n",
    "one\ntwo\n",
    "!!",
    "é₁😀\x81\x88",
    ALL_BYTES[1:128].decode(),
]
_LIST = """for f in /proc/[0-9]*/stat; do read -r s <$f && case $s in "$$ "*|*") Z "*) ;; *) echo "${s%) *})";; esac
    done 2>/dev/null; true"""


@pytest.fixture(scope="module", params=["", pytest.param("busybox", marks=pytest.mark.live)])
def shared_options(request):
    return {"image": request.param} if request.param else {}


async def processes(box):
    """Each live process as "PID (NAME)"."""
    return set((await box.commands.run(_LIST)).text.splitlines())


async def running(box, name):
    return [process for process in await processes(box) if process.endswith(f"({name})")]


@pytest.fixture
async def sb(shared):
    """The shared sandbox. The test fails if it leaves a process there."""
    before = await processes(shared)
    yield shared

    async def nothing_is_left():
        return await processes(shared) <= before

    await eventually(nothing_is_left)
