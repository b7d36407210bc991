# Generated from opensandbox/aio/egress.py by `make generate`. Do not edit.
"""What a sandbox may reach, and the credentials that are added to its requests on the way out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from opensandbox._core.arguments import listed, text
from opensandbox._core.wire import unexpected
from opensandbox._native.sync import sleep
from opensandbox_api import models
from opensandbox_api.api import egress, lifecycle
from opensandbox_api.types import Call

from .http import HttpSync
from .link import LinkSync

T = TypeVar("T")

_VAULT_CACHE = 0.5
"""For this many seconds after a change, an older sidecar may still send the secrets that it had before."""


def _route(link: LinkSync, to_sidecar: Call[T], to_server: Call[T]) -> tuple[HttpSync, Call[T]]:
    """A sandbox made from a template has no sidecar: the lifecycle server answers for it."""
    return (link.server, to_server) if link.origin == "template" else (link.egress, to_sidecar)


def get_policy(link: LinkSync, probe: bool = False) -> models.NetworkPolicy:
    http, call = _route(link, egress.get_policy.request(), lifecycle.get_network_policy.request(link.id))
    response = http.fetch(call, probe=probe)
    if policy := http.parse(call, response).policy:
        return policy
    raise unexpected(call.operation, response, "it holds no policy")


def patch_rules(link: LinkSync, rules: Iterable[models.NetworkRule]) -> None:
    body = [models.NetworkRule.model_validate(rule) for rule in listed(rules, "rules")]
    to_server = lifecycle.patch_network_policy.request(link.id, body=body)
    http, call = _route(link, egress.patch_policy.request(body=body), to_server)
    http.fetch(call)


def delete_rules(link: LinkSync, targets: Iterable[str]) -> None:
    body = [text(target, "A target") for target in listed(targets, "targets")]
    to_server = lifecycle.delete_network_rules.request(link.id, body=body)
    http, call = _route(link, egress.delete_rules.request(body=body), to_server)
    http.fetch(call)


class CredentialVaultSync:
    """Secrets that the egress proxy adds to matching requests, and that code in the sandbox never sees."""

    def __init__(self, link: LinkSync) -> None:
        self._link = link

    def _call(self, call: Call[T]) -> T:
        if self._link.origin != "template":
            answer = self._link.egress.call(call)
            if call.method in ("PATCH", "DELETE"):
                sleep(_VAULT_CACHE)
            return answer
        call.path = (
            lifecycle.sandbox_get_vault.request(self._link.id).path.removesuffix(egress.get_vault.PATH) + call.path
        )
        return self._link.server.call(call)

    def create(
        self,
        *,
        credentials: Iterable[models.Credential | Mapping[str, Any]],
        bindings: Iterable[models.CredentialBinding | Mapping[str, Any]],
    ) -> models.CredentialVaultState:
        """Set up the vault. The sandbox must have been created with `credential_proxy`."""
        body = models.CredentialVaultCreateRequest(
            credentials=listed(credentials, "credentials"), bindings=listed(bindings, "bindings")
        )
        return self._call(egress.create_vault.request(body=body))

    def get(self) -> models.CredentialVaultState:
        """The vault's revision, credentials and bindings, without the secrets."""
        return self._call(egress.get_vault.request())

    def patch(
        self,
        *,
        expected_revision: int | None = None,
        credentials: models.CredentialMutationSet | Mapping[str, Any] | None = None,
        bindings: models.CredentialBindingMutationSet | Mapping[str, Any] | None = None,
    ) -> models.CredentialVaultState:
        """Add, replace and delete in one step, if the vault is still at `expected_revision`."""
        changes = {"expected_revision": expected_revision, "credentials": credentials, "bindings": bindings}
        return self._call(egress.patch_vault.request(body=models.CredentialVaultPatchRequest.model_validate(changes)))

    def delete(self) -> None:
        """Remove the vault."""
        self._call(egress.delete_vault.request())

    def list_credentials(self) -> list[models.CredentialMetadata]:
        """The credentials, without their secrets."""
        return (self._call(egress.list_credentials.request())).credentials

    def get_credential(self, name: str) -> models.CredentialMetadata:
        """One credential, without its secret."""
        return self._call(egress.get_credential.request(name))

    def list_bindings(self) -> list[models.CredentialBindingMetadata]:
        """The rules that say which requests get which credential."""
        return (self._call(egress.list_bindings.request())).bindings

    def get_binding(self, name: str) -> models.CredentialBindingMetadata:
        """One binding."""
        return self._call(egress.get_binding.request(name))
