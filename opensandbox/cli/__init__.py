"""The `opensandbox` command. The SDK is loaded only once the arguments have been understood."""

import os
import sys
from importlib import import_module

from . import arguments, console, signals


def main(argv: list[str] | None = None) -> int:
    """Run the command with these arguments, and return its exit status. It takes over the process's signals."""
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:  # or a socket would take the place of a closed stream
        pass
    os.close(spare)
    args = arguments.parse(sys.argv[1:] if argv is None else argv)
    if args.name == "serve":
        from opensandbox import local

        return local.main([f"--api-key={args.api_key}"] * bool(args.api_key) + args.words)
    # httpx loads its own command line, with click and rich, wherever those are installed.
    sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
    try:
        signals.catch()
        module, _, function = arguments.COMMANDS[args.name][0].partition(":")
        return getattr(import_module(module, __name__), function)(args) or 0
    except KeyboardInterrupt as e:
        console.report_notes(e)
        return signals.status()
    except Exception as e:
        console.report(e, args.debug)
        return e.status if isinstance(e, console.Refusal) and e.status else 125 if args.name in arguments.RUNNERS else 1
