"""Every public method, against a server that breaks in every way, raises an SDK exception and nothing else.

The methods are found by introspection. A new one fails here until its class is in `subject` and its required
parameters are in `ARGUMENTS`.
"""

import inspect
import json
import pkgutil
import re
import traceback
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from opensandbox import Sandbox, SandboxSync, aio
from opensandbox._embedded import address
from opensandbox.config import ConnectionConfig
from opensandbox.exceptions import InvalidArgumentException, SandboxException
from opensandbox.pool import PoolCreationSpec, SandboxPoolManagerAsync
from opensandbox.pool_redis import AsyncRedisPoolStateStore
from opensandbox.transport import RetryPolicy

from ..support.aio import resolve, together
from ..support.relay import FAULTS, Relay
from .pools import Redis

BROKEN = ("refuse", "reset", "stall", "truncate", "garbage")
ARGUMENTS = {
    **dict.fromkeys(["command", "code", "data", "key", "value", "name", "pool_name", "owner_id"], "true"),
    **dict.fromkeys(["execution_id", "session_id", "run_id", "context_id", "template_id"], "id-1"),
    **dict.fromkeys(["path", "remote", "workspace"], "/f"),
    **dict.fromkeys(["port", "cols", "rows", "expires", "uid", "gid", "max_idle"], 80),
    **dict.fromkeys(["ttl", "idle_ttl", "min_remaining_ttl", "tombstone_ttl"], timedelta(seconds=1)),
    "now": datetime.now(UTC),
    **dict.fromkeys(["timeout", "ready_timeout", "connect_timeout", "resume_timeout", "polling_interval"], 0.2),
    "image": "host",
    "language": "python",
    "paths": ["/f"],
    "patch": {"a": "b"},
    "rules": [{"action": "allow", "target": "example.test"}],
    "targets": ["example.test"],
    "credentials": [],
    "bindings": [],
    "entry": {"path": "/f"},
    "entries": [{"path": "/f"}],
    "request": {"workspace": {"path": "/f"}},
    "snapshot_id": "id-1",
}
SPECIAL = {
    "Filesystem.write_files": {"entries": [{"path": "/f", "data": "x"}]},
    "Filesystem.move_files": {"entries": [{"src": "/f", "dest": "/g"}]},
    "Filesystem.replace_contents": {"entries": [{"path": "/f", "old_content": "a", "new_content": "b"}]},
    "Filesystem.replace_contents_detailed": {"entries": [{"path": "/f", "old_content": "a", "new_content": "b"}]},
    "Filesystem.search": {"entry": {"path": "/f", "pattern": "*"}},
    # execd sends no pings during an isolated run, so only the run's own timeout limits the silence.
    "IsolationSession.run": {"opts": {"timeout_seconds": 1}},
    "IsolationService.run_once": {"opts": {"timeout_seconds": 1}},
    "Filesystem.read_file": {"encoding": "latin-1"},
    "SandboxManager.create_template": {"request": {"image": "host", "publish": "s3://bucket/path"}},
}
# These send nothing, or report a failure in their result, or only let go of something.
QUIET = {
    *["Sandbox.close", "Sandbox.is_healthy", "Sandbox.files_with_identity"],
    *["SandboxManager.create", "SandboxManager.close"],
    *["CodeInterpreter.close", "CodeInterpreter.is_healthy", "CodeInterpreter.ping", "Codes.ping"],
    *["ReadBytesStream.close", "SandboxProcess.close", "SandboxShell.close"],
    *["SandboxPool.start", "SandboxPool.shutdown", "SandboxPool.sandbox_manager_factory"],
    # A write to a socket can succeed before its loss is known. The next read then raises.
    *["SandboxProcess.send_stdin", "SandboxProcess.close_stdin", "SandboxProcess.resize"],
}


def plain(name):
    """A name that is the same in both flavours."""
    return re.sub("Async|Sync|(?<=^)a(?=close|iter)|(?<=__)a(?=iter)", "", name)


def public_methods():
    """Of the exported classes, and of every class that one of their members can return."""
    modules = [import_module("." + found.name, aio.__name__) for found in pkgutil.iter_modules(aio.__path__)]
    classes = {
        name: cls for m in modules for name, cls in vars(m).items() if getattr(cls, "__module__", 0) == m.__name__
    }
    found, waiting = {}, {*aio.__all__, SandboxPoolManagerAsync.__name__, AsyncRedisPoolStateStore.__name__}
    while name := next(iter(waiting - found.keys()), None):
        members = {n: m for n, m in inspect.getmembers(classes[name]) if n[0] != "_" or plain(n) == "__iter__"}
        found[name] = [n for n, member in members.items() if inspect.isroutine(member) and callable(member)]
        for member in members.values():
            function = getattr(member, "fget", None) or getattr(member, "func", member)
            returned = str(getattr(function, "__annotations__", {}).get("return"))
            waiting |= {word for word in re.findall(r"\w+", returned) if inspect.isclass(classes.get(word))}
    return sorted((plain(name), method) for name, methods in found.items() for method in methods)


