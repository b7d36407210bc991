"""Set up the credential vault."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "POST"
PATH = "/credential-vault"


def request(*, body: models.CredentialVaultCreateRequest) -> Call[models.CredentialVaultState]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("create_vault", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.CredentialVaultState:
    return read_json(models.CredentialVaultState, response)


def sync_detailed(
    *, client: Client, body: models.CredentialVaultCreateRequest
) -> Response[models.CredentialVaultState]:
    """Set up the credential vault."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CredentialVaultCreateRequest) -> models.CredentialVaultState:
    """Set up the credential vault."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.CredentialVaultCreateRequest
) -> Response[models.CredentialVaultState]:
    """Set up the credential vault."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CredentialVaultCreateRequest) -> models.CredentialVaultState:
    """Set up the credential vault."""
    return result(await client.asend(request(body=body)))
