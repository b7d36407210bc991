import time

import httpx
import pytest

from opensandbox.exceptions import InvalidArgumentException, SandboxApiException, SandboxReadyTimeoutException
from opensandbox.models.execd import RunCommandOpts


async def test_a_service_is_awaited_and_then_reached_at_its_url(shared):
    await shared.files.write_file("/tmp/site/page.txt", "served")
    serve = "sleep 0.3; exec python3 -m http.server 8123 --directory /tmp/site"
    await shared.commands.run(serve, opts=RunCommandOpts(background=True))
    await shared.wait_for_port(8123)
    url, headers = await shared.get_url(8123)
    endpoint = await shared.get_endpoint(8123)
    assert url == f"http://{endpoint.endpoint}"
    assert endpoint.headers.items() <= headers.items()
    assert httpx.get(f"{url}/page.txt", headers=headers, trust_env=False).text == "served"


async def test_a_port_that_is_bound_but_not_listening_is_not_ready(shared):
    bind = "import socket, time; s = socket.socket(); s.bind(('', 8124)); time.sleep(60)"
    await shared.commands.run(["python3", "-c", bind], opts=RunCommandOpts(background=True))
    with pytest.raises(SandboxReadyTimeoutException, match="Nothing listens on port 8124"):
        await shared.wait_for_port(8124, timeout=0.5)


@pytest.mark.parametrize("port", [0, 65536, "80"])
async def test_a_bad_port_is_refused(shared, port):
    for call in (shared.get_endpoint, shared.get_url, shared.wait_for_port):
        with pytest.raises(InvalidArgumentException, match="port"):
            await call(port)


@pytest.mark.parametrize(("disabled", "lookups"), [(False, 1), (True, 3)])
async def test_endpoints_are_cached_unless_that_is_disabled(shared, disabled, lookups):
    paths = []
    hooks = {"request": [lambda request: paths.append(request.url.path)]}
    config = shared.connection_config.model_copy(update={"event_hooks": hooks, "endpoint_cache_disabled": disabled})
    async with await shared.connect(shared.id, connection_config=config) as box:
        for _ in range(3):
            (await box.get_endpoint(9000)).headers["changed"] = "by the caller"
        assert sum(path.endswith("/endpoints/9000") for path in paths) == lookups
        assert "changed" not in (await box.get_endpoint(9000)).headers


@pytest.mark.recorded
async def test_signed_endpoints_need_kubernetes(shared, remembered):
    with pytest.raises(SandboxApiException) as refusal:
        await shared.get_signed_endpoint(8000, remembered("expires", int(time.time()) + 60))
    proxied = shared.connection_config.use_server_proxy  # no server signs the address of its own proxy
    assert refusal.value.kind == ("invalid_request" if proxied else "feature_unavailable")
