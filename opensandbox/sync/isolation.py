# Generated from opensandbox/aio/isolation.py by `make generate`. Do not edit.
"""Isolated sessions: shells in namespaces of their own, inside a sandbox."""

from __future__ import annotations

import builtins
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

from opensandbox._core.arguments import StrPath, text, whole
from opensandbox._core.wire import unexpected
from opensandbox._native.sync import guarded, shielded
from opensandbox.exceptions import SandboxException
from opensandbox.models.execd import Execution, ExecutionHandlersSync
from opensandbox.models.isolated import IsolatedRunLogs, IsolatedRunOpts
from opensandbox_api import models
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .commands import read_log
from .files import FilesystemSync
from .link import PortSync
from .run import RunSync


class IsolationSessionSync:
    """One isolated session. `info` says how it was made, and `files` sees its own view of the file system."""

    def __init__(self, port: PortSync, info: models.IsolatedSessionInfo) -> None:
        self._execd, self._info = port, info

    @property
    def session_id(self) -> str:
        """The id by which `attach` finds it."""
        return self._info.session_id

    @property
    def info(self) -> models.IsolatedSessionInfo:
        """What it was made with."""
        return self._info

    @property
    def files(self) -> FilesystemSync:
        """The file API, inside the session."""
        return FilesystemSync(self._execd, execd.isolated_get_files_info.request(self.session_id, path=[]))

    def _run(self, code: str, opts: IsolatedRunOpts | None, background: bool | None = None) -> Call[Any]:
        opts = IsolatedRunOpts.model_validate({} if opts is None else opts)
        body = models.IsolatedRunRequest(
            code=text(code, "code"),
            envs=opts.envs or None,
            timeout_seconds=None if background else opts.timeout_seconds,
            background=background,
        )
        return execd.run_isolated.request(self.session_id, body=body)

    def run(
        self, code: str, *, opts: IsolatedRunOpts | None = None, handlers: ExecutionHandlersSync | None = None
    ) -> Execution:
        """Run shell text in the session, and wait for it. execd stops it if the caller leaves."""
        call = self._run(code, opts)
        return RunSync(self._execd, call, None, call.json.get("timeout_seconds")).execute(handlers)

    def run_background(self, code: str, *, opts: IsolatedRunOpts | None = None) -> models.IsolatedBackgroundRun:
        """Start shell text without waiting. `timeout_seconds` does not apply."""
        call = self._run(code, opts, background=True)
        response = self._execd.fetch(call)
        if response.status_code != 202:
            raise unexpected(call.operation, response, "this execd has no background runs, and ran it to its end")
        return cast("models.IsolatedBackgroundRun", self._execd.parse(call, response))

    def run_status(self, run_id: str) -> models.IsolatedRunStatus:
        """Whether a background run has ended, and how."""
        return self._execd.call(execd.get_isolated_run.request(self.session_id, run_id))

    def run_logs(self, run_id: str, cursor: int = 0) -> IsolatedRunLogs:
        """A background run's output from `cursor` on."""
        call = execd.get_isolated_run_logs.request(self.session_id, run_id, cursor=whole(cursor, "cursor", 0) or None)
        content, cursor = read_log(self._execd, call)
        return IsolatedRunLogs(text=content, cursor=cursor)

    def get(self) -> models.IsolatedSessionState:
        """The session's state now."""
        return self._execd.call(execd.get_isolated_session.request(self.session_id))

    def delete(self) -> None:
        """End the session and its processes."""
        self._execd.call(execd.delete_isolated_session.request(self.session_id))


class IsolationServiceSync:
    """Makes and finds isolated sessions."""

    def __init__(self, port: PortSync) -> None:
        self._execd = port

    def capabilities(self) -> models.IsolatedCapabilities:
        """Whether this sandbox can isolate, and with what."""
        return self._execd.call(execd.isolated_capabilities.request())

    def create(self, request: models.CreateIsolatedSessionRequest) -> IsolationSessionSync:
        """Start a session, which lives until it is deleted or has idled too long."""
        call = execd.create_isolated_session.request(body=models.CreateIsolatedSessionRequest.model_validate(request))
        info = guarded(
            lambda abandoned: self._execd.call(call, abandoned=abandoned),
            lambda info: IsolationSessionSync(self._execd, info).delete(),
        )
        return IsolationSessionSync(self._execd, info)

    def attach(self, session_id: str) -> IsolationSessionSync:
        """A handle on a session that exists."""
        state = self._execd.call(execd.get_isolated_session.request(text(session_id, "session_id")))
        known = {key: value for key, value in state.to_dict().items() if key in models.IsolatedSessionInfo.model_fields}
        return IsolationSessionSync(
            self._execd, models.IsolatedSessionInfo.from_dict({**known, "session_id": session_id})
        )

    def list(self) -> builtins.list[models.IsolatedSessionSummary]:
        """The sessions that exist."""
        return (self._execd.call(execd.list_isolated_sessions.request())).sessions

    @contextmanager
    def session(self, request: models.CreateIsolatedSessionRequest) -> Iterator[IsolationSessionSync]:
        """A session that is deleted when the block ends."""
        session = self.create(request)
        try:
            yield session
        finally:
            with suppress(SandboxException):
                shielded(session.delete)

    def run_once(
        self,
        code: str,
        *,
        workspace: StrPath,
        workspace_mode: str | None = None,
        opts: IsolatedRunOpts | None = None,
        handlers: ExecutionHandlersSync | None = None,
        profile: str | None = None,
        share_net: bool | None = None,
        binds: builtins.list[models.BindMount] | None = None,
    ) -> Execution:
        """Run shell text in a session of its own."""
        fields = {"profile": profile, "share_net": share_net, "binds": binds}
        request = models.CreateIsolatedSessionRequest.model_validate(
            {"workspace": {"path": workspace, "mode": workspace_mode}, **fields}
        )
        with self.session(request) as session:
            return session.run(code, opts=opts, handlers=handlers)
