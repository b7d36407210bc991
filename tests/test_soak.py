"""Create-run-kill cycles under random faults and interruptions. `make soak` runs 2,000 in each flavour."""

import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest

from .support.scripted import DONE, Scripted, drop, init, refuses, reset, says, stdout, streams, unheard, well

CYCLES = int(os.environ.get("SOAK_CYCLES", 120))
REFUSALS = [says(502), says(504), refuses(429, "rate_limited", retry_after=0), refuses(503, "no_capacity"), reset]
LOSSES = [reset, drop, says(504), lambda x: (x.wfile.write(b"\0garbage\r\n\r\n"), drop(x))]


@pytest.mark.timeout(120 + CYCLES)
@pytest.mark.parametrize("package", ["faults", "faults_sync"])
def test_nothing_leaks_runs_twice_or_goes_wrong(package):
    dice, runs = random.Random(2), Counter()

    def command(x, fails):
        token = x.json["command"].removeprefix("echo ")
        runs[token] += 1
        frames = [init(token), stdout(token), DONE]
        cuts = [streams(*frames[:length], then=drop) for length in (1, 2, 3)]
        (dice.choice(LOSSES + cuts) if fails else streams(*frames))(x)

    def unreliable(x):
        roll = dice.random()
        time.sleep(dice.choice([0, 0, 0.002]))
        if roll < 0.05:
            dice.choice(REFUSALS)(x)
        elif x.operation == "run_command":
            command(x, fails=roll < 0.15)
        else:
            (unheard(dice.choice(LOSSES)) if roll < 0.1 else well)(x)

    with Scripted() as server:
        server.always("*", unreliable)
        client = subprocess.run(
            [sys.executable, "-W", "error", "-m", f"tests.{package}.soak_client", str(CYCLES)],
            env=os.environ | {"OPEN_SANDBOX_DOMAIN": server.domain},
            cwd=Path(__file__).parents[1],
            capture_output=True,
            text=True,
        )
    print(package, client.stdout)
    assert (client.returncode, client.stderr) == (0, "")
    outcomes, warm, end = json.loads(client.stdout).values()
    assert server.sandboxes == {}
    assert set(runs.values()) == {1}
    assert outcomes.keys() == {"right", "raised", "interrupted"}
    assert (end["descriptors"], end["threads"]) == (warm["descriptors"], warm["threads"])
    assert end["objects"] - warm["objects"] < 2000
    assert end["memory"] - warm["memory"] < 8 * 2**20
