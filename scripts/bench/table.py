"""The headline rows, and those for memory and the embedded runtime.

Where the official SDK lacks a call, its side does the job in the best way that its own calls allow.
"""

import json
import os
import shutil
import subprocess
import sys
import tracemalloc
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import mean
from time import perf_counter
from typing import Any

import opensandbox
from opensandbox import Sandbox
from opensandbox.models import execd, execd_sync
from opensandbox.models.filesystem import SearchEntry, WriteEntry

from .measure import ASYNC, KIB, OURS, Bench, memory, pause, row, size_of, together

_PROGRAM = """
import json, time
wall, cpu = time.perf_counter(), time.process_time()
from opensandbox import Sandbox{0} as Sandbox
from opensandbox.config import ConnectionConfig{0} as Config
{1}def main():
    {2}
    spent = {{"wall": time.perf_counter() - wall, "cpu": time.process_time() - cpu}}
    spent["peak"] = int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
    print(json.dumps(spent))
    {3}
{4}
"""


def _fresh_program(b: Bench, steps: str, end: str = "pass") -> None:
    """Time a new process from its first import to the end of `steps`."""
    start = "import asyncio; asyncio.run(main())" if ASYNC else "main()"
    program = _PROGRAM.format("" if ASYNC else "Sync", "async " * ASYNC, steps, end, start)
    command = [sys.executable, "-c", program if ASYNC else program.replace("await ", "")]
    b.result = [json.loads(subprocess.check_output(command)) for _ in range(2)][-1]


_SAY_HI = "assert (await box.commands.run('echo hi')).exit_code == 0"


def _said_hi(result: execd.Execution) -> bool:
    return [line.text.strip() for line in result.logs.stdout] == ["hi"]


@row("table/import")
async def importing(b: Bench) -> None:
    _fresh_program(b, "Config()")


@row("table/import, connect and run")
async def first_call(b: Bench) -> None:
    config = f"Config(use_server_proxy={b.proxy}, protocol={b.protocol!r})"
    connect = f"box = await Sandbox.connect({b.sandbox_ids['0ms']!r}, {config})"
    _fresh_program(b, f"{connect}; {_SAY_HI}", "await box.close()")


@row("table/connect")
async def connect(b: Bench) -> None:
    await b.time(b.connect, after=lambda box: box.close())


@row("table/run, 200 ms hold")
async def run_held(b: Bench) -> None:
    async with await b.connect("200ms") as box:
        await b.time(lambda: box.commands.run("echo hi"), _said_hi)


@row("table/run, no hold")
async def run(b: Bench) -> None:
    await b.time(lambda: b.box.commands.run("echo hi"), _said_hi)


@row("table/create to first result")
async def create(b: Bench) -> None:
    """The scripted execd starts to listen after times that are spread over a polling interval."""
    boots, seen = cycle(["0.05", "0.05", "0.1", "0.15", "0.2"]), []

    async def work() -> tuple[Sandbox, execd.Execution]:
        box = await b.create(boot=next(boots))
        return box, await box.commands.run("echo hi")

    async def after(made: tuple[Sandbox, object]) -> None:
        seen.append((await made[0].get_info()).metadata or {})
        await made[0].destroy()

    await b.time(work, lambda made: _said_hi(made[1]), after, repeats=4)
    if b.scripted:
        late, asked = (mean(float(facts[name]) for facts in seen) for name in ("ready-after", "asked"))
        b.result["note"] = f"ready {late * 1000:.0f} ms after execd listens, {asked:.1f} requests to the server"


@row("table/many lines by run")
async def lines(b: Bench) -> None:
    await b.time(lambda: b.box.commands.run(f"seq {b.lines}"), lambda result: len(result.logs.stdout) == b.lines)


@row("table/many lines by exec")
async def exact_lines(b: Bench) -> None:
    if not OURS:
        return await lines(b)
    return await b.time(lambda: b.box.exec(f"seq {b.lines}"), lambda result: result.stdout.count(b"\n") == b.lines)


@row("table/read 1 KiB")
async def read(b: Bench) -> None:
    await b.time(lambda: b.box.files.read_bytes(f"{b.remote}/tree/0"), lambda data: len(data) == KIB)


async def in_flight(at_once: int, b: Bench) -> None:
    paths = [f"{b.remote}/tree/0"] * max(500, 2 * at_once)
    work = partial(together, b.box.files.read_bytes, paths, at_once)
    await b.time(work, lambda found: sum(map(len, found)) == KIB * len(paths), calls=len(paths))
    b.result["note"] = f"{1 / b.result['wall']:,.0f} a second"


for _at_once in (16, 256, 1000):
    row(f"table/reads, {_at_once} in flight")(partial(in_flight, _at_once))


@row("table/upload a large file")
async def upload(b: Bench) -> None:
    with open(f"{b.local}/large", "rb") as file:
        await b.time(lambda: (file.seek(0), b.box.files.write_file(f"{b.remote}/sink", file))[1])


@row("table/upload large bytes")
async def upload_bytes(b: Bench) -> None:
    data = Path(b.local, "large").read_bytes()
    await b.time(lambda: b.box.files.write_file(f"{b.remote}/sink", data))


@row("table/download a large file")
async def download(b: Bench) -> None:
    source, target = f"{b.remote}/large", Path(b.local, "copy-of-large")

    async def by_stream() -> None:
        with open(target, "wb") as file:
            async for piece in await b.box.files.read_bytes_stream(source):
                file.write(piece)

    async def after(_: None) -> None:
        target.unlink()

    work = partial(b.box.files.download, source, target) if OURS else by_stream
    await b.time(work, lambda _: target.stat().st_size == b.size, after)


