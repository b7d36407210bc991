"""Exact processes."""

from .link import Link


class Processes:
    """The part of a sandbox handle that runs processes with exact input and output."""

    _link: Link
