"""Reads a row and its sandboxes on each line, and answers with its figures, measured in a fork with fresh memory."""

import asyncio
import json
import logging
import os
import sys
import traceback
from typing import Any

from . import sweep, table  # noqa: F401
from .measure import ASYNC, OURS, ROWS, Bench


async def measure(name: str, sandbox_ids: dict[str, str]) -> dict[str, Any]:
    b = Bench(sandbox_ids=sandbox_ids, **json.loads(sys.argv[1]))
    async with await b.connect() as b.box:
        await ROWS[name][0](b)
    return b.result


if __name__ == "__main__":
    logging.disable()
    if ASYNC and OURS:
        import aiohttp  # noqa: F401  # or each fork would spend its time on this
    for line in sys.stdin:
        if child := os.fork():
            if status := os.waitpid(child, 0)[1]:
                print(json.dumps({"error": f"the process ended with status {status}"}), flush=True)
            continue
        try:
            result: Any = asyncio.run(measure(*json.loads(line))) if ASYNC else measure(*json.loads(line))
        except Exception as e:
            result = {"error": traceback.format_exception_only(e)[0].strip()[:300]}
        print(json.dumps(result), flush=True)
        os._exit(0)
