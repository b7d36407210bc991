import pytest

from opensandbox import Sandbox
from opensandbox.config import ConnectionConfig
from opensandbox.transport import RetryPolicy

from ..support.scripted import KEY, Scripted
from .pools import client, full, make, name, shared, store  # noqa: F401


@pytest.fixture
def server():
    with Scripted() as server:
        yield server


@pytest.fixture
def settings(server):
    """Makes configs for the scripted server. They differ from the defaults only in waiting less between retries."""
    quick = RetryPolicy(initial_backoff=0.01, max_backoff=0.05)
    return lambda **fields: ConnectionConfig(
        **{"domain": server.domain, "api_key": KEY, "retry_policy": quick} | fields
    )


@pytest.fixture
def config(settings):
    return settings()


@pytest.fixture
async def connect(server, settings):
    """Makes handles on new sandboxes, with config fields as keywords."""
    handles = []

    async def connect(**fields):
        handles.append(await Sandbox.connect(server.add()["id"], connection_config=settings(**fields)))
        return handles[-1]

    yield connect
    for handle in handles:
        await handle.close()


@pytest.fixture
async def box(connect):
    return await connect()