async def subject(name, box, relay, store):
    """An instance of a class, made while the server still works. In lower case, its name is not rewritten."""
    match name:
        case "sandbox":
            return box
        case "sandboxmanager":
            return await aio.SandboxManager.create(box.connection_config)
        case "codeinterpreter" | "codes":
            interpreter = await aio.CodeInterpreter.create(box, skip_health_check=True)
            return interpreter.codes if name == "codes" else interpreter
        case "readbytesstream":
            return await box.files.read_bytes_stream("/large")
        case "sandboxprocess":
            return await box.spawn("cat", pty=True)
        case "sandboxshell":
            return await box.shell()
        case "redispoolstatestore":
            return store
        case "sandboxpoolmanager":
            return SandboxPoolManagerAsync(state_store=store, connection_config=box.connection_config)
        case "sandboxpool":
            pool = aio.SandboxPoolAsync(
                pool_name=uuid4().hex,
                max_idle=0,
                creation_spec=PoolCreationSpec("host"),
                state_store=store,
                connection_config=box.connection_config,
                acquire_ready_timeout=0.2,
                drain_timeout=0.2,
            )
            await pool.start()
            return pool
        case "isolationsession":  # the embedded runtime has none
            relay.answer_with(json.dumps({"status": "active"}).encode())
            session = await box.isolation.attach("id-1")
            relay.answer_with(None)
            return session
    parts = {"filesystem": "files", "credentialvault": "credential_vault", "isolationservice": "isolation"}
    return getattr(box, parts.get(name, name))


async def outcome(method, arguments):
    """What a call raises, when its result is used as it is meant to be."""
    try:
        result = await resolve(method(**arguments))
        if hasattr(result, "__anext__"):
            async for _ in result:
                pass
        elif hasattr(getattr(result, "body", None), "__anext__"):
            async for _ in result.body:
                pass
        elif hasattr(result, "gen"):
            async with result:
                pass
    except Exception as e:
        return e


@pytest.fixture(scope="module")
def sandbox_id():
    with SandboxSync.create("host", kill_on_exit=True) as sandbox:
        sandbox.commands.run("truncate -s 64M /large", check=True)
        yield sandbox.id


@pytest.mark.embedded
@pytest.mark.parametrize("fault", FAULTS)
async def test_every_public_method_fails_with_an_sdk_exception(fault, sandbox_id, redis_url, tmp_path):
    base, key = address()
    (tmp_path / "file").write_text("x")
    with Relay(urlsplit(base).port) as relay, Relay(urlsplit(redis_url).port) as redis_relay:
        client = Redis.from_url(f"redis://127.0.0.1:{redis_relay.port}", socket_timeout=2)
        config = ConnectionConfig(
            domain=f"127.0.0.1:{relay.port}",
            api_key=key,
            use_server_proxy=True,
            retry_policy=RetryPolicy(max_retries=1, initial_backoff=0.01),
        )
        calls, made = {}, []
        for owner, name in public_methods():
            box = await Sandbox.connect(sandbox_id, config)
            made += [box, await subject(owner.lower(), box, relay, AsyncRedisPoolStateStore(client))]
            method, label = getattr(made[-1], name), f"{owner}.{plain(name)}"
            known = {"sandbox_id": sandbox_id, "sandbox": box, "local": tmp_path / "file", **ARGUMENTS}
            known |= {"connection_config": config}
            arguments = {
                name: known[name]
                for name, parameter in inspect.signature(method).parameters.items()
                if (parameter.default is parameter.empty and parameter.kind is not parameter.VAR_KEYWORD)
                or name in ("image", "connection_config", "ready_timeout", "connect_timeout", "resume_timeout")
            }
            calls[label] = partial(outcome, method, arguments | SPECIAL.get(label, {}))

        config.request_timeout = config.create_timeout = timedelta(seconds=0.5)
        relay.spoil(fault)
        redis_relay.spoil(fault)
        outcomes = dict(zip(calls, await together(*calls.values()), strict=True))
        closers = [getattr(item, n) for item in made for n in ("aclose", "close", "shutdown") if hasattr(item, n)]
        assert not any(await together(*(partial(outcome, closer, {}) for closer in closers)))
        await resolve(getattr(client, "aclose", client.close)())

    assert len(outcomes) > 120
    raw = [
        e
        for e in outcomes.values()
        if e and (isinstance(e, InvalidArgumentException) or not isinstance(e, SandboxException))
    ]
    assert not raw, "\n".join(line for e in raw for line in traceback.format_exception(e))
    if fault in BROKEN:
        assert {label for label, error in outcomes.items() if not error} - QUIET == set()
