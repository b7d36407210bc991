"""`doctor`: each step from this machine to a process in a sandbox, up to the first that fails."""

from argparse import Namespace
from contextlib import ExitStack
from datetime import timedelta

from opensandbox import ConnectionConfigSync, SandboxManagerSync, SandboxSync, local
from opensandbox.config.base import LOCAL
from opensandbox.exceptions import SandboxAuthException, SandboxException, SandboxReadyTimeoutException
from opensandbox.models.sandboxes import SandboxFilter
from opensandbox.transport import RetryPolicy

from . import console
from .connection import configure

_PATIENCE = 10


def doctor(args: Namespace) -> int:
    problem, step = local.diagnose(), "address"
    try:
        config = configure(args)
        embedded = config.get_domain() == LOCAL
        _line("ok", step, "the embedded runtime" if embedded else config.get_base_url())
        if problem:
            _line("FAIL" if embedded else "note", "runtime", problem)
            if embedded:
                return 1
        else:
            _line("ok", "runtime", "the embedded runtime can run on this machine")

        step, quick = (
            "server",
            {"retry_policy": RetryPolicy.disabled(), "request_timeout": timedelta(seconds=_PATIENCE)},
        )
        with SandboxManagerSync(config.model_copy(update=quick)) as manager:
            try:
                running = manager.list_sandbox_infos(SandboxFilter(states=["Running"], page_size=1))
            except SandboxAuthException:
                _line("ok", step, "it answers")
                step = "key"
                raise
        _line("ok", step, f"it answers, and has {running.pagination.total_items} running sandbox(es)")
        _line("ok", "key", "accepted" if config.get_api_key() and not embedded else "none is needed")

        with ExitStack() as stack:
            if image := args.image or ("host" if embedded else None):
                step = "create"
                sandbox = SandboxSync.create(image, connection_config=config, skip_health_check=True, kill_on_exit=True)
                sandbox_id = stack.enter_context(sandbox).id
                _line("ok", step, f"made a sandbox of {image}")
            elif running.sandbox_infos:
                sandbox_id = running.sandbox_infos[0].id
            else:
                _line("skip", "execd", "no sandbox is running. `opensandbox doctor IMAGE` tries a throwaway one")
                return 0
            step = "execd"
            _reach(sandbox_id, config, 30 if image else 3)
            _line("ok", step, f"it answers in {sandbox_id}")
            if image:  # nothing is run in a sandbox that may be someone else's
                step = "exec"
                sandbox.exec("cat", stdin="hello", timeout=_PATIENCE, check=True)
                _line("ok", step, "a command ran, with input, over a WebSocket")
                step = "kill"
    except SandboxException as e:
        _line("FAIL", step, console.describe(e))
        if args.debug:
            raise
        return 1
    return 0


def _reach(sandbox_id: str, config: ConnectionConfigSync, timeout: float) -> None:
    try:
        SandboxSync.connect(sandbox_id, config, connect_timeout=timeout).close()
    except SandboxReadyTimeoutException as e:
        other = config.model_copy(update={"use_server_proxy": not config.use_server_proxy})
        with SandboxSync.connect(sandbox_id, other, skip_health_check=True) as sandbox:
            if sandbox.is_healthy():
                way = "through the server: pass --proxy" if other.use_server_proxy else "directly: leave out --proxy"
                e.hint = f"It does answer {way}."
        raise


def _line(verdict: str, step: str, detail: str) -> None:
    console.show(f"{verdict:5} {step:8} {detail}")
