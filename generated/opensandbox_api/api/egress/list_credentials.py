"""List the vault's credentials, without their values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/credential-vault/credentials"


def request() -> Call[models.CredentialListResponse]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("list_credentials", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.CredentialListResponse:
    return read_json(models.CredentialListResponse, response)


def sync_detailed(*, client: Client) -> Response[models.CredentialListResponse]:
    """List the vault's credentials, without their values."""
    return client.send(request())


def sync(*, client: Client) -> models.CredentialListResponse:
    """List the vault's credentials, without their values."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.CredentialListResponse]:
    """List the vault's credentials, without their values."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.CredentialListResponse:
    """List the vault's credentials, without their values."""
    return result(await client.asend(request()))
