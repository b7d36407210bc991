from __future__ import annotations

from ..model import Model


class CredentialProxyConfig(Model):
    """Switches on the proxy that adds vault credentials to outbound requests."""

    enabled: bool = False
