# Generated from opensandbox/aio/processes.py by `make generate`. Do not edit.
"""Exact processes."""

from .link import LinkSync


class ProcessesSync:
    """The part of a sandbox handle that runs processes with exact input and output."""

    _link: LinkSync
