"""Enter the sandbox, then serve each call on a thread."""

import _thread
import json
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import archive, environment, files, processes, root, transfer, usage
from .wire import Call, Refusal


def new_socket(call: Call) -> None:
    """Hand over a socket in the sandbox's network."""
    with socket.socket() as made:
        call.reply(None, [made.fileno()])


FUNCTIONS: list[Callable[..., Any]] = [
    *(files.info, files.listing, files.search, files.replace, files.move, files.chmod),
    *(files.make_directories, files.remove_files, files.remove_directories),
    *(processes.send_signal, processes.freeze, environment.working_directory, usage.metrics),
]
"""These return their result, while dialogues talk on the call themselves."""
DIALOGUES: list[Callable[..., Any]] = [
    *(processes.spawn, transfer.upload, transfer.download, archive.pack, archive.unpack, new_socket)
]
OPERATIONS = {function.__name__: function for function in FUNCTIONS + DIALOGUES}


def serve(call: Call) -> None:
    with call.socket, suppress(OSError):
        try:
            name, arguments = json.loads(call.read())
            if (operation := OPERATIONS[name]) in DIALOGUES:
                operation(call, **arguments)
            else:
                call.reply(operation(**arguments))
        except Refusal as refusal:
            call.reply(refusal.args, key="error")
        except FileNotFoundError as error:
            call.reply([404, "FILE_NOT_FOUND", f"file not found. {error}"], key="error")
        except Exception as error:
            call.reply([500, "RUNTIME_ERROR", str(error) or repr(error)], key="error")


def main() -> None:
    if os.getpid() != 1:
        sys.exit("the agent runs only as the first process of a sandbox")
    control = Call(0)
    config = json.loads(control.read())
    # From here on, an import would load what the sandbox put at that path.
    sys.path.clear()
    sys.meta_path.clear()
    oom_score = usage.OomScore()
    root.enter(**config["root"])
    while os.open(os.devnull, os.O_RDONLY) < 3:  # Keep clear of the numbers that a child's streams are moved to.
        pass
    environment.BASE.update(config["env"])
    processes.supervise(config["pids"], config["watched_memory"], oom_score)
    control.reply(None)
    # socket.recv_fds drops its flags, and a child that is forked meanwhile must not inherit the call.
    while ancillary := control.socket.recvmsg(1, socket.CMSG_LEN(4), socket.MSG_CMSG_CLOEXEC)[1]:
        call = Call(int.from_bytes(ancillary[0][2], sys.byteorder))
        try:
            _thread.start_new_thread(serve, (call,))
        except RuntimeError:
            with call.socket, suppress(OSError):
                call.reply([500, "RUNTIME_ERROR", "the sandbox is at its limit of processes"], key="error")
    os._exit(0)
