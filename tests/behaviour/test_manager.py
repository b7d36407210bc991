import pytest

from opensandbox.exceptions import InvalidArgumentException, SandboxApiException, SandboxNotFoundException
from opensandbox.models.sandboxes import SandboxFilter

from ..support.aio import together


@pytest.mark.recorded
async def test_metadata_is_set_changed_and_removed(create, manager, unique):
    box = await create(metadata={"run": unique, "stage": "one", "old": "x"})
    wanted = {"run": unique, "stage": "two", "example.com/new": "y"}
    assert (await box.patch_metadata({"stage": "two", "old": None, "example.com/new": "y"})).metadata == wanted
    assert (await manager.get_sandbox_info(box.id)).metadata == wanted
    assert [info.metadata async for info in manager.iter_sandboxes(metadata=wanted)] == [wanted]
    with pytest.raises(SandboxApiException) as refusal:
        await box.patch_metadata({"stage": "a b"})
    assert refusal.value.kind == "invalid_request"
    with pytest.raises(InvalidArgumentException):
        await box.patch_metadata({"stage": 3})


async def test_listing_filters_pages_and_skips_none_while_killing(create, manager, unique):
    mine = {"run": unique}
    ids = {box.id for box in await together(*[lambda: create(metadata=mine)] * 5)}

    page = await manager.list_sandbox_infos(SandboxFilter(metadata=mine, page_size=2, page=3))
    assert (len(page.sandbox_infos), page.pagination.total_items, page.pagination.has_next_page) == (1, 5, False)
    assert {info.id async for info in manager.iter_sandboxes(SandboxFilter(metadata=mine, page_size=2))} == ids
    assert {info.id async for info in manager.iter_sandboxes()} >= ids
    assert [info async for info in manager.iter_sandboxes(metadata={"run": f"{unique}&x=y"})] == []

    await manager.pause_sandbox(min(ids))
    assert [info.id async for info in manager.iter_sandboxes(metadata=mine, states=["Paused"])] == [min(ids)]
    assert {info.id async for info in manager.iter_sandboxes(metadata=mine, states=["Paused", "Running"])} == ids

    killed = []
    async for info in manager.iter_sandboxes(metadata=mine, page_size=2):
        await manager.kill_sandbox(info.id)
        killed.append(info.id)
    assert sorted(killed) == sorted(ids)


async def test_a_misspelt_filter_is_refused_rather_than_matching_everything(manager):
    with pytest.raises(InvalidArgumentException, match="labels"):
        manager.iter_sandboxes(labels={"run": "x"})


@pytest.mark.parametrize("call", ["get_sandbox_info", "kill_sandbox", "pause_sandbox", "resume_sandbox"])
@pytest.mark.recorded
async def test_an_unknown_id_is_not_found(manager, unique, call):
    with pytest.raises(SandboxNotFoundException):
        await getattr(manager, call)(unique)


@pytest.mark.parametrize("sandbox_id", ["", None, ".."])
async def test_an_id_cannot_name_another_route(manager, sandbox_id):
    with pytest.raises(InvalidArgumentException):
        await manager.get_sandbox_info(sandbox_id)


@pytest.mark.recorded
async def test_templates_need_kubernetes(manager):
    with pytest.raises(SandboxApiException) as refusal:
        [template async for template in manager.iter_templates()]
    assert refusal.value.kind == "feature_unavailable"
