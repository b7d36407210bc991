"""`create`, `ls`, `logs` and `kill`."""

import json
import os
from argparse import Namespace
from datetime import UTC, datetime, timedelta

from opensandbox.exceptions import SandboxException, SandboxNotFoundException

from . import console
from .connection import NoSuchSandbox, Server, lasting, launch
from .console import Refusal


def create(args: Namespace) -> None:
    entrypoint = ["sh", "-c", *args.words] if len(args.words) == 1 else args.words
    with launch(args, lasting(args), timeout=args.timeout, entrypoint=entrypoint) as sandbox:
        try:
            console.show(sandbox.id)
        except BaseException:  # nobody has learnt of it
            sandbox.kill()
            raise


def ls(args: Namespace) -> None:
    with Server(lasting(args)) as server:
        infos = sorted(server.iter_sandboxes(states=args.state, metadata=dict(args.label)), key=lambda i: i.created_at)
    if args.json:
        return console.show(*json.dumps([info.model_dump(mode="json") for info in infos], indent=2).splitlines())
    if args.quiet:
        return console.show(*(info.id for info in infos))
    now, rows = datetime.now(UTC), [["ID", "STATE", "IMAGE", "AGE", "EXPIRES IN", "LABELS"]]
    for info in infos:
        image = info.image.image if info.image else info.snapshot_id or "-"
        left = _roughly(info.expires_at - now) if info.expires_at else "never"
        labels = ",".join(map("=".join, (info.metadata or {}).items()))
        rows.append([info.id, info.status.state, image, _roughly(now - info.created_at), left, labels])
    return console.table(rows)


def _roughly(span: timedelta) -> str:
    seconds = max(span.total_seconds(), 0)
    size, unit = next((each for each in [(86400, "d"), (3600, "h"), (60, "m")] if seconds >= 2 * each[0]), (1, "s"))
    return f"{seconds / size:.0f}{unit}"


def logs(args: Namespace) -> None:
    with Server(lasting(args)) as server:
        found = server.find(args.target)
        log = (
            server.get_diagnostic_events(found, "runtime")
            if args.events
            else server.get_diagnostic_logs(found, "container")
        )
    if log.content is None and log.content_url:
        raise Refusal(f"The server keeps this log at {log.content_url}")
    text = log.content or ""
    text += "\n" * (text[-1:] not in "\n")
    console.write(1, console.encoded(console.escaped(text.replace("\r\n", "\n"), "\n\t") if os.isatty(1) else text))
    for warning in [*(log.warnings or []), *["The server has cut this log short."] * log.truncated]:
        console.say(warning)


def kill(args: Namespace) -> int:
    from concurrent.futures import ThreadPoolExecutor

    failures: list[Exception] = []
    with Server(lasting(args)) as server, ThreadPoolExecutor(8) as threads:
        ids = []
        for typed in args.targets:  # all first, so that one kill cannot make a later prefix unambiguous
            try:
                ids.append(server.find(typed))
            except Refusal as e:
                failures.append(e)

        def end(sandbox_id: str) -> str | None:
            try:
                server.kill_sandbox(sandbox_id)
            except SandboxException as e:
                e.message = f"{sandbox_id}: {e.message}"
                failures.append(e)
                return None
            return sandbox_id

        killed = list(filter(None, threads.map(end, dict.fromkeys(ids))))
    failures = [e for e in failures if not (args.force and isinstance(e, NoSuchSandbox | SandboxNotFoundException))]
    for failure in failures:
        console.report(failure, args.debug)
    console.show(*killed)
    return int(bool(failures))
