# Generated from opensandbox/aio/launch.py by `make generate`. Do not edit.
"""Creating a sandbox without ever losing track of it."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import TYPE_CHECKING

from opensandbox._core.observe import log
from opensandbox._core.retry import may_have_run
from opensandbox._core.states import CREATE_TAG
from opensandbox._native.sync import Event, Worker, guarded, shielded
from opensandbox.error_codes import CODES
from opensandbox.exceptions import (
    SandboxException,
    SandboxNotFoundException,
    SandboxReadyTimeoutException,
)
from opensandbox_api.api import lifecycle

from .server import ServerSync
from .waiting import PollSync

if TYPE_CHECKING:
    from opensandbox_api.models import CreateSandboxRequest

_LOOK_FOR = 10.0
"""The most seconds that a caller waits to learn what became of a lost create, or for a stray sandbox to be killed."""


def create(server: ServerSync, request: CreateSandboxRequest, patience: float) -> str:
    """Make a sandbox and give its id. If this raises or is interrupted, whatever was made is killed."""
    tag = os.urandom(16).hex()
    call = lifecycle.create_sandbox.request(body=request)
    call.json["metadata"] = {**(request.metadata or {}), CREATE_TAG: tag}
    limit = max(server.config.create_timeout, server.config.request_timeout).total_seconds()
    server.target()

    def post(abandoned: Event) -> str:
        try:
            made = (server.call(call, timeout=limit, abandoned=abandoned)).id
        except SandboxException as error:
            if not may_have_run(error):
                raise
            if (
                error.status
                and error.code != "UNEXPECTED_RESPONSE"
                and error.code in CODES
                and error.status not in (502, 504)
            ):
                _sweep(server, tag, 0)  # the server itself says that it failed
                raise
            if found := _find(server, tag, min(patience, _LOOK_FOR)):
                return found[0]
            Worker(lambda: _sweep(server, tag, limit))
            error.create_tag = {CREATE_TAG: tag}
            error.hint = (
                f"Whether the sandbox was made is unknown. If it appears within {limit:g} s while this program runs,"
                f" it is killed; otherwise find it by the metadata {CREATE_TAG}={tag}."
            )
            raise
        except BaseException:  # the program cancelled all of its tasks, this one included
            shielded(lambda: _sweep(server, tag, min(patience, _LOOK_FOR)))
            raise
        if server.config.retry_policy.retryable_status_codes_non_idempotent:
            _sweep(server, tag, 0, keep=made)
        return made

    return guarded(post, lambda made: discard(server, made))


def discard(server: ServerSync, sandbox_id: str, quietly: bool = True) -> None:
    """Kill a sandbox that no caller has: quietly, where a failure would hide the one that led here.

    Nobody else can try again, so this keeps trying for a while, whatever the retry policy is.
    """
    call, poll = lifecycle.delete_sandbox.request(sandbox_id), PollSync("Killing", _LOOK_FOR, 2)
    while True:
        try:
            return server.call(call, probe=True, timeout=_LOOK_FOR)
        except SandboxException as e:
            if isinstance(e, SandboxNotFoundException):
                return None
            if poll.left <= 0 or not (e.is_retryable or may_have_run(e)):
                e.hint = f"Sandbox {sandbox_id} could not be killed, and stays until it expires."
                if not quietly:
                    raise
                return log.warning("%s", e)
        with suppress(SandboxReadyTimeoutException):
            poll.pause("a failure", growth=1, at_least=0.05)


def _find(server: ServerSync, tag: str, timeout: float) -> list[str]:
    poll = PollSync("Looking for the sandbox", timeout, 5)
    with suppress(SandboxReadyTimeoutException):
        while True:
            with suppress(SandboxException):
                call = lifecycle.list_sandboxes.request(metadata=f"{CREATE_TAG}={tag}")
                page = server.call(call, probe=True, timeout=min(5, server.config.request_timeout.total_seconds()))
                # The tag is checked again, so that a server that ignores the filter costs nobody a sandbox.
                if found := [info.id for info in page.sandbox_infos if (info.metadata or {}).get(CREATE_TAG) == tag]:
                    return found
            poll.pause("nothing", at_least=0.1)
    return []


def _sweep(server: ServerSync, tag: str, timeout: float, keep: str | None = None) -> None:
    for sandbox_id in _find(server, tag, timeout):
        if sandbox_id != keep:
            discard(server, sandbox_id)
