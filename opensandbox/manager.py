"""The official import path of `SandboxManager`."""

from opensandbox.aio.manager import SandboxManager

__all__ = ["SandboxManager"]
