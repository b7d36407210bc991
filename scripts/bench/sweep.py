"""Every other public call, small and large. A call that undoes another is timed together with it."""

import importlib
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any

from opensandbox import Sandbox, SandboxManager
from opensandbox.models import filesystem as f
from opensandbox.models import isolated, templates
from opensandbox.models import sandboxes as s
from opensandbox.models.execd import RunCommandOpts

from .measure import ASYNC, KIB, MIB, Bench, row

HOUR, BACKGROUND = timedelta(hours=1), RunCommandOpts(background=True)
Setup = Callable[[Bench], Awaitable[Any]]


def sweep(group: str, setup: Setup, needs: str, calls: dict[str, Callable[[Any], Any]]) -> None:
    """A row for each call, which takes what `setup` gives."""

    async def case(call: Callable[[Any], Any], b: Bench) -> None:
        await b.time(partial(call, await setup(b)))

    for name, call in calls.items():
        row(f"sweep/{group}{name}", needs)(partial(case, call))


async def drain(items: Any) -> int:
    return len([None async for _ in items])


async def within(opening: Any, use: Callable[[Any], Any] | None = None) -> None:
    async with await opening as opened:
        if use:
            await use(opened)


async def then(first: Any, second: Callable[[Any], Any]) -> None:
    await second(await first)


async def box(b: Bench) -> Sandbox:
    return b.box


async def bench(b: Bench) -> Bench:
    return b


async def manager(b: Bench) -> SandboxManager:
    return await SandboxManager.create(b.config)


async def refused(call: Callable[[], Any]) -> None:
    try:
        await call()
    except Exception as e:
        if getattr(e, "status_code", None) == 404:
            return
        raise
    raise AssertionError("no error")


def rules(count: int) -> list[s.NetworkRule]:
    return [s.NetworkRule(action="allow", target=f"host{n}.example.com") for n in range(count)]


sweep("", box, "", {
    "get_info": lambda x: x.get_info(),
    "get_endpoint": lambda x: x.get_endpoint(8000),
    "get_metrics": lambda x: x.get_metrics(),
    "is_healthy": lambda x: x.is_healthy(),
    "check_ready": lambda x: x.check_ready(HOUR, timedelta(seconds=0.2)),
    "renew": lambda x: x.renew(HOUR),
    "patch_metadata": lambda x: x.patch_metadata({"team": "a"}),
    "get_diagnostic_logs": lambda x: x.get_diagnostic_logs("all"),
    "get_diagnostic_events": lambda x: x.get_diagnostic_events("all"),
})  # fmt: skip
sweep("", box, "scripted", {
    "get_diagnostic_context": lambda x: x.get_diagnostic_context(),
    "get_signed_endpoint": lambda x: x.get_signed_endpoint(8000, 2**32),
    "create_snapshot": lambda x: x.create_snapshot("name"),
    "pause": lambda x: x.pause(),
    "resume": lambda x: within(Sandbox.resume(x.id, x.connection_config)),
    "kill": lambda x: x.kill(),
    "get_egress_policy": lambda x: x.get_egress_policy(),
    "patch_egress_rules 1": lambda x: x.patch_egress_rules(rules(1)),
    "patch_egress_rules 200": lambda x: x.patch_egress_rules(rules(200)),
    "delete_egress_rules": lambda x: x.delete_egress_rules(["example.com"]),
})  # fmt: skip
sweep("", bench, "scripted", {
    "create and destroy": lambda b: then(b.create(), lambda made: made.destroy()),
    "create_from_template": lambda b: within(
        Sandbox.create_from_template("t", timeout=HOUR, connection_config=b.config)
    ),
    "manager.create": lambda b: within(manager(b)),
})  # fmt: skip
sweep("", box, "ours", {
    "wait_until_running": lambda x: x.wait_until_running(),
    "wait_for_port": lambda x: x.wait_for_port(44772),
    "get_url": lambda x: x.get_url(8000),
    "exec": lambda x: x.exec(["echo", "hi"], check=True),
    "exec, 16 MiB in and out": lambda x: x.exec(["cat"], stdin=bytes(16 * MIB), check=True),
    "spawn": lambda x: within(x.spawn("echo hi"), drain),
    "spawn, 16 MiB out": lambda x: within(x.spawn(f"head -c {16 * MIB} /dev/zero"), drain),
})  # fmt: skip
sweep("shell.", lambda b: b.box.shell(), "ours", {"run": lambda x: x.run("echo hi", check=True)})
sweep("", box, "ours scripted", {
    "fork": lambda x: then(x.fork(), lambda made: made.destroy()),
    "restore": lambda x: x.restore(x.id),  # the scripted server has a snapshot under each sandbox's id
    "metrics.watch": lambda x: anext(x.metrics.watch()),
})  # fmt: skip

