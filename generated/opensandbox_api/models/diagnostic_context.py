from __future__ import annotations

from ..model import Model, field


class DiagnosticContext(Model):
    """The kind of backend that runs a sandbox, and the sandbox's names there."""

    sandbox_id: str = field("sandboxId")
    state: str | None = None
    backend_type: str = field("backendType")
    backend_identifiers: dict[str, str] = field("backendIdentifiers")
