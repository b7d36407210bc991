"""Describe a sandbox's vault, without its secrets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/sandboxes/{sandbox_id}/credential-vault"


def request(sandbox_id: str) -> Call[models.CredentialVaultState]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("sandbox_get_vault", METHOD, PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)), _parse)


def _parse(response: httpx.Response) -> models.CredentialVaultState:
    return read_json(models.CredentialVaultState, response)


def sync_detailed(sandbox_id: str, *, client: Client) -> Response[models.CredentialVaultState]:
    """Describe a sandbox's vault, without its secrets."""
    return client.send(request(sandbox_id))


def sync(sandbox_id: str, *, client: Client) -> models.CredentialVaultState:
    """Describe a sandbox's vault, without its secrets."""
    return result(client.send(request(sandbox_id)))


async def asyncio_detailed(sandbox_id: str, *, client: Client) -> Response[models.CredentialVaultState]:
    """Describe a sandbox's vault, without its secrets."""
    return await client.asend(request(sandbox_id))


async def asyncio(sandbox_id: str, *, client: Client) -> models.CredentialVaultState:
    """Describe a sandbox's vault, without its secrets."""
    return result(await client.asend(request(sandbox_id)))
