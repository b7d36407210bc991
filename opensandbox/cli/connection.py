"""From the options to a server, and from what the user typed to a sandbox."""

import logging
import os
import threading
from argparse import Namespace
from contextlib import suppress
from functools import cached_property
from typing import Any

from opensandbox import ConnectionConfigSync, SandboxManagerSync, SandboxSync
from opensandbox._core.states import DEFAULT_RESOURCES
from opensandbox.config.base import LOCAL
from opensandbox.exceptions import SandboxNotFoundException
from opensandbox.transport import RetryPolicy

from .console import MOST_UNREAD, Refusal, say

_PATIENCE = 5
"""Seconds after which a user at a terminal is told why nothing happens."""


class NoSuchSandbox(Refusal):
    pass


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


def configure(args: Namespace) -> ConnectionConfigSync:
    logging.basicConfig(handlers=[_Log()])
    return ConnectionConfigSync(
        domain=args.domain,
        api_key=args.api_key,
        use_server_proxy=args.proxy,
        debug=args.debug,
        max_output_bytes=MOST_UNREAD,
        retry_policy=RetryPolicy(initial_backoff=0.1),  # someone is waiting
    )


def lasting(args: Namespace) -> ConnectionConfigSync:
    """The config of a command whose sandboxes must live before it or after it."""
    if (config := configure(args)).get_domain() == LOCAL:
        raise Refusal(
            f"With the domain 'local', sandboxes end with the command that made them, so `{args.name}` needs a server."
            " Start `opensandbox serve` and use the domain and key that it prints, or use `opensandbox run`."
        )
    return config


def launch(args: Namespace, config: ConnectionConfigSync, **options: Any) -> SandboxSync:
    limits = {name: getattr(args, name) or default for name, default in DEFAULT_RESOURCES.items()}
    options |= {"env": dict(args.env), "metadata": dict(args.label), "resource": limits}
    notice = threading.Timer(_PATIENCE, say, ["Waiting for the sandbox. The server may be pulling the image."])
    try:
        if os.isatty(2):
            notice.start()
        return SandboxSync.create(args.target, connection_config=config, **options)
    finally:
        notice.cancel()


class Server(SandboxManagerSync):
    """A manager that also takes the first letters of an id."""

    @cached_property
    def _ids(self) -> list[str]:
        return [info.id for info in self.iter_sandboxes()]

    def find(self, typed: str) -> str:
        if not typed.strip():  # such as an unset variable, which would otherwise match any sandbox
            raise Refusal("The sandbox's id is empty")
        with suppress(SandboxNotFoundException):
            if typed.replace("-", "").replace("_", "").isalnum():
                return self.get_sandbox_info(typed).id
        found = [typed] if typed in self._ids else [known for known in self._ids if known.startswith(typed)]
        if len(found) > 1:
            raise Refusal(f"{len(found)} ids start with {typed!r}: {', '.join(found[:5])}{', ...' * (len(found) > 5)}")
        if not found:
            advice = "`opensandbox ls` lists them, and `opensandbox run IMAGE` starts a new one."
            raise NoSuchSandbox(f"No sandbox's id starts with {typed!r}. {advice}")
        return found[0]


def connect(args: Namespace, typed: str) -> SandboxSync:
    with Server(lasting(args)) as server:
        return SandboxSync.connect(server.find(typed), server.connection_config, connect_timeout=10)
