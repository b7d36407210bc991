"""Describe one credential, without its value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/credential-vault/credentials/{credential_name}"


def request(credential_name: str) -> Call[models.CredentialMetadata]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "get_credential", METHOD, PATH.format(credential_name=segment("credential_name", credential_name)), _parse
    )


def _parse(response: httpx.Response) -> models.CredentialMetadata:
    return read_json(models.CredentialMetadata, response)


def sync_detailed(credential_name: str, *, client: Client) -> Response[models.CredentialMetadata]:
    """Describe one credential, without its value."""
    return client.send(request(credential_name))


def sync(credential_name: str, *, client: Client) -> models.CredentialMetadata:
    """Describe one credential, without its value."""
    return result(client.send(request(credential_name)))


async def asyncio_detailed(credential_name: str, *, client: Client) -> Response[models.CredentialMetadata]:
    """Describe one credential, without its value."""
    return await client.asend(request(credential_name))


async def asyncio(credential_name: str, *, client: Client) -> models.CredentialMetadata:
    """Describe one credential, without its value."""
    return result(await client.asend(request(credential_name)))
