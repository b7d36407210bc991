# Generated from opensandbox/aio/manager.py by `make generate`. Do not edit.
"""Sandboxes, snapshots and templates by id, through the lifecycle server alone."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, Self, TypeVar
from urllib.parse import quote, urlencode

from opensandbox._core.arguments import Duration, seconds, text
from opensandbox._core.states import describe, untagged
from opensandbox._native.sync import Result
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import InvalidArgumentException, SandboxUnhealthyException
from opensandbox.models import sandboxes, templates
from opensandbox_api import models
from opensandbox_api.api import diagnostics, lifecycle
from opensandbox_api.model import Model

from .server import ServerSync
from .waiting import PollSync

T = TypeVar("T")
M = TypeVar("M", bound=Model)

_LARGEST_PAGE = 200


class SandboxManagerSync:
    """Lists and manages sandboxes without connecting to them. Make one with `create`, and close it after use."""

    def __init__(self, connection_config: ConnectionConfigSync | None = None) -> None:
        self._server = ServerSync(connection_config)

    @classmethod
    def create(cls, connection_config: ConnectionConfigSync | None = None) -> Self:
        """Make a manager. Nothing is sent."""
        return cls(connection_config)

    @property
    def connection_config(self) -> ConnectionConfigSync:
        """The settings in use."""
        return self._server.config

    def close(self) -> None:
        """Release the connections. No sandbox is affected."""
        self._server.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def list_sandbox_infos(self, filter: sandboxes.SandboxFilter | None = None) -> models.PagedSandboxInfos:
        """One page of the sandboxes that match."""
        f = _filter(sandboxes.SandboxFilter, filter)
        call = lifecycle.list_sandboxes.request(
            state=f.states or None, metadata=_query(f.metadata), page=f.page, page_size=f.page_size
        )
        page = self._server.call(call)
        page.sandbox_infos = [untagged(info) for info in page.sandbox_infos]
        return page

    def iter_sandboxes(
        self, filter: sandboxes.SandboxFilter | None = None, **fields: Any
    ) -> Generator[models.SandboxInfo, None]:
        """Every sandbox that matches a filter, or its fields given as keywords. Killing them on the way skips none."""
        return _items(self.list_sandbox_infos, _filter(sandboxes.SandboxFilter, filter, fields), "sandbox_infos", "id")

    def get_sandbox_info(self, sandbox_id: str) -> models.SandboxInfo:
        """A sandbox's state, metadata and expiry."""
        return untagged(self._server.call(lifecycle.get_sandbox.request(sandbox_id)))

    def patch_sandbox_metadata(self, sandbox_id: str, patch: Mapping[str, str | None]) -> models.SandboxInfo:
        """Set metadata keys; None removes one."""
        if not isinstance(patch, Mapping) or not all(isinstance(value, str | None) for value in patch.values()):
            raise InvalidArgumentException("patch must be a dict whose values are strings or None")
        return untagged(self._server.call(lifecycle.patch_metadata.request(sandbox_id, body=patch)))

    def kill_sandbox(self, sandbox_id: str) -> None:
        """End a sandbox for good."""
        self._server.call(lifecycle.delete_sandbox.request(sandbox_id))

    def renew_sandbox(self, sandbox_id: str, timeout: Duration) -> models.SandboxRenewResponse:
        """Make a sandbox expire `timeout` from now, which may be sooner than before."""
        expiry = datetime.now(UTC) + timedelta(seconds=seconds(timeout, "timeout", positive=True))
        body = models.RenewSandboxRequest(expires_at=expiry)
        return self._server.call(lifecycle.renew_sandbox.request(sandbox_id, body=body), repeatable=True)

    def pause_sandbox(self, sandbox_id: str) -> None:
        """Freeze a sandbox. It still expires."""
        self._server.call(lifecycle.pause_sandbox.request(sandbox_id))

    def resume_sandbox(self, sandbox_id: str) -> None:
        """Let a paused sandbox go on."""
        self._server.call(lifecycle.resume_sandbox.request(sandbox_id))

    def get_diagnostic_context(self, sandbox_id: str) -> models.DiagnosticContext:
        """Where a sandbox runs: its container or pod."""
        return self._server.call(diagnostics.get_context.request(sandbox_id))

    def get_diagnostic_logs(self, sandbox_id: str, scope: str = "all") -> models.DiagnosticContent:
        """What the sandbox's entrypoint and execd have logged."""
        return self._server.call(diagnostics.get_logs.request(sandbox_id, scope=text(scope, "scope")))

    def get_diagnostic_events(self, sandbox_id: str, scope: str = "all") -> models.DiagnosticContent:
        """What the runtime has recorded of a sandbox."""
        return self._server.call(diagnostics.get_events.request(sandbox_id, scope=text(scope, "scope")))

    def create_snapshot(
        self,
        sandbox_id: str,
        name: str | None = None,
        mode: Literal["full", "rootfsOnly"] | None = None,
        *,
        wait: bool = False,
        timeout: Duration = 600,
    ) -> models.SnapshotInfo:
        """Start a snapshot of a sandbox. With `wait`, return once sandboxes can be made from it."""
        seconds(timeout, "timeout")
        body = models.CreateSnapshotRequest(name=name, mode=mode)
        snapshot = self._server.call(lifecycle.create_snapshot.request(sandbox_id, body=body))
        return self.wait_for_snapshot(snapshot.id, timeout) if wait else snapshot

    def get_snapshot(self, snapshot_id: str) -> models.SnapshotInfo:
        """A snapshot and its state."""
        return self._server.call(lifecycle.get_snapshot.request(snapshot_id))

    def wait_for_snapshot(self, snapshot_id: str, timeout: Duration = 600) -> models.SnapshotInfo:
        """Wait until a snapshot is ready. Raises `SandboxUnhealthyException` if it fails."""
        poll = PollSync(f"Waiting for snapshot {snapshot_id}", timeout)
        while (status := (snapshot := self.get_snapshot(snapshot_id)).status).state != "Ready":
            if status.state in ("Failed", "Deleting"):
                raise SandboxUnhealthyException(f"Snapshot {snapshot_id} is {describe(status)}")
            poll.pause(describe(status))
        return snapshot

    def list_snapshots(self, filter: sandboxes.SnapshotFilter | None = None) -> models.PagedSnapshotInfos:
        """One page of the snapshots that match."""
        f = _filter(sandboxes.SnapshotFilter, filter)
        call = lifecycle.list_snapshots.request(
            sandbox_id=f.sandbox_id, name=f.name, state=f.states or None, page=f.page, page_size=f.page_size
        )
        return self._server.call(call)

    def iter_snapshots(
        self, filter: sandboxes.SnapshotFilter | None = None, **fields: Any
    ) -> Generator[models.SnapshotInfo, None]:
        """Every snapshot that matches, as in `iter_sandboxes`."""
        return _items(self.list_snapshots, _filter(sandboxes.SnapshotFilter, filter, fields), "snapshot_infos", "id")

    def delete_snapshot(self, snapshot_id: str) -> None:
        """Delete a snapshot. Docker refuses while a sandbox made from it exists."""
        self._server.call(lifecycle.delete_snapshot.request(snapshot_id))

    def create_template(
        self, request: models.CreateTemplateRequest, *, wait: bool = False, timeout: Duration = 1800
    ) -> models.TemplateInfo:
        """Start building a template. With `wait`, return once sandboxes can be made from it."""
        seconds(timeout, "timeout")
        body = models.CreateTemplateRequest.model_validate(request)
        template = self._server.call(lifecycle.create_template.request(body=body))
        return self.wait_for_template(template.template_id, timeout) if wait else template

    def get_template(self, template_id: str) -> models.TemplateInfo:
        """A template and its phase."""
        return self._server.call(lifecycle.get_template.request(template_id))

    def wait_for_template(self, template_id: str, timeout: Duration = 1800) -> models.TemplateInfo:
        """Wait until a template is built. Raises `SandboxUnhealthyException` if the build fails."""
        poll = PollSync(f"Waiting for template {template_id}", timeout, 2)
        while (status := (template := self.get_template(template_id)).status).phase != "Succeeded":
            if status.phase == "Failed":
                raise SandboxUnhealthyException(f"Template {template_id} failed to build: {status.message}")
            poll.pause(status.phase)
        return template

    def list_templates(self, filter: templates.TemplateFilter | None = None) -> models.PagedTemplateInfos:
        """One page of the templates that match."""
        f = _filter(templates.TemplateFilter, filter)
        call = lifecycle.list_templates.request(metadata=_query(f.metadata), page=f.page, page_size=f.page_size)
        return self._server.call(call)

    def iter_templates(
        self, filter: templates.TemplateFilter | None = None, **fields: Any
    ) -> Generator[models.TemplateInfo, None]:
        """Every template that matches, as in `iter_sandboxes`."""
        f = _filter(templates.TemplateFilter, filter, fields)
        return _items(self.list_templates, f, "template_infos", "template_id")

    def delete_template(self, template_id: str) -> None:
        """Delete a template."""
        self._server.call(lifecycle.delete_template.request(template_id))


def _filter(kind: type[M], given: M | None, fields: Mapping[str, Any] | None = None) -> M:
    return (kind() if given is None else kind.model_validate(given)).model_copy(update=fields)


def _query(metadata: Mapping[str, str] | None) -> str | None:
    """The server reads this one parameter as a query string of its own."""
    return urlencode(metadata, quote_via=quote) if metadata else None


def _items(fetch: Callable[[Any], Result[Any]], filter: Any, items: str, key: str) -> Generator[Any, None]:
    """Pages are counted by position, so when items have gone since the last page, earlier ones are read again."""
    first = number = filter.page or 1
    size, total, seen = filter.page_size or _LARGEST_PAGE, 0, set()
    while True:
        page = fetch(filter.model_copy(update={"page": number, "page_size": size}))
        gone, total = total - page.pagination.total_items, page.pagination.total_items
        if gone > 0 and number > first:
            number = max(first, number - math.ceil(gone / (page.pagination.page_size or size)))
            continue
        for item in getattr(page, items):
            if getattr(item, key) not in seen:
                seen.add(getattr(item, key))
                yield item
        if not page.pagination.has_next_page or not getattr(page, items):
            return
        number += 1
