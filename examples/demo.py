"""Write a program into a sandbox, stream its output and catch an error: once blocking, once with asyncio.

It uses the embedded runtime. For a server, set OPEN_SANDBOX_DOMAIN and OPEN_SANDBOX_API_KEY, and name an image that
has Python: `python examples/demo.py python:3.11`.
"""

import asyncio
import os
import sys

from opensandbox import Sandbox, SandboxSync
from opensandbox.exceptions import SandboxFileNotFoundException

PROGRAM = """
import time
for number in (1, 2, 3):
    print(f"{number} squared is {number ** 2}", flush=True)
    time.sleep(0.2)
"""


def blocking(image: str) -> None:
    with SandboxSync.create(image, kill_on_exit=True) as sandbox:
        print(f"Blocking, in sandbox {sandbox.id}")
        sandbox.files.write_file("/tmp/squares.py", PROGRAM)
        for event in sandbox.commands.stream("python3 /tmp/squares.py"):
            if event.type in ("stdout", "stderr") and event.text:
                print("  ", event.text.rstrip())
        try:
            sandbox.files.read_file("/tmp/missing.txt")
        except SandboxFileNotFoundException as error:
            print(f"   Caught {type(error).__name__}: status {error.status}, code {error.code}")


async def with_asyncio(image: str) -> None:
    async with await Sandbox.create(image, kill_on_exit=True) as sandbox:
        print(f"With asyncio, in sandbox {sandbox.id}")
        await sandbox.files.write_file("/tmp/squares.py", PROGRAM)
        async for event in sandbox.commands.stream("python3 /tmp/squares.py"):
            if event.type in ("stdout", "stderr") and event.text:
                print("  ", event.text.rstrip())
        try:
            await sandbox.files.read_file("/tmp/missing.txt")
        except SandboxFileNotFoundException as error:
            print(f"   Caught {type(error).__name__}: status {error.status}, code {error.code}")


if __name__ == "__main__":
    os.environ.setdefault("OPEN_SANDBOX_DOMAIN", "local")
    image = sys.argv[1] if len(sys.argv) > 1 else "host"
    blocking(image)
    asyncio.run(with_asyncio(image))