_TEMPLATE = templates.CreateTemplateRequest(image="python:3.11", publish="s3://bucket/key")
sweep("manager.", manager, "scripted", {
    "get_snapshot": lambda x: x.get_snapshot("s"),
    "delete_snapshot": lambda x: x.delete_snapshot("s"),
    "create_template": lambda x: x.create_template(_TEMPLATE),
    "get_template": lambda x: x.get_template("t"),
    "delete_template": lambda x: x.delete_template("t"),
})  # fmt: skip
sweep("manager.", manager, "ours scripted", {
    "iter_sandboxes 200": lambda x: drain(x.iter_sandboxes()),
    "iter_snapshots 200": lambda x: drain(x.iter_snapshots()),
    "iter_templates 200": lambda x: drain(x.iter_templates()),
    "wait_for_snapshot": lambda x: x.wait_for_snapshot("s"),
    "wait_for_template": lambda x: x.wait_for_template("t"),
})  # fmt: skip


def listings(count: int) -> None:
    sweep("manager.", manager, "scripted", {
        f"list_sandbox_infos {count}": lambda x: x.list_sandbox_infos(s.SandboxFilter(page_size=count)),
        f"list_snapshots {count}": lambda x: x.list_snapshots(s.SnapshotFilter(page_size=count)),
        f"list_templates {count}": lambda x: x.list_templates(templates.TemplateFilter(page_size=count)),
    })  # fmt: skip


listings(1)
listings(200)


async def session(b: Bench) -> tuple[Any, str]:
    return b.box.commands, await b.box.commands.create_session()


async def background(lines: int, b: Bench) -> tuple[Any, str]:
    name = (await b.box.commands.run(f"seq {lines}", opts=BACKGROUND)).id or ""
    while (await b.box.commands.get_command_status(name)).running:
        pass
    return b.box.commands, name


sweep("commands.", box, "", {
    "run in the background": lambda x: x.commands.run("echo hi", opts=BACKGROUND),
    "run, 1,000 lines": lambda x: x.commands.run("seq 1000"),
    "run, failing": lambda x: x.commands.run("exit 3"),
    "create_session and delete_session": lambda x: then(x.commands.create_session(), x.commands.delete_session),
})  # fmt: skip
sweep("commands.", box, "scripted", {
    "set_env": lambda x: x.commands.set_env("NAME", "value"),
    "interrupt": lambda x: x.commands.interrupt("c"),
})  # fmt: skip
sweep("commands.", box, "ours", {"stream, 200,000 lines": lambda x: drain(x.commands.stream("seq 200000"))})
sweep("commands.", session, "", {"run_in_session": lambda x: x[0].run_in_session(x[1], "echo hi")})
sweep("commands.", partial(background, 1), "", {
    "get_command_status": lambda x: x[0].get_command_status(x[1]),
    "get_background_command_logs 1": lambda x: x[0].get_background_command_logs(x[1]),
})  # fmt: skip
sweep("commands.", partial(background, 200_000), "", {
    "get_background_command_logs 200,000": lambda x: x[0].get_background_command_logs(x[1]),
})  # fmt: skip
sweep("commands.", partial(background, 1), "ours", {
    "follow": lambda x: drain(x[0].follow(x[1])),
    "wait": lambda x: x[0].wait(x[1]),
})  # fmt: skip


def file_calls(count: int) -> None:
    """Each call is on so many files. On a real server they must exist, so each row starts by writing them."""

    async def setup(b: Bench) -> tuple[Any, list[str]]:
        paths = [f"{b.remote}/work/{n}" for n in range(count)]
        await b.box.files.write_files([f.WriteEntry(path=path, data="old") for path in paths])
        return b.box.files, paths

    def changes(paths: list[str]) -> list[f.ContentReplaceEntry]:
        return [f.ContentReplaceEntry(path=path, old_content="old", new_content="old") for path in paths]

    def moves(paths: list[str]) -> list[f.MoveEntry]:
        return [f.MoveEntry(src=a, dest=b) for path in paths for a, b in [(path, path + "~"), (path + "~", path)]]

    sweep("files.", setup, "", {
        f"write_files {count}": lambda x: x[0].write_files([f.WriteEntry(path=p, data=bytes(KIB)) for p in x[1]]),
        f"get_file_info {count}": lambda x: x[0].get_file_info(x[1]),
        f"set_permissions {count}": lambda x: x[0].set_permissions([f.SetPermissionEntry(path=p) for p in x[1]]),
        f"move_files {count}, and back": lambda x: x[0].move_files(moves(x[1])),
        f"replace_contents {count}": lambda x: x[0].replace_contents(changes(x[1])),
        f"replace_contents_detailed {count}": lambda x: x[0].replace_contents_detailed(changes(x[1])),
        f"create_directories {count}": lambda x: x[0].create_directories([f.WriteEntry(path=p + ".d") for p in x[1]]),
        f"delete_directories {count}": lambda x: x[0].delete_directories([p + ".d" for p in x[1]]),
        f"delete_files {count}": lambda x: x[0].delete_files(x[1]),
    })  # fmt: skip


