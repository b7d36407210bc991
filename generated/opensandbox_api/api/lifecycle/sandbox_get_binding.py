"""Describe one binding in a sandbox's vault."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/sandboxes/{sandbox_id}/credential-vault/bindings/{binding_name}"


def request(sandbox_id: str, binding_name: str) -> Call[models.CredentialBindingMetadata]:
    """The request, ready to send. An argument that is None is left out."""
    return Call(
        "sandbox_get_binding",
        METHOD,
        PATH.format(sandbox_id=segment("sandbox_id", sandbox_id), binding_name=segment("binding_name", binding_name)),
        _parse,
    )


def _parse(response: httpx.Response) -> models.CredentialBindingMetadata:
    return read_json(models.CredentialBindingMetadata, response)


def sync_detailed(sandbox_id: str, binding_name: str, *, client: Client) -> Response[models.CredentialBindingMetadata]:
    """Describe one binding in a sandbox's vault."""
    return client.send(request(sandbox_id, binding_name))


def sync(sandbox_id: str, binding_name: str, *, client: Client) -> models.CredentialBindingMetadata:
    """Describe one binding in a sandbox's vault."""
    return result(client.send(request(sandbox_id, binding_name)))


async def asyncio_detailed(
    sandbox_id: str, binding_name: str, *, client: Client
) -> Response[models.CredentialBindingMetadata]:
    """Describe one binding in a sandbox's vault."""
    return await client.asend(request(sandbox_id, binding_name))


async def asyncio(sandbox_id: str, binding_name: str, *, client: Client) -> models.CredentialBindingMetadata:
    """Describe one binding in a sandbox's vault."""
    return result(await client.asend(request(sandbox_id, binding_name)))
