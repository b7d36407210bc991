"""The embedded runtime: an OpenSandbox server whose sandboxes are bubblewrap containers."""


def main(argv: list[str]) -> int:
    """Run the server with these command-line arguments until it is told to stop, and return the exit status."""
    from .launch import launch

    return launch(argv)


def diagnose() -> str | None:
    """Return None if sandboxes can run on this machine, or else the cause and its remedy."""
    from .bubblewrap import probe

    return probe()
