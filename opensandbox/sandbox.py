"""The official import path of `Sandbox`."""

from opensandbox.aio.sandbox import Sandbox

__all__ = ["Sandbox"]
