"""Ctrl-C, SIGTERM, a hang-up and a closed pipe all unwind the command, so that it cleans up."""

import atexit
import os
import signal
from contextlib import suppress

_received: list[int] = []


def catch() -> None:
    atexit.register(_die)  # registered first, so it runs after the SDK's own clean-up
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, interrupt)


def interrupt(number: int, frame: object = None) -> None:
    """Only the first signal raises, since another exception would break off the clean-up."""
    _received.append(number)
    if len(_received) == 1:
        raise KeyboardInterrupt
    if number == signal.SIGINT:
        if _received[1:].count(number) > 1:
            _die()
        with suppress(OSError):
            os.write(2, b"\nopensandbox: Cleaning up. One more Ctrl-C quits, and may leave a sandbox to expire.\n")


def status() -> int:
    return 128 + (_received[0] if _received else signal.SIGINT)


def _die() -> None:
    """A shell stops its script or loop only if its child died of the signal."""
    if _received and os.name == "posix":
        signal.signal(_received[0], signal.SIG_DFL)
        signal.raise_signal(_received[0])
    elif _received:
        os._exit(status())