@row("table/small files up")
async def tree_up(b: Bench) -> None:
    source, target = Path(b.local, "tree"), f"{b.remote}/uploaded"

    async def in_batches() -> None:
        entries = [WriteEntry(path=f"{target}/{path.name}", data=path.read_bytes()) for path in source.iterdir()]
        for start in range(0, len(entries), 500):  # execd refuses more in one request
            await b.box.files.write_files(entries[start : start + 500])

    async def after(_: None) -> None:
        count = await b.box.commands.run(f"ls {target} | wc -l; rm -r {target}")
        assert int(count.logs.stdout[0].text) == b.files

    await b.time(partial(b.box.files.upload, source, target) if OURS else in_batches, after=after)


@row("table/small files down")
async def tree_down(b: Bench) -> None:
    source, target = f"{b.remote}/tree", f"{b.local}/copy-of-tree"

    async def fetch(path: str) -> None:
        Path(target, os.path.basename(path)).write_bytes(await b.box.files.read_bytes(path))

    async def one_by_one() -> None:
        os.mkdir(target)
        found = await b.box.files.search(SearchEntry(path=source, pattern="*"))
        await together(fetch, [entry.path for entry in found], 8 if ASYNC else 1)

    async def after(_: None) -> None:
        shutil.rmtree(target)

    work = partial(b.box.files.download, source, target) if OURS else one_by_one
    await b.time(work, lambda _: size_of(target) == b.files * KIB, after)


@row("table/acquire from a warm pool")
async def acquire(b: Bench) -> None:
    """The CPU time includes what the pool does meanwhile to refill."""
    sdk: Any = opensandbox
    pool = (sdk.SandboxPoolAsync if ASYNC else sdk.SandboxPoolSync)(
        pool_name=b.tag,
        max_idle=2,
        state_store=(sdk.InMemoryAsyncPoolStateStore if ASYNC else sdk.InMemoryPoolStateStore)(),
        connection_config=b.config,
        creation_spec=sdk.PoolCreationSpec(image=b.image, metadata={"bench": b.tag}),
    )

    async def until_warm(used: Sandbox | None) -> None:
        if used:
            await used.destroy()
        give_up = perf_counter() + 60
        while (await pool.snapshot()).idle_count < 2:
            assert perf_counter() < give_up, "the pool does not fill"
            await pause(0.02)

    await pool.start()
    try:
        await until_warm(None)
        await b.time(pool.acquire, after=until_warm, repeats=3)
    finally:
        await pool.resize(0)
        await pool.release_all_idle()
        await pool.shutdown()


@row("memory/files.upload of a large file", "ours")
async def upload_by_path(b: Bench) -> None:
    await b.time(lambda: b.box.files.upload(f"{b.local}/large", f"{b.remote}/sink"))


@row("memory/a large file in a tree, up", "ours")
async def large_tree_up(b: Bench) -> None:
    await b.time(lambda: b.box.files.upload(b.local, f"{b.remote}/sinks", exclude=["tree", "copy-*"]))


@row("memory/a large file in a tree, down", "ours")
async def large_tree_down(b: Bench) -> None:
    target = f"{b.local}/copy-of-all"
    await b.time(lambda: b.box.files.download(b.remote, target, exclude=["tree", "few", "sink*", "work"]))
    assert os.path.getsize(f"{target}/large") == b.size
    shutil.rmtree(target)


@row("memory/a large file as a stream")
async def stream(b: Bench) -> None:
    async def work() -> int:
        return sum([len(piece) async for piece in await b.box.files.read_bytes_stream(f"{b.remote}/large")])

    await b.time(work, lambda size: size == b.size)


@row("memory/many lines to a handler")
async def handled(b: Bench) -> None:
    async def work() -> int:
        count = 0

        async def on_stdout(_: object) -> None:
            nonlocal count
            count += 1

        kind: Any = execd.ExecutionHandlers if ASYNC else execd_sync.ExecutionHandlersSync
        await b.box.commands.run(f"seq {b.lines}", handlers=kind(on_stdout=on_stdout, skip_accumulation=True))
        return count

    await b.time(work, lambda count: count == b.lines)


@row("memory/an idle handle")
async def idle(b: Bench) -> None:
    """Resident memory moves in steps and misses what fills old gaps, so Python's own count is given too."""

    async def used() -> Sandbox:
        box = await b.connect()
        await box.files.read_bytes(f"{b.remote}/tree/0")
        await box.commands.run("echo hi")
        return box

    await b.time(used, after=lambda box: box.close())
    before = memory("VmRSS")
    handles = [await used() for _ in range(50)]
    resident = (memory("VmRSS") - before) / 50
    tracemalloc.start()
    handles += [await used() for _ in range(20)]
    traced = tracemalloc.get_traced_memory()[0] / 20
    b.result["note"] = f"each {resident / KIB:.1f} KiB resident, {traced / KIB:.1f} KiB of objects"
    for box in handles:
        await box.close()


@row("embedded/a new program's first result", "ours")
async def embedded_cold(b: Bench) -> None:
    create = "box = await Sandbox.create('host', connection_config=Config(domain='local'))"
    _fresh_program(b, f"{create}; {_SAY_HI}", "await box.destroy()")


@row("embedded/create to first result", "ours")
async def embedded(b: Bench) -> None:
    config = type(b.config)(domain="local")

    async def work() -> tuple[Sandbox, execd.Execution]:
        box = await Sandbox.create("host", connection_config=config)
        return box, await box.commands.run("echo hi")

    await b.time(work, lambda made: _said_hi(made[1]), lambda made: made[0].destroy(), repeats=5)
