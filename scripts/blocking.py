"""Derive `opensandbox/sync` from `opensandbox/aio` by rewriting words."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import unasync

HEADER = "# Generated from opensandbox/aio/{} by `make generate`. Do not edit.\n"

NAMES = {
    "aio": "sync",
    "aio_socket": "sync_socket",
    "aio_transport": "sync_transport",
    "aclose": "close",
    "aclosing": "closing",
    "aiter": "iter",
    "aiter_bytes": "iter_bytes",
    "anext": "next",
    "aread": "read",
    "handle_async_request": "handle_request",
    "enter_async_context": "enter_context",
    "push_async_callback": "callback",
    "AbstractAsyncContextManager": "AbstractContextManager",
    "AsyncBaseTransport": "BaseTransport",
    "AsyncClient": "Client",
    "AsyncExitStack": "ExitStack",
    "AsyncPoolConfig": "PoolConfig",
    "AsyncPooledSandboxCreator": "PooledSandboxCreator",
    "ConnectionConfig": "ConnectionConfigSync",
    "ExecutionHandlers": "ExecutionHandlersSync",
}


def names(root: Path) -> dict[str, str]:
    """NAMES, and a blocking name for each class that `aio` defines: X and XAsync give XSync, AsyncX gives X."""
    source = "".join(path.read_text() for path in (root / "opensandbox/aio").rglob("*.py"))
    return {
        name: name.replace("Async", "") if re.search("Async.", name) else name.removesuffix("Async") + "Sync"
        for name in re.findall(r"^class ([A-Z]\w*)", source, re.MULTILINE)
    } | NAMES


def rewrite(source: Path, target: Path, table: dict[str, str]) -> None:
    """Write the blocking form of a file, line for line, into the folder `target`."""
    unasync.unasync_files([str(source)], [unasync.Rule(str(source.parent), str(target), table)])


def render(root: Path) -> dict[Path, str]:
    """The text of each derived file, by its path from `root`."""
    aio, table = root / "opensandbox/aio", names(root)
    sources = sorted(path.relative_to(aio) for path in aio.rglob("*.py"))
    with tempfile.TemporaryDirectory() as folder:
        for path in sources:
            rewrite(aio / path, Path(folder, path).parent, table)
        settings = ["--quiet", "--no-cache", "--config", str(root / "pyproject.toml"), folder]
        tidy = ["check", "--fix-only", "--unsafe-fixes", "--select", "I,RUF022,F401,SIM117,UP028,RET504"]
        for command in (tidy, ["format"]):
            subprocess.run([sys.executable, "-m", "ruff", *command, *settings], cwd=root, check=True)
        return {
            "opensandbox/sync" / path: HEADER.format(path.as_posix()) + Path(folder, path).read_text()
            for path in sources
        }
