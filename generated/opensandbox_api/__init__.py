"""A client for the OpenSandbox HTTP APIs. Generated from openapi/ by `make generate`: do not edit."""

from .client import Client

__all__ = ["Client"]
