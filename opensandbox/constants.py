"""The package's version and the ports that OpenSandbox reserves in every sandbox."""

_DISTRIBUTION = "1.3.0+independent"
"""Without the label, pip would take an installed official SDK for this one and leave it in place."""
VERSION = _DISTRIBUTION.partition("+")[0]

DEFAULT_EXECD_PORT = 44772
DEFAULT_EGRESS_PORT = 18080
