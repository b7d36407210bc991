# Generated from opensandbox/aio/shell.py by `make generate`. Do not edit.
"""One live shell, which runs commands in turn."""

from contextlib import suppress
from typing import Self

from opensandbox._core.arguments import Duration, seconds
from opensandbox._core.wrapper import shell_done, shell_run
from opensandbox._native.sync import Lock, shielded
from opensandbox.exceptions import SandboxException
from opensandbox.models.processes import ExecResult

from .pty_session import STEP, PtySessionSync, session_error


class SandboxShellSync:
    """Keeps its directory, variables, functions and background jobs. Closing it kills it and those jobs."""

    def __init__(self, session: PtySessionSync) -> None:
        self._session, self._turn = session, Lock()
        self._number = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def run(self, command: str, *, timeout: Duration | None = None, check: bool = False) -> ExecResult:
        """Run shell text with no input, and give a result as `exec` does. Calls take turns.

        After `timeout`, or if the caller is interrupted, the command is killed and the shell lives on. A command that
        ends the shell, such as `exit`, still gives its result; the next call raises.
        """
        limit = None if timeout is None else seconds(timeout, "timeout", positive=True)
        session, line = self._session, shell_run(command)
        with self._turn:
            if session.exit_code is not None:
                raise session_error(f"The shell has ended with code {session.exit_code}: start another")
            session.write(b"")  # raises if the shell is out of reach, while nothing has been sent
            try:
                with session.keeping_output():
                    status = self._status_after(line, limit)
                return session.result(status, check)
            finally:
                if self._status() is None and not session.failure:
                    shielded(self._interrupt)

    def _status(self) -> int | None:
        done = self._session.mark("done")
        return done[1] if done and done[0] == self._number else self._session.exit_code

    def _status_after(self, line: bytes, timeout: float | None) -> int | None:
        self._number += 1
        self._session.write(line + shell_done(self._number))
        self._session.until(lambda: self._status() is not None, timeout)
        return self._status()

    def _interrupt(self) -> None:
        """An interrupted shell may drop the input that it has read, so it is asked anew whether it is free."""
        jobs = (self._session.mark("done") or [])[2:]
        with suppress(SandboxException):
            for _ in range(3):
                self._session.signal("KILL", spared=jobs)
                for patience in (STEP / 10, STEP):
                    if self._status_after(b"", patience) is not None:
                        self._session.output.take_all()  # the shell's own words on the kill
                        return
        self.close()

    def close(self) -> None:
        """Kill the shell and what it started, and free its connection."""
        self._session.close()
