from __future__ import annotations

import ipaddress
from typing import Literal

from ..model import Model, field


class NetworkRule(Model):
    """Allows or denies outbound traffic to a target, to some ports, or to both."""

    action: Literal["allow", "deny"]
    target: str | None = None
    """A domain, a wildcard domain, an IP address or a CIDR block."""
    ports: list[int] | None = field(
        default=None,
        limits={"minItems": 1, "maxItems": 256, "uniqueItems": True, "items": {"minimum": 1, "maximum": 65535}},
    )
    """TCP ports. They cannot be combined with a domain."""

    def _check(self) -> None:
        self.target = (self.target or "").strip() or None
        if not (self.target or self.ports):
            raise ValueError("give a target, ports, or both")
        if self.target and self.ports:
            address, slash, prefix = self.target.partition("/")
            try:
                ipaddress.ip_network(self.target, strict=False)
                # Python also takes a netmask after the slash, and a zone before it. The sidecar takes neither.
                numeric = not slash or (prefix.isdigit() and "%" not in address)
            except ValueError:
                numeric = False
            if not numeric:
                raise ValueError(f"ports need an IP address or CIDR block as the target, not {self.target!r}")
