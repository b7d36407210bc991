"""One bubblewrap container and the line to its agent."""

import asyncio
import os
import random
import signal
import socket
from contextlib import suppress
from typing import Any, ClassVar

import msgspec

from . import bubblewrap, cgroups, images
from .agent import main as agent  # Importing it here also leaves its bytecode for the containers to load.
from .api import ApiError, detach
from .channel import Channel, ended, ready
from .settings import HOST_IMAGE
from .spec import Limits
from .volumes import Mount

BOOT = "import sys; sys.path.append('/code'); from agent.main import main; main()"
IDS = 1 << 16


def _host_ids() -> tuple[int, int] | None:
    """Under root, the host ids that the sandbox's users get: a block that systemd and useradd leave unassigned."""
    available = bubblewrap.mapped_ids()
    if available >= 1 << 31:
        return 0x70000000 + random.randrange(4000) * IDS, IDS
    return (65534, 1) if available > 1 else None  # Root of a container that has few ids lends "nobody".


class Container:
    closed: asyncio.Task[str]
    """Done when nothing of the container is left, with what it printed."""

    _live: ClassVar[set["Container"]] = set()

    def __init__(self, name: str, limits: Limits) -> None:
        self.name, self.limits = name, limits
        self.controllers: set[str] = set()
        self._pid: int | None = None
        self._sending = asyncio.Lock()
        self.undisturbed = asyncio.Lock()
        """While this is held, new calls wait."""
        self.spawning = asyncio.Semaphore(2)
        """The agent forks one at a time, and each thread that waits there makes the fork slower."""

    async def start(self, image: str, env: dict[str, str], mounts: list[Mount], host_network: bool) -> None:
        argv = [*bubblewrap.command(host_network), "--ro-bind", os.path.dirname(agent.__file__), "/code/agent"]
        if image != HOST_IMAGE:
            argv += ["--ro-bind", image, images.STAGED_IMAGE]
        volumes = []
        for index, mount in enumerate(mounts):
            argv += ["--ro-bind" if mount.read_only else "--bind", mount.host_path, f"/volumes/{index}"]
            volumes.append({"source": argv[-1], "target": mount.target, "identity": mount.identity})
        root = {"disk": self.limits.disk, "ids": _host_ids(), "own_network": not host_network, "volumes": volumes}
        root |= images.layout(image, host_network)

        ours, theirs = socket.socketpair()
        self._control = Channel(ours)
        with theirs:
            argv += ["--info-fd", "1", bubblewrap.PYTHON, "-I", "-S", "-X", "utf8", "-c", BOOT]
            pipe = asyncio.subprocess.PIPE
            self._process = await asyncio.create_subprocess_exec(
                *argv, stdin=theirs.fileno(), stdout=pipe, stderr=pipe, env={}, cwd="/", start_new_session=True
            )
        assert self._process.stdout
        self.closed = detach(self._close())
        self._live.add(self)
        try:
            self._pid = pid = msgspec.json.decode(await self._process.stdout.readuntil(b"}"))["child-pid"]
            self.controllers = await asyncio.to_thread(cgroups.confine, self.name, pid, self.limits)
            watched = None if "memory" in self.controllers else self.limits.memory
            config = {
                "root": root,
                "env": images.ENV | env | {"OPENSANDBOX_ID": self.name},
                "pids": self.limits.pids,
                "watched_memory": watched,
            }
            await self._control.write(msgspec.json.encode(config))
            await self._control.result()
        except (ApiError, asyncio.IncompleteReadError):
            output = await self.closed
            await asyncio.to_thread(cgroups.release, self.name)
            cause = output.strip().rpartition("\n")[2] or "it was killed, probably for lack of memory"
            raise OSError(bubblewrap.explain(cause) if "not permitted" in cause else cause) from None

    async def _close(self) -> str:
        assert self._process.stderr
        output = b""
        while data := await self._process.stderr.read(4096):
            output = (output + data)[-4096:]
        await self._process.wait()
        await asyncio.to_thread(cgroups.release, self.name)
        async with self._sending:
            self._control.socket.close()
        self._live.discard(self)
        return output.decode(errors="replace")

    async def stop(self) -> None:
        """The kernel ends every process of a namespace with its first, and frees the mounts with the last."""
        if self._process.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._pid or self._process.pid, signal.SIGKILL)
        await asyncio.shield(self.closed)

    @classmethod
    async def stop_all(cls) -> None:
        await asyncio.gather(*(container.stop() for container in cls._live))

    async def open(self, operation: str, **arguments: object) -> Channel:
        """Start a call. The caller closes the channel."""
        async with self.undisturbed:
            pass
        return await self.open_now(operation, **arguments)

    async def open_now(self, operation: str, **arguments: object) -> Channel:
        ours, theirs = socket.socketpair()
        channel = Channel(ours)
        try:
            with theirs:
                await self._hand_over(theirs)
            await channel.write(msgspec.json.encode([operation, arguments]))
        except BaseException:
            ours.close()
            raise
        return channel

    async def _hand_over(self, connection: socket.socket) -> None:
        async with self._sending:
            while True:
                try:
                    socket.send_fds(self._control.socket, [b"."], [connection.fileno()])
                except BlockingIOError:
                    await ready([self._control.socket.fileno()], writing=True)
                except OSError:
                    raise ended() from None
                else:
                    return

    async def call(self, operation: str, **arguments: object) -> Any:
        with await self.open(operation, **arguments) as channel:
            return await channel.result()
