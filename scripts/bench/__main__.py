"""Time this SDK and the official one in turn, in separate processes, against the same server.

The server is a scripted one, unless OPEN_SANDBOX_DOMAIN names a real one. This needs Linux.
"""

import argparse
import json
import multiprocessing
import os
import platform
import resource
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import blocking
import certifi
import httpx
import trustme

from opensandbox import SandboxManagerSync, SandboxSync
from opensandbox.config import ConnectionConfigSync
from opensandbox.exceptions import SandboxNotFoundException

from . import report, server, worker
from .measure import KIB, MIB, ROWS

HERE = Path(__file__).resolve().parent
PYTHONS = {sdk: str(HERE.parents[1] / f".bench/{sdk}/bin/python") for sdk in ("official", "ours")}
SandboxIds = Callable[[], dict[str, str]]
BLOCKING_NAMES = {name: f"{name}Sync" for name in ("Sandbox", "SandboxManager", "ConnectionConfig")} | {"anext": "next"}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("make bench ARGS=", description=__doc__)
    add = parser.add_argument
    add("rows", nargs="*", help="only the rows whose names hold one of these, such as table/, sweep/files or upload")
    add("--list", action="store_true", help="print the rows' names and stop")
    add("--flavour", choices=["blocking", "async"], help="only this one")
    add("--rounds", type=int, default=3, help="turns for each SDK; the median is shown (default: 3)")
    add("--seconds", type=float, default=0.3, help="how long a turn repeats a quick call (default: 0.3)")
    add("--scale", type=float, default=1, help="a factor for the 200,000 lines, the 256 MiB and the 2,000 files")
    add("--rtt", type=float, default=0, metavar="MS", help="add this round trip, such as 20, to every connection")
    add("--tls", action="store_true", help="speak HTTPS")
    add("--proxy", action="store_true", help="use a real server's proxy, as --rtt and --tls also do")
    add("--image", default="python:3.11", help="for a real server")
    options = parser.parse_args()
    options.rows = [name for name in ROWS if any(part in name for part in options.rows or [""])]
    if not options.rows or options.rounds < 1 or options.scale < 0.1:
        parser.error("give a row that --list shows, at least one round, and a scale of 0.1 or more")
    return options


@contextmanager
def other_end(real: bool, rtt: float, tls: bool, folder: Path) -> Iterator[None]:
    """Point the environment at the scripted server, or at a relay if the way to the real one is to be changed."""
    if real and not rtt and not tls:
        yield
        return
    behind, key, pem = None, secrets.token_hex(16), None
    if real:
        url = httpx.URL(ConnectionConfigSync().get_base_url())
        if url.scheme != "http":
            sys.exit("--rtt and --tls need a real server that speaks plain HTTP")
        behind = url.host, url.port or 80
    else:
        os.environ["OPEN_SANDBOX_API_KEY"] = key
    if tls:
        authority, pem = trustme.CA(), folder / "server.pem"
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
        # With the usual bundle, since loading that is a part of what TLS costs.
        (trusted := folder / "trusted.pem").write_bytes(Path(certifi.where()).read_bytes() + authority.cert_pem.bytes())
        os.environ["SSL_CERT_FILE"] = str(trusted)
    with socket.create_server(("127.0.0.1", 0), backlog=4096) as listener:
        os.environ["OPEN_SANDBOX_DOMAIN"] = f"http{'s' * tls}://127.0.0.1:{listener.getsockname()[1]}"
        process = multiprocessing.get_context("fork").Process(
            target=server.serve, args=(listener, key, behind, rtt, pem)
        )
        process.start()
    try:
        yield
    finally:
        process.kill()


@contextmanager
def sandboxes(image: str, tag: str, real: bool, config: ConnectionConfigSync, folder: Path) -> Iterator[SandboxIds]:
    """One sandbox for each hold. Afterwards all with the run's tag are killed, whichever row made them."""
    options: dict[str, Any] = {"metadata": {"bench": tag}, "connection_config": config, "timeout": 4 * 3600}
    boxes: dict[str, SandboxSync] = {}

    def ids() -> dict[str, str]:
        # An older execd leaks two descriptors for each of the official SDK's requests, until it stops answering.
        if real and boxes and int(boxes["0ms"].commands.run("ls /proc/*/fd 2>&- | wc -l").text) > 4000:
            boxes.pop("0ms").destroy()
        for hold in {"0ms", "200ms"} - boxes.keys():
            boxes[hold] = SandboxSync.create(image, env={"EXECD_API_GRACE_SHUTDOWN": hold}, **options)
            if hold == "0ms":
                boxes[hold].files.upload(folder / "local", folder / "remote", exclude=["copy-*"])
        return {hold: box.id for hold, box in boxes.items()}

    try:
        yield ids
    finally:
        with SandboxManagerSync.create(config) as manager:
            for info in list(manager.iter_sandboxes(metadata={"bench": tag})) if real else ():
                with suppress(SandboxNotFoundException):  # an interrupted row kills its own meanwhile
                    manager.kill_sandbox(info.id)


