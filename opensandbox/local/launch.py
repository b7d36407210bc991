"""Start-up: check the machine, take a port, announce it, and only then load the server."""

import json
import os
import socket
import sys

from .bubblewrap import probe
from .settings import parse


def launch(argv: list[str]) -> int:
    try:
        settings = parse(argv)
        if problem := probe():
            raise ValueError(problem)
        family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        listener = socket.create_server((settings.host, settings.port), family=family, backlog=4096)
    except (ValueError, OverflowError, OSError) as error:
        if any(argument.startswith("--owner") for argument in argv):
            print(json.dumps({"error": str(error)}), flush=True)
        else:
            print(f"Cannot serve: {error}", file=sys.stderr)
        return 1

    # Connections queue on the listener, so the client gets on with its own start-up while aiohttp loads.
    host = f"[{settings.host}]" if family == socket.AF_INET6 else settings.host
    print(json.dumps({"domain": f"{host}:{listener.getsockname()[1]}", "api_key": settings.api_key}), flush=True)
    if settings.owner is not None:
        # Whoever reads the owner's output must not have to wait for this process too.
        with open(os.devnull, "w") as null:
            os.dup2(null.fileno(), 1)
            os.dup2(null.fileno(), 2)

    from .server import serve

    serve(settings, listener)
    return 0
