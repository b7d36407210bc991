"""A small evaluation harness: copy a repository in, run its tests in 8 forks at once, and bring the reports out.

    python examples/harness.py REPOSITORY REPORTS [--image python:3.11] [--timeout 60]

Each fork gets a share of the repository's test_*.py files. It uses the embedded runtime unless OPEN_SANDBOX_DOMAIN
names a server. The exit code is 0 only if every share passed.
"""

import argparse
import asyncio
import os
import sys
from pathlib import Path

from opensandbox import Sandbox
from opensandbox.models.filesystem import SearchEntry

FORKS = 8
REPOSITORY, REPORTS = "/tmp/repository", "/tmp/reports"
RUN = f'mkdir -p {REPORTS} && python3 -m unittest -v "$@" > {REPORTS}/unittest.log 2>&1'


async def run_share(base: Sandbox, tests: list[str], timeout: float, reports: Path) -> str:
    async with await base.fork() as fork:  # it inherits kill_on_exit
        result = await fork.exec(["sh", "-c", RUN, "sh", *tests], cwd=REPOSITORY, timeout=timeout)
        # The tests were free to write anything here, so the download gets a limit.
        await fork.files.download(REPORTS, reports, max_bytes=100 * 1024**2)
    return "timed out" if result.timed_out else "failed" if result.exit_code else "passed"


async def evaluate(repository: Path, reports: Path, image: str, timeout: float) -> bool:
    async with await Sandbox.create(image, kill_on_exit=True, keep_alive=True) as base:
        await base.files.upload(repository, REPOSITORY, exclude=[".git", ".venv", "__pycache__"])
        # Install dependencies here, once: every fork starts with the result.
        found = await base.files.search(SearchEntry(path=REPOSITORY, pattern="test_*.py"))
        tests = sorted(entry.path.removeprefix(f"{REPOSITORY}/") for entry in found)
        shares = [tests[number::FORKS] for number in range(min(FORKS, len(tests)))]
        async with asyncio.TaskGroup() as group:
            runs = [
                group.create_task(run_share(base, share, timeout, reports / f"fork-{number}"))
                for number, share in enumerate(shares)
            ]
    for number, (share, run) in enumerate(zip(shares, runs, strict=True)):
        print(f"fork-{number}: {run.result()}: {' '.join(share)}")
    if not tests:
        print(f"{repository} has no test_*.py file")
    return {run.result() for run in runs} == {"passed"}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("repository", type=Path)
    parser.add_argument("reports", type=Path)
    parser.add_argument("--image", default="host", help="an image that has Python")
    parser.add_argument("--timeout", type=float, default=60, help="seconds for each fork's tests")
    os.environ.setdefault("OPEN_SANDBOX_DOMAIN", "local")
    sys.exit(0 if asyncio.run(evaluate(**vars(parser.parse_args()))) else 1)
