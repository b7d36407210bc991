"""The TLS context, which costs about 30 ms to build and so is built once, and only for https."""

import os
import ssl
from functools import cache

import httpx


def tls_context() -> ssl.SSLContext:
    """Trusts what httpx trusts: SSL_CERT_FILE, else SSL_CERT_DIR, else certifi's bundle."""
    return _build(os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR"))


@cache
def _build(*settings: str | None) -> ssl.SSLContext:
    return httpx.create_ssl_context()
