"""Finds and kills what a test has left. A server may be shared, so only the tags of the test's own creates are used."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import httpx

from opensandbox._core import observe
from opensandbox._core.states import CREATE_TAG
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import SandboxException
from opensandbox.sync import SandboxManagerSync, launch
from opensandbox.transport import RetryPolicy
from opensandbox_api.api import lifecycle
from opensandbox_api.types import Call


@contextmanager
def killing_leaks(is_ours: Callable[[], bool]) -> Iterator[list[str]]:
    """Afterwards, the list holds the ids of the sandboxes that were made in the block and outlived it."""
    creates: dict[str, dict[str, Any]] = {}
    leaked: list[str] = []

    def note(call: Call[Any], config: Any, transport: Any) -> Any:
        if call.operation == "create_sandbox" and is_ours():
            creates[call.json["metadata"][CREATE_TAG]] = {
                "domain": config.get_domain(),  # read now: the test may change the environment
                "api_key": config.get_api_key(),
                "protocol": config.protocol,
                "headers": config.headers,
                "follow_redirects": config.follow_redirects,
                "transport": config.transport if isinstance(config.transport, httpx.BaseTransport) else None,
            }
        return transport

    observe.taps.append(note)
    try:
        yield leaked
    finally:
        observe.taps.remove(note)
        for tag, settings in creates.items():
            config = ConnectionConfigSync(**settings, retry_policy=RetryPolicy(max_retries=1, initial_backoff=0.1))
            try:
                with SandboxManagerSync(config) as manager:
                    for sandbox_id in _alive(manager, tag):
                        leaked.append(sandbox_id)
                        launch.discard(manager._server, sandbox_id, quietly=False)
            except SandboxException as e:
                warnings.warn(f"A sandbox with the metadata {CREATE_TAG}={tag} may be left: {e}", stacklevel=1)


def _alive(manager: SandboxManagerSync, tag: str) -> list[str]:
    page = manager._server.call(lifecycle.list_sandboxes.request(metadata=f"{CREATE_TAG}={tag}"))
    return [
        info.id
        for info in page.sandbox_infos  # checked again, so that a server that ignores the filter costs nobody a sandbox
        if (info.metadata or {}).get(CREATE_TAG) == tag and info.status.state not in ("Stopping", "Terminated")
    ]
