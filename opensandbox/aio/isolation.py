"""Isolated sessions: shells in namespaces of their own, inside a sandbox."""

from __future__ import annotations

import builtins
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, cast

from opensandbox._core.arguments import StrPath, text, whole
from opensandbox._core.wire import unexpected
from opensandbox._native.aio import guarded, shielded
from opensandbox.exceptions import SandboxException
from opensandbox.models.execd import Execution, ExecutionHandlers
from opensandbox.models.isolated import IsolatedRunLogs, IsolatedRunOpts
from opensandbox_api import models
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .commands import read_log
from .files import Filesystem
from .link import Port
from .run import Run


class IsolationSession:
    """One isolated session. `info` says how it was made, and `files` sees its own view of the file system."""

    def __init__(self, port: Port, info: models.IsolatedSessionInfo) -> None:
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
    def files(self) -> Filesystem:
        """The file API, inside the session."""
        return Filesystem(self._execd, execd.isolated_get_files_info.request(self.session_id, path=[]))

    def _run(self, code: str, opts: IsolatedRunOpts | None, background: bool | None = None) -> Call[Any]:
        opts = IsolatedRunOpts.model_validate({} if opts is None else opts)
        body = models.IsolatedRunRequest(
            code=text(code, "code"),
            envs=opts.envs or None,
            timeout_seconds=None if background else opts.timeout_seconds,
            background=background,
        )
        return execd.run_isolated.request(self.session_id, body=body)

    async def run(
        self, code: str, *, opts: IsolatedRunOpts | None = None, handlers: ExecutionHandlers | None = None
    ) -> Execution:
        """Run shell text in the session, and wait for it. execd stops it if the caller leaves."""
        call = self._run(code, opts)
        return await Run(self._execd, call, None, call.json.get("timeout_seconds")).execute(handlers)

    async def run_background(self, code: str, *, opts: IsolatedRunOpts | None = None) -> models.IsolatedBackgroundRun:
        """Start shell text without waiting. `timeout_seconds` does not apply."""
        call = self._run(code, opts, background=True)
        response = await self._execd.fetch(call)
        if response.status_code != 202:
            raise unexpected(call.operation, response, "this execd has no background runs, and ran it to its end")
        return cast("models.IsolatedBackgroundRun", self._execd.parse(call, response))

    async def run_status(self, run_id: str) -> models.IsolatedRunStatus:
        """Whether a background run has ended, and how."""
        return await self._execd.call(execd.get_isolated_run.request(self.session_id, run_id))

    async def run_logs(self, run_id: str, cursor: int = 0) -> IsolatedRunLogs:
        """A background run's output from `cursor` on."""
        call = execd.get_isolated_run_logs.request(self.session_id, run_id, cursor=whole(cursor, "cursor", 0) or None)
        content, cursor = await read_log(self._execd, call)
        return IsolatedRunLogs(text=content, cursor=cursor)

    async def get(self) -> models.IsolatedSessionState:
        """The session's state now."""
        return await self._execd.call(execd.get_isolated_session.request(self.session_id))

    async def delete(self) -> None:
        """End the session and its processes."""
        await self._execd.call(execd.delete_isolated_session.request(self.session_id))


class IsolationService:
    """Makes and finds isolated sessions."""

    def __init__(self, port: Port) -> None:
        self._execd = port

    async def capabilities(self) -> models.IsolatedCapabilities:
        """Whether this sandbox can isolate, and with what."""
        return await self._execd.call(execd.isolated_capabilities.request())

    async def create(self, request: models.CreateIsolatedSessionRequest) -> IsolationSession:
        """Start a session, which lives until it is deleted or has idled too long."""
        call = execd.create_isolated_session.request(body=models.CreateIsolatedSessionRequest.model_validate(request))
        info = await guarded(
            lambda abandoned: self._execd.call(call, abandoned=abandoned),
            lambda info: IsolationSession(self._execd, info).delete(),
        )
        return IsolationSession(self._execd, info)

    async def attach(self, session_id: str) -> IsolationSession:
        """A handle on a session that exists."""
        state = await self._execd.call(execd.get_isolated_session.request(text(session_id, "session_id")))
        known = {key: value for key, value in state.to_dict().items() if key in models.IsolatedSessionInfo.model_fields}
        return IsolationSession(self._execd, models.IsolatedSessionInfo.from_dict({**known, "session_id": session_id}))

    async def list(self) -> builtins.list[models.IsolatedSessionSummary]:
        """The sessions that exist."""
        return (await self._execd.call(execd.list_isolated_sessions.request())).sessions

    @asynccontextmanager
    async def session(self, request: models.CreateIsolatedSessionRequest) -> AsyncIterator[IsolationSession]:
        """A session that is deleted when the block ends."""
        session = await self.create(request)
        try:
            yield session
        finally:
            with suppress(SandboxException):
                await shielded(session.delete)

    async def run_once(
        self,
        code: str,
        *,
        workspace: StrPath,
        workspace_mode: str | None = None,
        opts: IsolatedRunOpts | None = None,
        handlers: ExecutionHandlers | None = None,
        profile: str | None = None,
        share_net: bool | None = None,
        binds: builtins.list[models.BindMount] | None = None,
    ) -> Execution:
        """Run shell text in a session of its own."""
        fields = {"profile": profile, "share_net": share_net, "binds": binds}
        request = models.CreateIsolatedSessionRequest.model_validate(
            {"workspace": {"path": workspace, "mode": workspace_mode}, **fields}
        )
        async with self.session(request) as session:
            return await session.run(code, opts=opts, handlers=handlers)
