"""Code contexts: kernels that keep their state between runs."""

from __future__ import annotations

from datetime import timedelta
from typing import Self

from opensandbox._core.arguments import Duration, text
from opensandbox._native.aio import guarded
from opensandbox.exceptions import InvalidArgumentException, SandboxException, SandboxTimeoutException
from opensandbox.models.execd import Execution, ExecutionHandlers
from opensandbox_api import models
from opensandbox_api.api import execd
from opensandbox_api.types import Call

from .commands import Commands
from .files import Filesystem
from .link import Port
from .monitoring import Metrics
from .run import Run
from .sandbox import Sandbox
from .waiting import Poll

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


class Codes:
    """Runs code, in a language's default context or in one of the caller's."""

    def __init__(self, port: Port) -> None:
        self._execd = port

    async def run(
        self,
        code: str,
        *,
        language: str | None = None,
        context: models.CodeContext | None = None,
        handlers: ExecutionHandlers | None = None,
    ) -> Execution:
        """Run code, Python by default. An exception in it is the result's `error`."""
        context = models.CodeContext.model_validate(context or {"language": language or "python"})
        if language not in (None, context.language):
            raise InvalidArgumentException(f"language is {language!r}, but the context's is {context.language!r}")
        call = execd.run_code.request(body=models.RunCodeRequest(code=text(code, "code"), context=context))
        execution = await Run(self._execd, call, _interrupt, to_the_end=True).execute(handlers)
        execution.exit_code, execution._in_fragments = None, True
        return execution

    async def interrupt(self, execution_id: str) -> None:
        """Stop running code. Its context keeps its state."""
        await self._execd.call(_interrupt(text(execution_id, "execution_id")))

    async def ping(self) -> bool:
        """Whether execd answers."""
        return await self._execd.link.answers()

    async def create_context(self, language: str) -> models.CodeContext:
        """Start a context with a state of its own."""
        call = execd.create_context.request(body=models.CodeContextRequest(language=text(language, "language")))
        try:
            return await guarded(
                lambda abandoned: self._execd.call(call, abandoned=abandoned),
                lambda context: self.delete_context(context.id or ""),
            )
        except SandboxTimeoutException as e:  # execd keeps looking for a kernel that is not there
            e.hint = f"Check that the image has a Jupyter kernel for {language}."
            raise

    async def get_context(self, context_id: str) -> models.CodeContext:
        """A context by its id."""
        return await self._execd.call(execd.get_context.request(context_id))

    async def list_contexts(self, language: str) -> list[models.CodeContext]:
        """A language's contexts."""
        return await self._execd.call(execd.list_contexts.request(language=text(language, "language")))

    async def delete_context(self, context_id: str) -> None:
        """End a context."""
        await self._execd.call(execd.delete_context.request(context_id))

    async def delete_contexts(self, language: str) -> None:
        """End all of a language's contexts."""
        await self._execd.call(execd.delete_contexts.request(language=text(language, "language")))


class CodeInterpreter:
    """Adds `codes` to a sandbox whose image has kernels. The sandbox stays the caller's to kill."""

    def __init__(self, sandbox: Sandbox) -> None:
        if not isinstance(sandbox, Sandbox):
            wanted, given = Sandbox.__name__, type(sandbox).__name__
            raise InvalidArgumentException(f"sandbox must be a {wanted}, not {given}")
        self._sandbox = sandbox

    @classmethod
    async def create(
        cls,
        sandbox: Sandbox,
        *,
        ready_timeout: Duration = timedelta(seconds=30),
        health_check_polling_interval: Duration = timedelta(seconds=0.2),
        skip_health_check: bool = False,
    ) -> Self:
        """Wrap a sandbox, and wait until it can run code."""
        interpreter = cls(sandbox)
        if not skip_health_check:
            await interpreter.check_ready(ready_timeout, health_check_polling_interval)
        return interpreter

    @property
    def sandbox(self) -> Sandbox:
        """The sandbox that it wraps."""
        return self._sandbox

    @property
    def id(self) -> str:
        """The sandbox's id."""
        return self._sandbox.id

    @property
    def codes(self) -> Codes:
        """Runs code."""
        return Codes(self._sandbox._link.execd)

    @property
    def commands(self) -> Commands:
        """The sandbox's commands."""
        return self._sandbox.commands

    @property
    def files(self) -> Filesystem:
        """The sandbox's files."""
        return self._sandbox.files

    @property
    def metrics(self) -> Metrics:
        """The sandbox's metrics."""
        return self._sandbox.metrics

    async def ping(self) -> bool:
        """Whether execd answers."""
        return await self.codes.ping()

    async def is_healthy(self) -> bool:
        """Whether code can be run."""
        try:
            return (await self.commands.run(_JUPYTER_LISTENS)).exit_code == 0
        except SandboxException:
            return False

    async def check_ready(self, timeout: Duration, polling_interval: Duration) -> None:
        """Wait until code can be run."""
        poll = Poll("Waiting for the code interpreter", timeout, polling_interval)
        while (await self.commands.run(_HOLD_REPLIES + _JUPYTER_LISTENS)).exit_code != 0:
            await poll.pause("Jupyter is not listening")

    async def aclose(self) -> None:
        """Nothing is held beyond the sandbox's own connections, so there is nothing to release."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *failure: object) -> None:
        await self.aclose()


def _interrupt(execution_id: str) -> Call[None]:
    return execd.interrupt_code.request(id=execution_id)
