import sys
from datetime import UTC, datetime, timedelta

import pytest

from opensandbox import Sandbox
from opensandbox.exceptions import InvalidArgumentException, SandboxNotFoundException

from ..support.aio import eventually, sleep


async def seconds_left(box):
    return ((await box.get_info()).expires_at - datetime.now(UTC)).total_seconds()


async def test_renew_lengthens_and_shortens(box):
    renewed = await box.renew(timedelta(hours=1))
    assert renewed.expires_at == (await box.get_info()).expires_at
    assert 3500 < await seconds_left(box) <= 3600
    await box.renew(120)
    assert 60 < await seconds_left(box) <= 120
    with pytest.raises(InvalidArgumentException, match="positive"):
        await box.renew(0)


async def test_a_sandbox_expires(box):
    async def is_gone():
        try:
            await box.get_info()
        except SandboxNotFoundException:
            return True

    await box.renew(1.5)
    await eventually(is_gone)


async def test_keep_alive_renews_again_and_again_until_the_handle_closes(box, config, monkeypatch):
    # A server's shortest lifetime is 60 s, so only a connected handle can be made to renew this often.
    monkeypatch.setattr(sys.modules[Sandbox.__module__], "DEFAULT_LIFETIME", timedelta(seconds=6))
    await box.renew(5)
    expiries = {(await box.get_info()).expires_at}

    async def renewed_twice():
        expiries.add((await box.get_info()).expires_at)
        return len(expiries) >= 3

    async with await Sandbox.connect(box.id, connection_config=config, keep_alive=True):
        await eventually(renewed_twice)
    last = (await box.get_info()).expires_at
    await sleep(2.3)
    assert (await box.get_info()).expires_at == last


async def test_keep_alive_never_shortens(create, config):
    box = await create(timeout=3600)
    expiry = (await box.get_info()).expires_at
    async with await Sandbox.connect(box.id, connection_config=config, keep_alive=True):
        await sleep(0.3)
    assert (await box.get_info()).expires_at == expiry


async def test_a_kept_sandbox_cannot_be_renewed_into_expiring(create):
    box = await create(timeout=300, keep_alive=True)
    await box.renew(1)
    assert 240 < await seconds_left(box) <= 300
    await box.renew(3600)
    assert await seconds_left(box) > 3500


async def test_keep_alive_gives_no_expiry_to_a_sandbox_without_one(create):
    box = await create(timeout=None, keep_alive=True)
    await sleep(0.2)
    assert (await box.get_info()).expires_at is None