file_calls(1)
file_calls(100)
_HEAD = f"bytes=0-{16 * MIB - 1}"
sweep("files.", bench, "", {
    "write_file 1 KiB": lambda b: b.box.files.write_file(f"{b.remote}/sink", "x" * KIB),
    "write_file 16 MiB": lambda b: b.box.files.write_file(f"{b.remote}/sink", b"x" * 16 * MIB),
    "read_file 1 KiB": lambda b: b.box.files.read_file(f"{b.remote}/tree/0"),
    "read_bytes 16 MiB": lambda b: b.box.files.read_bytes(f"{b.remote}/large", range_header=_HEAD),
    "read_bytes_detailed": lambda b: b.box.files.read_bytes_detailed(f"{b.remote}/tree/0"),
    "read_bytes_stream 1 KiB": lambda b: then(b.box.files.read_bytes_stream(f"{b.remote}/tree/0"), drain),
    "list_directory 1": lambda b: b.box.files.list_directory(f.DirectoryListEntry(path=f"{b.remote}/few")),
    "list_directory, many": lambda b: b.box.files.list_directory(f.DirectoryListEntry(path=f"{b.remote}/tree")),
    "search 1": lambda b: b.box.files.search(f.SearchEntry(path=f"{b.remote}/few", pattern="*")),
    "search, many": lambda b: b.box.files.search(f.SearchEntry(path=f"{b.remote}/tree", pattern="*")),
    "get_file_info, missing": lambda b: refused(lambda: b.box.files.get_file_info([f"{b.remote}/missing"])),
})  # fmt: skip
sweep("files.", bench, "ours", {
    "exists": lambda b: b.box.files.exists(f"{b.remote}/tree/0"),
    "upload 1 KiB": lambda b: b.box.files.upload(f"{b.local}/tree/0", f"{b.remote}/sink"),
    "download 1 KiB": lambda b: b.box.files.download(f"{b.remote}/tree/0", f"{b.local}/copy-of-one"),
})  # fmt: skip
sweep("", bench, "scripted", {
    "files_with_identity": lambda b: b.box.files_with_identity(1, 1).read_bytes(f"{b.remote}/tree/0"),
})  # fmt: skip

_SECRETS = [{"name": "c", "source": {"type": "inline", "value": "secret"}}]
_BINDINGS = [{"name": "b", "match": {"hosts": ["example.com"]}, "auth": {"type": "bearer", "credential": "c"}}]
sweep("credential_vault.", box, "scripted", {
    "create": lambda x: x.credential_vault.create(credentials=_SECRETS, bindings=_BINDINGS),
    "patch": lambda x: x.credential_vault.patch(credentials={"replace": _SECRETS}),
    "get": lambda x: x.credential_vault.get(),
    "delete": lambda x: x.credential_vault.delete(),
    "list_credentials": lambda x: x.credential_vault.list_credentials(),
    "get_credential": lambda x: x.credential_vault.get_credential("c"),
    "list_bindings": lambda x: x.credential_vault.list_bindings(),
    "get_binding": lambda x: x.credential_vault.get_binding("b"),
})  # fmt: skip

_WORKSPACE = isolated.CreateIsolatedSessionRequest(workspace=isolated.IsolatedWorkspaceSpec(path="/work"))
sweep("isolation.", box, "scripted", {
    "capabilities": lambda x: x.isolation.capabilities(),
    "create and delete": lambda x: then(x.isolation.create(_WORKSPACE), lambda made: made.delete()),
    "attach": lambda x: x.isolation.attach("i"),
    "list": lambda x: x.isolation.list(),
    "run_once": lambda x: x.isolation.run_once("echo hi", workspace="/work"),
})  # fmt: skip
sweep("isolation.", lambda b: b.box.isolation.attach("i"), "scripted", {
    "get": lambda x: x.get(),
    "run": lambda x: x.run("echo hi"),
    "run_background": lambda x: x.run_background("echo hi"),
    "run_status": lambda x: x.run_status("r"),
    "run_logs": lambda x: x.run_logs("r"),
})  # fmt: skip


async def codes(b: Bench) -> Any:
    """The official code interpreter is a package of its own."""
    module = importlib.import_module("opensandbox.code_interpreter")
    return (await (module.CodeInterpreter if ASYNC else module.CodeInterpreterSync).create(b.box)).codes


sweep("codes.", codes, "ours scripted", {
    "run": lambda x: x.run("print('hi')"),
    "create_context and delete_context": lambda x: then(x.create_context("python"), lambda c: x.delete_context(c.id)),
    "interrupt": lambda x: x.interrupt("c"),
    "delete_contexts": lambda x: x.delete_contexts("python"),
    "get_context": lambda x: x.get_context("c"),
    "list_contexts": lambda x: x.list_contexts("python"),
})  # fmt: skip
