"""`run`, `exec` and `shell`: a process in a sandbox, joined to this one's streams and terminal."""

from __future__ import annotations

import errno
import os
import select
import signal
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from queue import Queue, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

from . import console
from .connection import configure, connect, launch
from .console import Refusal

if TYPE_CHECKING:
    from opensandbox import SandboxSync
    from opensandbox.sync.processes import SandboxProcessSync

_SHELL = 'exec "$(command -v bash || echo sh)"'
_TIMED_OUT = 124
_READ, _READS_AHEAD = 128 * 1024, 32


def run(args: Namespace) -> int:
    with launch(args, configure(args), kill_on_exit=True, keep_alive=True) as sandbox:
        return _attach(sandbox, args, {})


def execute(args: Namespace) -> int:
    with connect(args, args.target) as sandbox:
        return _attach(sandbox, args, dict(args.env))


def _attach(sandbox: SandboxSync, args: Namespace, env: dict[str, str]) -> int:
    command = args.words if len(args.words) > 1 else (args.words or [_SHELL])[0]
    reads = not args.no_stdin and not _in_background()
    keyboard = reads and os.isatty(0) and os.name == "posix"
    pty = keyboard and os.isatty(1) and os.isatty(2) if args.tty is None else args.tty
    if pty and "256color" in os.environ.get("TERM", ""):
        env = {"TERM": "xterm-256color", **dict(args.env)}
    size, failures = _size(), list[Exception]()

    with sandbox.spawn(command, cwd=args.cwd, env=env, pty=pty, cols=size[0], rows=size[1]) as process:

        def beside(work: Callable[[], object]) -> None:
            """Work in a thread. Its failure ends the process, which must not take part of its input for all."""

            def guarded() -> None:
                try:
                    work()
                except Exception as e:
                    if process.exit_code is None:
                        failures.append(e)
                        process.close()

            Thread(target=guarded, daemon=True).start()

        try:
            with _terminal(process, size, beside) if pty and keyboard else nullcontext():
                beside(lambda: _feed(process, beside) if reads else process.close_stdin())
                if args.timeout:
                    beside(lambda: _expire(args.timeout))
                for chunk in process:
                    console.write(1 if chunk.stream == "stdout" else 2, chunk.data)
            status = process.wait()
        except Exception as e:
            failures.append(e)
    if failures:
        raise failures[0]
    return status


def _expire(seconds: float) -> None:
    time.sleep(seconds)
    raise Refusal(f"The command was killed after {seconds:g} s", _TIMED_OUT)


def _feed(process: SandboxProcessSync, beside: Callable[[Callable[[], object]], None]) -> None:
    """Each send waits for the sandbox, so stdin is read meanwhile, and all that has come goes in the next one."""
    pieces: Queue[bytes] = Queue(_READS_AHEAD)

    def read() -> None:
        while piece := _read():
            pieces.put(piece)
        pieces.put(b"")

    beside(read)
    while process.exit_code is None:
        batch = [pieces.get(), *(pieces.get() for _ in range(min(pieces.qsize(), _READS_AHEAD - 1)))]
        process.send_stdin(b"".join(batch))
        if not batch[-1]:
            return process.close_stdin()
    return None


def _read() -> bytes:
    while True:
        try:
            return os.read(0, _READ)
        except BlockingIOError:
            select.select([0], [], [])
        except OSError as e:
            if e.errno == errno.EBADF:  # nohup's way to say that there is no input
                return b""
            raise Refusal(f"The input cannot be read: {e.strerror}") from e


def _in_background() -> bool:
    """Such a job, like one under `timeout`, would be stopped for reading its terminal."""
    with suppress(OSError, AttributeError):
        return os.tcgetpgrp(0) != os.getpgrp()
    return False


def _size() -> tuple[int, int]:
    for descriptor in (0, 1):
        with suppress(OSError):
            cols, rows = os.get_terminal_size(descriptor)
            return cols or 80, rows or 24
    return 80, 24


@contextmanager
def _terminal(
    process: SandboxProcessSync, size: tuple[int, int], beside: Callable[[Callable[[], object]], None]
) -> Iterator[None]:
    """Every key goes to the sandbox's terminal, which follows the size of this one."""
    import termios
    import tty

    resized: SimpleQueue[int] = SimpleQueue()  # unlike an Event, safe in a signal handler

    def follow() -> None:
        while resized.get():
            process.resize(*_size())

    signal.signal(signal.SIGWINCH, lambda number, _: resized.put(number))
    if _size() != size:
        process.resize(*_size())
    beside(follow)
    before = termios.tcgetattr(0)
    try:
        tty.setraw(0, termios.TCSADRAIN)  # the default would drop what was typed ahead
        yield
    finally:
        with suppress(termios.error):  # its window may have been closed
            termios.tcsetattr(0, termios.TCSADRAIN, before)
