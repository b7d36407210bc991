"""The error for an answer that is not a success."""

from collections.abc import Mapping

__all__ = ["UnexpectedStatus"]


class UnexpectedStatus(Exception):
    """The server answered with a status outside 2xx. `content` is the body as it came, JSON or not."""

    def __init__(self, status_code: int, content: bytes, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(status_code, content)
        self.status_code = status_code
        self.content = content
        self.headers: Mapping[str, str] = {} if headers is None else headers

    def __str__(self) -> str:
        return f"Unexpected status code {self.status_code}: {self.content[:1000].decode(errors='replace')}"
