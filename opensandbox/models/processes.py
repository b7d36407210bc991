"""What `exec`, `spawn` and `shell` give."""

from typing import Literal, NamedTuple

from opensandbox_api.model import Model

__all__ = ["ExecResult", "OutputChunk"]


class OutputChunk(NamedTuple):
    """Bytes that a process wrote. A chunk may end inside a line or a character."""

    stream: Literal["stdout", "stderr"]
    data: bytes


class ExecResult(Model):
    """How a command ended, and exactly what it wrote."""

    exit_code: int
    """As a shell reports it: 128 + N after signal N, and so 137 after a timeout."""
    stdout: bytes = b""
    stderr: bytes = b""
    timed_out: bool = False
    """Whether the command was killed for passing its `timeout`."""
    truncated: bool = False
    """Whether a stream passed the config's `max_output_bytes`, so that only its start is here."""

    @property
    def text(self) -> str:
        """`stdout` as UTF-8, with U+FFFD for what is not."""
        return self.stdout.decode(errors="replace")

    @property
    def error_text(self) -> str:
        """The same for `stderr`."""
        return self.stderr.decode(errors="replace")
