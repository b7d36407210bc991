"""Change a sandbox's credentials and bindings in one step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ..._values import to_wire
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "PATCH"
PATH = "/sandboxes/{sandbox_id}/credential-vault"


def request(sandbox_id: str, *, body: models.CredentialVaultPatchRequest) -> Call[models.CredentialVaultState]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "sandbox_patch_vault",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id)),
        _parse,
        json=to_wire(body),
    )


def _parse(response: httpx.Response) -> models.CredentialVaultState:
    return read_json(models.CredentialVaultState, response)


def sync_detailed(
    sandbox_id: str, *, client: Client, body: models.CredentialVaultPatchRequest
) -> Response[models.CredentialVaultState]:
    """Change a sandbox's credentials and bindings in one step."""
    return client.send(request(sandbox_id, body=body))


def sync(sandbox_id: str, *, client: Client, body: models.CredentialVaultPatchRequest) -> models.CredentialVaultState:
    """Change a sandbox's credentials and bindings in one step."""
    return result(client.send(request(sandbox_id, body=body)))


async def asyncio_detailed(
    sandbox_id: str, *, client: Client, body: models.CredentialVaultPatchRequest
) -> Response[models.CredentialVaultState]:
    """Change a sandbox's credentials and bindings in one step."""
    return await client.asend(request(sandbox_id, body=body))


async def asyncio(
    sandbox_id: str, *, client: Client, body: models.CredentialVaultPatchRequest
) -> models.CredentialVaultState:
    """Change a sandbox's credentials and bindings in one step."""
    return result(await client.asend(request(sandbox_id, body=body)))
