"""Describe the vault, without its secrets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/credential-vault"


def request() -> Call[models.CredentialVaultState]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_vault", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.CredentialVaultState:
    return read_json(models.CredentialVaultState, response)


def sync_detailed(*, client: Client) -> Response[models.CredentialVaultState]:
    """Describe the vault, without its secrets."""
    return client.send(request())


def sync(*, client: Client) -> models.CredentialVaultState:
    """Describe the vault, without its secrets."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.CredentialVaultState]:
    """Describe the vault, without its secrets."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.CredentialVaultState:
    """Describe the vault, without its secrets."""
    return result(await client.asend(request()))
