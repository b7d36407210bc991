"""Describe one credential in a sandbox's vault, without its value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/sandboxes/{sandbox_id}/credential-vault/credentials/{credential_name}"


def request(sandbox_id: str, credential_name: str) -> Call[models.CredentialMetadata]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "sandbox_get_credential",
        METHOD,
        PATH.format(
            sandbox_id=segment("sandbox_id", sandbox_id), credential_name=segment("credential_name", credential_name)
        ),
        _parse,
    )


def _parse(response: httpx.Response) -> models.CredentialMetadata:
    return read_json(models.CredentialMetadata, response)


def sync_detailed(sandbox_id: str, credential_name: str, *, client: Client) -> Response[models.CredentialMetadata]:
    """Describe one credential in a sandbox's vault, without its value."""
    return client.send(request(sandbox_id, credential_name))


def sync(sandbox_id: str, credential_name: str, *, client: Client) -> models.CredentialMetadata:
    """Describe one credential in a sandbox's vault, without its value."""
    return result(client.send(request(sandbox_id, credential_name)))


async def asyncio_detailed(
    sandbox_id: str, credential_name: str, *, client: Client
) -> Response[models.CredentialMetadata]:
    """Describe one credential in a sandbox's vault, without its value."""
    return await client.asend(request(sandbox_id, credential_name))


async def asyncio(sandbox_id: str, credential_name: str, *, client: Client) -> models.CredentialMetadata:
    """Describe one credential in a sandbox's vault, without its value."""
    return result(await client.asend(request(sandbox_id, credential_name)))
