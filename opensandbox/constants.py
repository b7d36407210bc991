"""The package's version and the ports that OpenSandbox reserves in every sandbox."""

VERSION = "1.3.0"

DEFAULT_EXECD_PORT = 44772
DEFAULT_EGRESS_PORT = 18080
