import pytest

from opensandbox import Sandbox, SandboxManager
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


@pytest.fixture
async def manager(config):
    async with await SandboxManager.create(connection_config=config) as manager:
        yield manager
