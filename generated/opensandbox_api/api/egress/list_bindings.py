"""List the vault's bindings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/credential-vault/bindings"


def request() -> Call[models.CredentialBindingListResponse]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("list_bindings", METHOD, PATH, _parse)


def _parse(response: httpx.Response) -> models.CredentialBindingListResponse:
    return read_json(models.CredentialBindingListResponse, response)


def sync_detailed(*, client: Client) -> Response[models.CredentialBindingListResponse]:
    """List the vault's bindings."""
    return client.send(request())


def sync(*, client: Client) -> models.CredentialBindingListResponse:
    """List the vault's bindings."""
    return result(client.send(request()))


async def asyncio_detailed(*, client: Client) -> Response[models.CredentialBindingListResponse]:
    """List the vault's bindings."""
    return await client.asend(request())


async def asyncio(*, client: Client) -> models.CredentialBindingListResponse:
    """List the vault's bindings."""
    return result(await client.asend(request()))