def plant(local: Path, size: int, files: int) -> None:
    for folder, count in {"tree": files, "few": 1}.items():
        (local / folder).mkdir(parents=True)
        for number in range(count):
            (local / folder / str(number)).write_text(secrets.token_hex(KIB // 2))
    with open(local / "large", "wb") as file:
        file.writelines(os.urandom(MIB) for _ in range(size // MIB))


def start_worker(sdk: str, flavour: str, folder: Path, settings: dict[str, Any]) -> subprocess.Popen[str]:
    """It runs in a folder of its own, where `opensandbox` can only mean what its Python has installed."""
    (package := folder / flavour / "bench").mkdir(parents=True, exist_ok=True)
    for name in ("measure.py", "table.py", "sweep.py", "worker.py"):
        if flavour == "async":
            (package / name).write_text((HERE / name).read_text())
        else:
            blocking.rewrite(HERE / name, package, BLOCKING_NAMES)
    command = [PYTHONS[sdk], "-m", worker.__name__, json.dumps(settings)]
    # Users have bytecode, so a first start leaves it, whatever this environment says.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    subprocess.run(command, cwd=package.parent, env=env, stdin=subprocess.DEVNULL, check=True)
    pipe = subprocess.PIPE
    return subprocess.Popen(command, cwd=package.parent, env=env, stdin=pipe, stdout=pipe, text=True)


def compare(
    name: str, workers: dict[str, subprocess.Popen[str]], rounds: int, ids: SandboxIds
) -> dict[str, report.Rounds]:
    results: dict[str, report.Rounds] = {sdk: [] for sdk in workers}
    for number in range(rounds):
        for sdk in ["ours"] if "ours" in ROWS[name][1] else sorted(workers, reverse=bool(number % 2)):
            process = workers[sdk]
            assert process.stdout
            print(json.dumps([name, ids()]), file=process.stdin, flush=True)
            results[sdk].append(json.loads(process.stdout.readline() or sys.exit(f"The worker for {sdk} has ended")))
            if "error" in results[sdk][-1]:
                return results
    return results


def main(options: argparse.Namespace, stack: ExitStack) -> bool:
    real, failed = os.environ.get("OPEN_SANDBOX_DOMAIN", "local") not in ("", "local"), False
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(resource.getrlimit(resource.RLIMIT_NOFILE)[1], 65536),) * 2)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bench-")))
    proxy, tag = real and bool(options.proxy or options.rtt or options.tls), secrets.token_hex(8)
    lines, size, files = (round(usual * options.scale) for usual in (200_000, 256, 2000))
    stack.enter_context(other_end(real, options.rtt / 1000, options.tls, folder))
    plant(folder / "local", size * MIB, files)
    ids = stack.enter_context(sandboxes(options.image, tag, real, ConnectionConfigSync(use_server_proxy=proxy), folder))
    settings = {"local": str(folder / "local"), "remote": str(folder / "remote"), "image": options.image, "tag": tag}
    settings |= {"scripted": not real, "proxy": proxy}
    settings["protocol"] = ConnectionConfigSync().get_base_url().partition(":")[0]
    settings |= {"seconds": options.seconds, "lines": lines, "size": size * MIB, "files": files}
    workers = {
        flavour: {sdk: stack.enter_context(start_worker(sdk, flavour, folder, settings)) for sdk in PYTHONS}
        for flavour in ([options.flavour] if options.flavour else ["blocking", "async"])
    }
    print(
        f"{'A real' if real else 'The scripted'} server{' through its proxy' * proxy}{' over TLS' * options.tls},"
        f" {options.rtt:g} ms of added round trip. Python {platform.python_version()}, {os.cpu_count()} cores,"
        f" load {os.getloadavg()[0]:.1f}. Figures are for one call; median of {options.rounds}.\n"
        f"Many lines: {lines:,}. A large file: {size:,} MiB. Small files: {files:,} of 1 KiB.\n\n{report.HEADING}"
    )
    for name in options.rows:
        for flavour, pair in workers.items() if not real or "scripted" not in ROWS[name][1] else ():
            results = compare(name, pair, options.rounds, ids)
            failed |= any("error" in run for runs in results.values() for run in runs)
            print(report.line(name, flavour, **results), flush=True)
    return failed


if __name__ == "__main__":
    chosen = arguments()
    if chosen.list:
        print(*chosen.rows, sep="\n")
    else:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it cleans up
        with ExitStack() as cleanup:
            sys.exit(main(chosen, cleanup))
