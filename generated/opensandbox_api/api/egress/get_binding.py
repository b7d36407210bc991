"""Describe one binding."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ... import models
from ..._calls import read_json, segment
from ...client import Client, result
from ...types import Call, Response

if TYPE_CHECKING:
    import httpx

METHOD = "GET"
PATH = "/credential-vault/bindings/{binding_name}"


def request(binding_name: str) -> Call[models.CredentialBindingMetadata]:
    """The request, ready to send. An argument that is None is left out."""
    return Call("get_binding", METHOD, PATH.format(binding_name=segment("binding_name", binding_name)), _parse)


def _parse(response: httpx.Response) -> models.CredentialBindingMetadata:
    return read_json(models.CredentialBindingMetadata, response)


def sync_detailed(binding_name: str, *, client: Client) -> Response[models.CredentialBindingMetadata]:
    """Describe one binding."""
    return client.send(request(binding_name))


def sync(binding_name: str, *, client: Client) -> models.CredentialBindingMetadata:
    """Describe one binding."""
    return result(client.send(request(binding_name)))


async def asyncio_detailed(binding_name: str, *, client: Client) -> Response[models.CredentialBindingMetadata]:
    """Describe one binding."""
    return await client.asend(request(binding_name))


async def asyncio(binding_name: str, *, client: Client) -> models.CredentialBindingMetadata:
    """Describe one binding."""
    return result(await client.asend(request(binding_name)))
