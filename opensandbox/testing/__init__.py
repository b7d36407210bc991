"""Test your own code: fault injection, and pytest fixtures that come with the package.

pytest loads this package in every run, so it imports nothing until it is used.
"""

from typing import TYPE_CHECKING

from opensandbox_api._lazy import lazy

if TYPE_CHECKING:
    from .faults import Fault, inject

__all__ = ["Fault", "inject"]

if not TYPE_CHECKING:
    __getattr__, __dir__ = lazy(__name__, dict.fromkeys(__all__, ".faults"))
