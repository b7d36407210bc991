import time

import pytest

from opensandbox.exceptions import SandboxApiException, SandboxNotFoundException

from ..support.aio import aclosing, eventually


async def test_metrics_are_sampled_once_and_watched(shared):
    samples = [await shared.get_metrics()]
    async with aclosing(shared.metrics.watch()) as watch:
        samples += [await anext(watch), await anext(watch)]
    for sample in samples:
        assert sample.cpu_count > 0
        assert 0 <= sample.cpu_used_percentage <= 100
        assert 0 < sample.memory_used_in_mib < sample.memory_total_in_mib
        assert abs(sample.timestamp / 1000 - time.time()) < 100
    assert samples[0].timestamp < samples[1].timestamp < samples[2].timestamp


async def test_a_watch_says_that_its_sandbox_was_killed(box, manager):
    watch = box.metrics.watch()
    await anext(watch)
    await manager.kill_sandbox(box.id)
    with pytest.raises(SandboxNotFoundException):
        [sample async for sample in watch]


async def test_diagnostics_hold_what_the_entrypoint_printed(create, unique):
    box = await create(entrypoint=["sh", "-c", f"echo {unique}; exec sleep 600"])

    async def logged():
        return unique in (await box.get_diagnostic_logs("container")).content

    await eventually(logged)
    events, context = await box.diagnostics.get_events(box.id), await box.get_diagnostic_context()
    assert (events.kind, events.sandbox_id, context.sandbox_id, context.state) == ("events", box.id, box.id, "Running")
    assert "running" in events.content
    with pytest.raises(SandboxApiException, match="scope") as refusal:
        await box.get_diagnostic_logs("everything")
    assert refusal.value.kind == "invalid_request"
