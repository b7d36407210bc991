"""Random binary input of up to 5 MB comes back exactly. OPEN_SANDBOX_TEST_RUNS=1000 makes a proof of it."""

import os
import random
from functools import partial

import pytest

from ..support.aio import together

RUNS = int(os.environ.get("OPEN_SANDBOX_TEST_RUNS", 10))
AT_ONCE, LARGEST = 4, 5_000_000
COMMANDS = [("cat", 1, 0), ("cat >&2", 0, 1), ("tee /proc/self/fd/2", 1, 1)]

pytestmark = pytest.mark.timeout(120 + 3 * RUNS)


async def through_exec(box, command, data, _):
    result = await box.exec(command, stdin=data)
    return result.exit_code, result.stdout, result.stderr


async def through_spawn(box, command, data, chance):
    streams, cuts = {"stdout": [], "stderr": []}, sorted(chance.randint(0, len(data)) for _ in range(3))
    async with await box.spawn(command) as process:
        for start, end in zip([0, *cuts], [*cuts, None], strict=True):
            await process.send_stdin(data[start:end])
        await process.close_stdin()
        async for chunk in process:
            streams[chunk.stream].append(chunk.data)
        return await process.wait(), *map(b"".join, streams.values())


@pytest.mark.parametrize(("through", "runs"), [(through_exec, RUNS), (through_spawn, RUNS // 5)])
async def test_every_run_is_exact(shared, through, runs):
    async def wrong_among(seeds):
        wrong = []
        for seed in seeds:
            chance = random.Random(seed)
            data = chance.randbytes(chance.randint(0, LARGEST) if seed % 2 else int(LARGEST ** chance.random()))
            (command, out, err), code = chance.choice(COMMANDS), chance.randrange(256)
            if await through(shared, f"{command}; exit {code}", data, chance) != (code, data * out, data * err):
                wrong.append(seed)
        return wrong

    shares = [range(runs * share // AT_ONCE, runs * (share + 1) // AT_ONCE) for share in range(AT_ONCE)]
    assert await together(*(partial(wrong_among, seeds) for seeds in shares)) == [[]] * AT_ONCE
