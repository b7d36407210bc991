"""What a sandbox may reach, and the credentials that are added to its requests on the way out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from opensandbox._core.arguments import listed, text
from opensandbox._core.wire import unexpected
from opensandbox._native.aio import sleep
from opensandbox_api import models
from opensandbox_api.api import egress, lifecycle
from opensandbox_api.types import Call

from .http import Http
from .link import Link

T = TypeVar("T")

_VAULT_CACHE = 0.5
"""For this many seconds after a change, an older sidecar may still send the secrets that it had before."""


def _route(link: Link, to_sidecar: Call[T], to_server: Call[T]) -> tuple[Http, Call[T]]:
    """A sandbox made from a template has no sidecar: the lifecycle server answers for it."""
    return (link.server, to_server) if link.origin == "template" else (link.egress, to_sidecar)


async def get_policy(link: Link, probe: bool = False) -> models.NetworkPolicy:
    http, call = _route(link, egress.get_policy.request(), lifecycle.get_network_policy.request(link.id))
    response = await http.fetch(call, probe=probe)
    if policy := http.parse(call, response).policy:
        return policy
    raise unexpected(call.operation, response, "it holds no policy")


async def patch_rules(link: Link, rules: Iterable[models.NetworkRule]) -> None:
    body = [models.NetworkRule.model_validate(rule) for rule in listed(rules, "rules")]
    to_server = lifecycle.patch_network_policy.request(link.id, body=body)
    http, call = _route(link, egress.patch_policy.request(body=body), to_server)
    await http.fetch(call)


async def delete_rules(link: Link, targets: Iterable[str]) -> None:
    body = [text(target, "A target") for target in listed(targets, "targets")]
    to_server = lifecycle.delete_network_rules.request(link.id, body=body)
    http, call = _route(link, egress.delete_rules.request(body=body), to_server)
    await http.fetch(call)


class CredentialVault:
    """Secrets that the egress proxy adds to matching requests, and that code in the sandbox never sees."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def _call(self, call: Call[T]) -> T:
        if self._link.origin != "template":
            answer = await self._link.egress.call(call)
            if call.method in ("PATCH", "DELETE"):
                await sleep(_VAULT_CACHE)
            return answer
        call.path = (
            lifecycle.sandbox_get_vault.request(self._link.id).path.removesuffix(egress.get_vault.PATH) + call.path
        )
        return await self._link.server.call(call)

    async def create(
        self,
        *,
        credentials: Iterable[models.Credential | Mapping[str, Any]],
        bindings: Iterable[models.CredentialBinding | Mapping[str, Any]],
    ) -> models.CredentialVaultState:
        """Set up the vault. The sandbox must have been created with `credential_proxy`."""
        body = models.CredentialVaultCreateRequest(
            credentials=listed(credentials, "credentials"), bindings=listed(bindings, "bindings")
        )
        return await self._call(egress.create_vault.request(body=body))

    async def get(self) -> models.CredentialVaultState:
        """The vault's revision, credentials and bindings, without the secrets."""
        return await self._call(egress.get_vault.request())

    async def patch(
        self,
        *,
        expected_revision: int | None = None,
        credentials: models.CredentialMutationSet | Mapping[str, Any] | None = None,
        bindings: models.CredentialBindingMutationSet | Mapping[str, Any] | None = None,
    ) -> models.CredentialVaultState:
        """Add, replace and delete in one step, if the vault is still at `expected_revision`."""
        changes = {"expected_revision": expected_revision, "credentials": credentials, "bindings": bindings}
        return await self._call(
            egress.patch_vault.request(body=models.CredentialVaultPatchRequest.model_validate(changes))
        )

    async def delete(self) -> None:
        """Remove the vault."""
        await self._call(egress.delete_vault.request())

    async def list_credentials(self) -> list[models.CredentialMetadata]:
        """The credentials, without their secrets."""
        return (await self._call(egress.list_credentials.request())).credentials

    async def get_credential(self, name: str) -> models.CredentialMetadata:
        """One credential, without its secret."""
        return await self._call(egress.get_credential.request(name))

    async def list_bindings(self) -> list[models.CredentialBindingMetadata]:
        """The rules that say which requests get which credential."""
        return (await self._call(egress.list_bindings.request())).bindings

    async def get_binding(self, name: str) -> models.CredentialBindingMetadata:
        """One binding."""
        return await self._call(egress.get_binding.request(name))
