import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import SandboxApiException
from opensandbox.models.filesystem import DirectoryListEntry, WriteEntry
from opensandbox.models.isolated import CreateIsolatedSessionRequest, IsolatedRunOpts

from ..support.aio import eventually

live = pytest.mark.live


@pytest.fixture(scope="module")
def shared_options(pytestconfig):
    return {"extensions": {"bootstrap.execd.isolation": "enable"}} if pytestconfig.getoption("live") else {}


@pytest.fixture
async def workspace(shared, unique):
    await shared.files.write_file(f"/workspace/{unique}/note", "outside")
    return f"/workspace/{unique}"


def request_for(workspace, mode="rw"):
    return CreateIsolatedSessionRequest(workspace={"path": workspace, "mode": mode})


@pytest.fixture
async def session(shared, workspace):
    async with shared.isolation.session(request_for(workspace)) as session:
        yield session


@pytest.mark.recorded
async def test_a_sandbox_that_cannot_isolate_says_so(box):
    assert not (await box.isolation.capabilities()).available
    with pytest.raises(SandboxApiException) as refusal:
        await box.isolation.run_once("true", workspace="/tmp")
    assert refusal.value.kind == "feature_unavailable"


@live
@pytest.mark.recorded
async def test_a_session_keeps_its_shell(session):
    await session.run("A=kept")
    assert (await session.run("echo $A $B", opts=IsolatedRunOpts(envs={"B": "once"}))).text == "kept once"
    result = await session.run("echo $A $B; (exit 3)")
    assert (result.text, result.exit_code) == ("kept", 3)


@live
@pytest.mark.recorded
async def test_a_session_is_found_attached_to_and_deleted(shared, workspace):
    assert (await shared.isolation.capabilities()).available
    async with shared.isolation.session(request_for(workspace)) as session:
        assert session.session_id in [each.session_id for each in await shared.isolation.list()]
        other = await shared.isolation.attach(session.session_id)
        assert (other.info.workspace.path, (await other.get()).status) == (workspace, "active")
    for call in (other.get, lambda: other.run("true")):
        with pytest.raises(SandboxApiException) as refusal:
            await call()
        assert refusal.value.kind == "not_found"


@live
@pytest.mark.parametrize(
    ("mode", "inside", "outside"), [("rw", "in", "in"), ("overlay", "in", "outside"), ("ro", "outside", "outside")]
)
@pytest.mark.recorded
async def test_the_workspace_mode_decides_where_writes_go(shared, workspace, mode, inside, outside):
    script = f"(printf in > {workspace}/note) 2>/dev/null; cat {workspace}/note"
    assert (await shared.isolation.run_once(script, workspace=workspace, workspace_mode=mode)).text == inside
    assert await shared.files.read_file(f"{workspace}/note") == outside


@live
@pytest.mark.recorded
async def test_the_file_api_sees_the_sessions_own_view(shared, workspace):
    async with shared.isolation.session(request_for(workspace, "overlay")) as session:
        await session.files.write_files([WriteEntry(path=f"{workspace}/new", data="inside", mode=644)])
        assert await session.files.read_file(f"{workspace}/new", range_header="bytes=2-") == "side"
        listed = await session.files.list_directory(DirectoryListEntry(path=workspace))
        assert sorted(entry.path.rpartition("/")[2] for entry in listed) == ["new", "note"]
        assert await session.files.exists(f"{workspace}/new")
        assert not await session.files.exists(f"{workspace}/absent")
        assert not await shared.files.exists(f"{workspace}/new")


@live
@pytest.mark.recorded
async def test_a_background_run(session):
    started = await session.run_background("echo one; echo two; exit 4")

    async def ended():
        status = await session.run_status(started.run_id)
        return not status.running and status

    assert (await eventually(ended)).exit_code == 4
    logs = await session.run_logs(started.run_id, cursor=4)
    assert (logs.text, logs.cursor) == ("two\n", 8)


@live
async def test_a_timeout_is_a_result_with_the_output_so_far(session):
    result = await session.run("echo so far; sleep 60", opts=IsolatedRunOpts(timeout_seconds=1))
    assert (result.text, result.timed_out) == ("so far", True)


@live
async def test_a_quiet_run_outlasts_the_request_timeout(shared, session):
    config = shared.connection_config.model_copy(update={"request_timeout": 3.5})
    async with await Sandbox.connect(shared.id, connection_config=config) as box:
        impatient = await box.isolation.attach(session.session_id)
        assert (await impatient.run("sleep 4; echo one; sleep 4; echo two")).text == "one\ntwo"
