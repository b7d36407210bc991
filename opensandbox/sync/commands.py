# Generated from opensandbox/aio/commands.py by `make generate`. Do not edit.
"""Commands and bash sessions, with output as lines of text."""

from __future__ import annotations

import codecs
import math
import shlex
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import ExitStack
from typing import Any

from opensandbox._core import environment
from opensandbox._core.arguments import Duration, StrPath, argument_list, remote_path, seconds, text, whole
from opensandbox._core.events import StreamEvent
from opensandbox._native.sync import at_exit, guarded
from opensandbox.exceptions import SandboxApiException
from opensandbox.models.execd import CommandLogs, Execution, ExecutionHandlersSync, RunCommandOpts
from opensandbox_api import models
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .link import PortSync
from .run import RunSync
from .waiting import PollSync

_NO_OPTIONS = RunCommandOpts()
_Utf8 = codecs.getincrementaldecoder("utf-8")


class CommandsSync:
    """Runs commands through execd's line-based route. `Sandbox.exec` gives exact bytes and takes input."""

    def __init__(self, port: PortSync) -> None:
        self._execd = port
        self._has_argv = True
        self._ended: deque[str | None] = deque(maxlen=1024)

    def run(
        self,
        command: str | Sequence[str],
        *,
        opts: RunCommandOpts | None = None,
        handlers: ExecutionHandlersSync | None = None,
        check: bool = False,
    ) -> Execution:
        """Run shell text, or an argument list that no shell interprets, and wait for it.

        A non-zero exit is a result, unless `check` is set. If the caller is interrupted, so is the command.
        """
        opts = _options(opts)
        handlers = None if handlers is None else ExecutionHandlersSync.model_validate(handlers)
        with ExitStack() as stack:
            execution = (self._start(command, opts, stack)).collect(handlers, check)
        if opts.background:
            execution.exit_code = None
        else:
            self._ended.append(execution.id)
        return execution

    def stream(
        self, command: str | Sequence[str], *, opts: RunCommandOpts | None = None
    ) -> Generator[StreamEvent, None]:
        """Yield a command's events as they come, keeping none. Leaving the loop early interrupts the command."""
        with ExitStack() as stack:
            run = self._start(command, _options(opts), stack)
            link = self._execd.link

            def free() -> None:
                if run in link.sessions:
                    run.free()

            link.sessions.add(run)  # leaving the loop does not close an iterator that a variable still holds
            stack.callback(link.sessions.discard, run)
            stack.callback(at_exit(free))
            while events := run.read():
                for event in events:
                    if event.type != "ping":
                        yield event

    def _start(self, command: str | Sequence[str], opts: RunCommandOpts, stack: ExitStack) -> RunSync:
        timeout = opts.timeout.total_seconds() if opts.timeout else None
        fields: dict[str, Any] = {
            "cwd": _directory(opts.working_directory),
            "background": opts.background or None,
            "timeout": _milliseconds(timeout),
            "uid": opts.uid,
            "gid": opts.gid,
            "envs": opts.envs,
        }

        def start(**what: Any) -> RunSync:
            call = execd.run_command.request(body=models.RunCommandRequest(**what, **fields))
            return stack.enter_context(RunSync(self._execd, call, _interrupt, timeout))

        if isinstance(command, str):
            return start(command=text(command, "command"))
        argv = argument_list(command)
        if self._has_argv:
            try:
                return start(argv=argv)
            except SandboxApiException as e:  # an older execd finds the command missing, and has run nothing
                if e.status != 400:
                    raise
        # exec would take a leading dash for an option of its own, and not every shell's knows "--".
        run = start(command=(" " if argv[0].startswith("-") else "exec ") + shlex.join(argv))
        self._has_argv = False
        return run

    def interrupt(self, execution_id: str) -> None:
        """Stop a running command and its children."""
        self._execd.call(_interrupt(text(execution_id, "execution_id")))

    def get_command_status(self, execution_id: str) -> models.CommandStatus:
        """Whether a command is running, and its exit code once it is not."""
        call, poll = execd.get_command_status.request(text(execution_id, "execution_id")), PollSync("Asking", 2)
        # execd records a command's end just after it reports it, and callers ask as soon as `run` returns.
        while (status := self._execd.call(call)).running and execution_id in self._ended and poll.left > 0.5:
            poll.pause("it is running")
        return status

    def get_background_command_logs(self, execution_id: str, cursor: int | None = None) -> CommandLogs:
        """A background command's output from `cursor` on. A character that is only half written waits for next time."""
        content, cursor = read_log(self._execd, self._log(execution_id, cursor))
        return CommandLogs(content=content, cursor=cursor)

    def _log(self, execution_id: str, cursor: int | None) -> Call[str]:
        cursor = None if cursor is None else whole(cursor, "cursor", 0)
        return execd.get_command_logs.request(text(execution_id, "execution_id"), cursor=cursor)

    def follow(self, execution_id: str, *, cursor: int = 0) -> Generator[str, None]:
        """Yield a background command's output, both streams merged, until it ends. Leaving early lets it run on."""
        poll, running = PollSync("Following", None, 0.25), True
        while running:
            # The status comes first: whatever a finished command wrote is then in the log that is read next.
            running = bool((self.get_command_status(execution_id)).running)
            content, cursor = read_log(self._execd, self._log(execution_id, cursor), final=not running)
            if content:
                yield content
                poll.restart()
            if running:
                poll.pause("it is running")

    def wait(self, execution_id: str, timeout: Duration | None = None) -> models.CommandStatus:
        """Wait for a background command to end. After `timeout` this raises, and the command runs on."""
        poll = PollSync(f"Waiting for command {execution_id}", timeout, 0.25)
        while (status := self.get_command_status(execution_id)).running:
            poll.pause("it is running")
        return status

    def set_env(self, key: str, value: str) -> None:
        """Set a variable for all later commands in the sandbox, from any handle. An older execd's sessions miss it."""
        for script in environment.scripts(key, value):
            self.run(script, check=True)
        if "'" in value:  # such a value may need bash to set it, so argument lists must pass through bash too
            self._has_argv = False

    def create_session(self, *, working_directory: StrPath | None = None) -> str:
        """Start a bash session, which keeps its directory and exported variables between runs. Gives its id."""
        call = execd.create_session.request(body=models.CreateSessionRequest(cwd=_directory(working_directory)))
        made = guarded(
            lambda abandoned: self._execd.call(call, abandoned=abandoned),
            lambda made: self.delete_session(made.session_id),
        )
        return made.session_id

    def run_in_session(
        self,
        session_id: str,
        command: str,
        *,
        working_directory: StrPath | None = None,
        timeout: Duration | None = None,
        handlers: ExecutionHandlersSync | None = None,
        check: bool = False,
    ) -> Execution:
        """Run shell text in a session. execd merges its streams, and ends the session if the run is interrupted."""
        limit = None if timeout is None else seconds(timeout, "timeout")
        body = models.RunInSessionRequest(
            command=text(command, "command"), cwd=_directory(working_directory), timeout=_milliseconds(limit)
        )
        call = execd.run_in_session.request(text(session_id, "session_id"), body=body)
        return RunSync(self._execd, call, _interrupt, limit).execute(handlers, check)

    def delete_session(self, session_id: str) -> None:
        """End a session."""
        self._execd.call(execd.delete_session.request(text(session_id, "session_id")))


def read_log(port: PortSync, call: Call[str], final: bool = False) -> tuple[str, int]:
    """The whole characters of a log from the call's cursor on, and the cursor after them."""
    response = port.fetch(call)
    decoder = _Utf8("replace")
    content = decoder.decode(response.content, final)
    end = response.headers.get("EXECD-COMMANDS-TAIL-CURSOR") or response.headers.get("EXECD-ISOLATED-TAIL-CURSOR", "")
    cursor = int(end) if end.isdecimal() else call.params.get("cursor", 0) + len(response.content)
    return content, cursor - len(decoder.getstate()[0])


def _options(opts: RunCommandOpts | None) -> RunCommandOpts:
    return _NO_OPTIONS if opts is None else RunCommandOpts.model_validate(opts)


def _interrupt(execution_id: str) -> Call[None]:
    return execd.interrupt_command.request(id=execution_id)


def _directory(path: StrPath | None) -> str | None:
    return remote_path(path, "working_directory") if path else None


def _milliseconds(timeout: float | None) -> int | None:
    return math.ceil(round(timeout * 1000, 3)) if timeout else None
