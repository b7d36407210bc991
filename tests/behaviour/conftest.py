import uuid

import pytest

from opensandbox import Sandbox, SandboxManager, SandboxSync
from opensandbox.config import ConnectionConfig


@pytest.fixture
def config(request):
    return ConnectionConfig(use_server_proxy=request.config.getoption("proxy"))


@pytest.fixture
async def create(config, image):
    """Creates sandboxes that are killed after the test."""
    made = []

    async def create(**options):
        source = {} if "snapshot_id" in options else {"image": image}
        made.append(await Sandbox.create(**{"connection_config": config, **source, **options}))
        return made[-1]

    yield create
    for sandbox in made:
        await sandbox.destroy()


@pytest.fixture
async def box(create):
    return await create()


@pytest.fixture(scope="module")
def shared_options():
    """What `shared` is created with. A module may override it."""
    return {}


@pytest.fixture(scope="module")
def shared_id(image, shared_options):
    with SandboxSync.create(**{"image": image, **shared_options}, kill_on_exit=True, timeout=1800) as sandbox:
        yield sandbox.id


@pytest.fixture
async def shared(shared_id, config, remembered):
    """A new handle on the one sandbox that a module's tests share."""
    async with await Sandbox.connect(remembered("shared", shared_id), connection_config=config) as sandbox:
        yield sandbox


@pytest.fixture
def remembered(cassette):
    """Gives a value back; in a replay, as it was during the recording."""
    return lambda name, value: value if cassette is None else cassette.get_metadata(name, value)


@pytest.fixture
def unique(remembered):
    """A name for this test's files and metadata."""
    return remembered("unique", f"t{uuid.uuid4().hex[:12]}")


@pytest.fixture
async def manager(config):
    async with await SandboxManager.create(connection_config=config) as manager:
        yield manager
