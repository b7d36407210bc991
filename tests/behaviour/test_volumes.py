"""Host volumes need OPEN_SANDBOX_TEST_VOLUMES: a directory of the server's machine that it lets sandboxes mount."""

import os

import pytest

from opensandbox.exceptions import SandboxApiException
from opensandbox.models.sandboxes import PVC, Host, Volume


@pytest.fixture
def host():
    return Host(path=os.environ.get("OPEN_SANDBOX_TEST_VOLUMES") or pytest.skip("OPEN_SANDBOX_TEST_VOLUMES is not set"))


@pytest.mark.recorded
async def test_sandboxes_share_a_host_directory(create, host, unique):
    writer = await create(volumes=[Volume(name="data", host=host, mount_path="/data")])
    await writer.files.write_file(f"/data/{unique}/note", "shared")
    try:
        reader = await create(volumes=[Volume(name="in", host=host, mount_path="/in", sub_path=unique, read_only=True)])
        assert await reader.files.read_file("/in/note") == "shared"
        with pytest.raises(SandboxApiException, match=r"(?i)read-only"):
            await reader.files.write_file("/in/note", "changed")
        fork = await reader.fork()
        await writer.files.write_file(f"/data/{unique}/note", "later")
        try:
            assert await fork.files.read_file("/in/note") == "later"
        finally:
            await fork.destroy()
    finally:
        await writer.files.delete_directories([f"/data/{unique}"])


@pytest.mark.usefixtures("host")
async def test_a_directory_that_the_server_does_not_allow_is_refused(create, tmp_path):
    with pytest.raises(SandboxApiException) as refusal:
        await create(volumes=[Volume(name="data", host=Host(path=str(tmp_path)), mount_path="/data")])
    assert refusal.value.code == "VOLUME::HOST_PATH_NOT_ALLOWED"


@pytest.mark.live
@pytest.mark.recorded
async def test_sandboxes_share_a_named_volume(create, unique):
    volume = Volume(name="data", pvc=PVC(claim_name=unique, delete_on_sandbox_termination=True), mount_path="/data")
    writer = await create(volumes=[volume])
    await writer.files.write_file("/data/note", "shared")
    async with await create(volumes=[volume], kill_on_exit=True) as reader:
        assert await reader.files.read_file("/data/note") == "shared"
