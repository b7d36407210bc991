"""The `opensandbox` command."""

import sys


def main(argv: list[str] | None = None) -> int:
    """Run the command with these arguments, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    if argv[:1] != ["serve"]:
        print("usage: opensandbox serve [OPTION...]", file=sys.stderr)
        return 2
    from opensandbox import local

    return local.main(argv[1:])
