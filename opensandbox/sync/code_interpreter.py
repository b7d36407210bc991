# Generated from opensandbox/aio/code_interpreter.py by `make generate`. Do not edit.
"""Code contexts: kernels that keep their state between runs."""

from __future__ import annotations

from datetime import timedelta
from typing import Self

from opensandbox._core.arguments import Duration, text
from opensandbox._native.sync import guarded
from opensandbox.exceptions import InvalidArgumentException, SandboxException, SandboxTimeoutException
from opensandbox.models.execd import Execution, ExecutionHandlersSync
from opensandbox_api import models
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .commands import CommandsSync
from .files import FilesystemSync
from .link import PortSync
from .monitoring import MetricsSync
from .run import RunSync
from .sandbox import SandboxSync
from .waiting import PollSync

# execd answers before Jupyter listens, and has no route that tells. The embedded runtime has no Jupyter to wait for.
_JUPYTER_LISTENS = "[ -z \"$JUPYTER_HOST$JUPYTER_PORT\" ] || bash -c ': </dev/tcp/127.0.0.1/${JUPYTER_PORT:-44771}'"
# execd stops listening when the kernel's reply arrives, which on a busy machine overtakes the last output and loses
# it. ipykernel has a setting for such clients, a pause before it replies. A run that arrives while a failed one is
# ending would be aborted, and execd would wait for it for ever, so stop_on_error is turned off.
_HOLD_REPLIES = """
if [ -n "$JUPYTER_HOST$JUPYTER_PORT" ]; then
d=${IPYTHONDIR:-$HOME/.ipython}/profile_default/startup
mkdir -p "$d" && cat >"$d/opensandbox.py" <<'END'
def _adapt(kernel):
    def execute(stream, ident, message, handler=kernel.shell_handlers["execute_request"]):
        message["content"]["stop_on_error"] = False
        return handler(stream, ident, message)
    kernel.shell_handlers["execute_request"], kernel._execute_sleep = execute, 0.1
if hasattr(get_ipython(), "kernel"):
    _adapt(get_ipython().kernel)
del _adapt
END
fi
"""


class CodesSync:
    """Runs code, in a language's default context or in one of the caller's."""

    def __init__(self, port: PortSync) -> None:
        self._execd = port

    def run(
        self,
        code: str,
        *,
        language: str | None = None,
        context: models.CodeContext | None = None,
        handlers: ExecutionHandlersSync | None = None,
    ) -> Execution:
        """Run code, Python by default. An exception in it is the result's `error`."""
        context = models.CodeContext.model_validate(context or {"language": language or "python"})
        if language not in (None, context.language):
            raise InvalidArgumentException(f"language is {language!r}, but the context's is {context.language!r}")
        call = execd.run_code.request(body=models.RunCodeRequest(code=text(code, "code"), context=context))
        execution = RunSync(self._execd, call, _interrupt, to_the_end=True).execute(handlers)
        execution.exit_code, execution._in_fragments = None, True
        return execution

    def interrupt(self, execution_id: str) -> None:
        """Stop running code. Its context keeps its state."""
        self._execd.call(_interrupt(text(execution_id, "execution_id")))

    def ping(self) -> bool:
        """Whether execd answers."""
        return self._execd.link.answers()

    def create_context(self, language: str) -> models.CodeContext:
        """Start a context with a state of its own."""
        call = execd.create_context.request(body=models.CodeContextRequest(language=text(language, "language")))
        try:
            return guarded(
                lambda abandoned: self._execd.call(call, abandoned=abandoned),
                lambda context: self.delete_context(context.id or ""),
            )
        except SandboxTimeoutException as e:  # execd keeps looking for a kernel that is not there
            e.hint = f"Check that the image has a Jupyter kernel for {language}."
            raise

    def get_context(self, context_id: str) -> models.CodeContext:
        """A context by its id."""
        return self._execd.call(execd.get_context.request(context_id))

    def list_contexts(self, language: str) -> list[models.CodeContext]:
        """A language's contexts."""
        return self._execd.call(execd.list_contexts.request(language=text(language, "language")))

    def delete_context(self, context_id: str) -> None:
        """End a context."""
        self._execd.call(execd.delete_context.request(context_id))

    def delete_contexts(self, language: str) -> None:
        """End all of a language's contexts."""
        self._execd.call(execd.delete_contexts.request(language=text(language, "language")))


class CodeInterpreterSync:
    """Adds `codes` to a sandbox whose image has kernels. The sandbox stays the caller's to kill."""

    def __init__(self, sandbox: SandboxSync) -> None:
        if not isinstance(sandbox, SandboxSync):
            wanted, given = SandboxSync.__name__, type(sandbox).__name__
            raise InvalidArgumentException(f"sandbox must be a {wanted}, not {given}")
        self._sandbox = sandbox

    @classmethod
    def create(
        cls,
        sandbox: SandboxSync,
        *,
        ready_timeout: Duration = timedelta(seconds=30),
        health_check_polling_interval: Duration = timedelta(seconds=0.2),
        skip_health_check: bool = False,
    ) -> Self:
        """Wrap a sandbox, and wait until it can run code."""
        interpreter = cls(sandbox)
        if not skip_health_check:
            interpreter.check_ready(ready_timeout, health_check_polling_interval)
        return interpreter

    @property
    def sandbox(self) -> SandboxSync:
        """The sandbox that it wraps."""
        return self._sandbox

    @property
    def id(self) -> str:
        """The sandbox's id."""
        return self._sandbox.id

    @property
    def codes(self) -> CodesSync:
        """Runs code."""
        return CodesSync(self._sandbox._link.execd)

    @property
    def commands(self) -> CommandsSync:
        """The sandbox's commands."""
        return self._sandbox.commands

    @property
    def files(self) -> FilesystemSync:
        """The sandbox's files."""
        return self._sandbox.files

    @property
    def metrics(self) -> MetricsSync:
        """The sandbox's metrics."""
        return self._sandbox.metrics

    def ping(self) -> bool:
        """Whether execd answers."""
        return self.codes.ping()

    def is_healthy(self) -> bool:
        """Whether code can be run."""
        try:
            return (self.commands.run(_JUPYTER_LISTENS)).exit_code == 0
        except SandboxException:
            return False

    def check_ready(self, timeout: Duration, polling_interval: Duration) -> None:
        """Wait until code can be run."""
        poll = PollSync("Waiting for the code interpreter", timeout, polling_interval)
        while (self.commands.run(_HOLD_REPLIES + _JUPYTER_LISTENS)).exit_code != 0:
            poll.pause("Jupyter is not listening")

    def close(self) -> None:
        """Nothing is held beyond the sandbox's own connections, so there is nothing to release."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


def _interrupt(execution_id: str) -> Call[None]:
    return execd.interrupt_code.request(id=execution_id)
