"""Change credentials and bindings in one step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "PATCH"
PATH = "/credential-vault"


def request(*, body: models.CredentialVaultPatchRequest) -> Call[models.CredentialVaultState]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("patch_vault", METHOD, PATH, _parse, json=to_wire(body))


def _parse(response: httpx.Response) -> models.CredentialVaultState:
    return read_json(models.CredentialVaultState, response)


def sync_detailed(*, client: Client, body: models.CredentialVaultPatchRequest) -> Response[models.CredentialVaultState]:
    """Change credentials and bindings in one step."""
    return client.send(request(body=body))


def sync(*, client: Client, body: models.CredentialVaultPatchRequest) -> models.CredentialVaultState:
    """Change credentials and bindings in one step."""
    return result(client.send(request(body=body)))


async def asyncio_detailed(
    *, client: Client, body: models.CredentialVaultPatchRequest
) -> Response[models.CredentialVaultState]:
    """Change credentials and bindings in one step."""
    return await client.asend(request(body=body))


async def asyncio(*, client: Client, body: models.CredentialVaultPatchRequest) -> models.CredentialVaultState:
    """Change credentials and bindings in one step."""
    return result(await client.asend(request(body=body)))
