"""Finds the embedded runtime's address, starting it on first use."""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from opensandbox.exceptions import ErrorKind, SandboxInternalException

_lock = threading.Lock()
_address: tuple[str, str] | None = None
_process: subprocess.Popen[bytes] | None = None


def address() -> tuple[str, str]:
    """The runtime's base URL and key. A forked child uses its parent's runtime."""
    global _address
    with _lock:
        if _address is None or (_process and _process.poll() is not None):
            _address = _start()
        return _address


def _start() -> tuple[str, str]:
    global _process
    if sys.platform != "linux":
        raise _refusal("it needs Linux. Run the program in a Linux VM or WSL 2, or set the domain to a server")
    # -P: a file in the working directory must not be imported in place of a library.
    command = [sys.executable, "-P", "-m", "opensandbox.local", "--owner", str(os.getpid())]
    path = os.pathsep.join(str(Path(entry).absolute()) for entry in sys.path[1:])
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "PYTHONPATH": path},
        start_new_session=True,
    )
    assert process.stdout
    said = b""
    with process.stdout:
        for said in process.stdout:
            if said.startswith(b"{"):
                break
    answer = json.loads(said) if said.startswith(b"{") else {"error": said.decode(errors="replace").strip()}
    if "error" in answer:
        process.wait()
        raise _refusal(answer["error"])
    _process = process
    return f"http://{answer['domain']}/v1", answer["api_key"]


def _refusal(reason: str) -> SandboxInternalException:
    error = SandboxInternalException(f"The embedded runtime cannot start: {reason}")
    return error.but(kind=ErrorKind.FEATURE_UNAVAILABLE)


def _after_fork() -> None:
    global _lock, _process
    _lock = threading.Lock()
    if _process:
        _process.returncode, _process = 0, None  # not this process's child


def _stop() -> None:
    """The runtime would see its owner end; stopping it first means that nothing outlives the program."""
    if _process:
        _process.terminate()
        with suppress(subprocess.TimeoutExpired):
            _process.wait(10)


atexit.register(_stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
