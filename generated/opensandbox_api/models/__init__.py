"""The schemas of all the APIs. Each is imported on first use."""

from typing import TYPE_CHECKING

from .._lazy import lazy

__all__ = [
    "OSSFS",
    "PVC",
    "ActivityProbe",
    "BindMount",
    "CodeContext",
    "CodeContextRequest",
    "CommandStatus",
    "CreateIsolatedSessionRequest",
    "CreatePtyRequest",
    "CreateSandboxRequest",
    "CreateSessionRequest",
    "CreateSessionResponse",
    "CreateSnapshotRequest",
    "CreateTemplateRequest",
    "Credential",
    "CredentialAuth",
    "CredentialAuthMetadata",
    "CredentialBinding",
    "CredentialBindingListResponse",
    "CredentialBindingMetadata",
    "CredentialBindingMutationSet",
    "CredentialListResponse",
    "CredentialMatch",
    "CredentialMetadata",
    "CredentialMutationSet",
    "CredentialProxyConfig",
    "CredentialSubstitution",
    "CredentialVaultCreateRequest",
    "CredentialVaultPatchRequest",
    "CredentialVaultState",
    "CustomHeaderEntry",
    "DiagnosticContent",
    "DiagnosticContext",
    "EntryInfo",
    "EnvPassthroughSpec",
    "ErrorResponse",
    "ExchangeCredentialSource",
    "FileMetadata",
    "FileUpload",
    "HardeningLayerState",
    "HardeningStatus",
    "Host",
    "IdlePolicy",
    "InlineCredentialSource",
    "IsolatedBackgroundRun",
    "IsolatedCapabilities",
    "IsolatedOverlaySpec",
    "IsolatedRunRequest",
    "IsolatedRunStatus",
    "IsolatedSessionInfo",
    "IsolatedSessionList",
    "IsolatedSessionState",
    "IsolatedSessionSummary",
    "IsolatedWorkspaceSpec",
    "LifecycleHook",
    "MetricsEvent",
    "NetworkPolicy",
    "NetworkRule",
    "PagedSandboxInfos",
    "PagedSnapshotInfos",
    "PagedTemplateInfos",
    "PaginationInfo",
    "PeriodicLifecycleHook",
    "Permission",
    "PlatformSpec",
    "PolicyStatus",
    "PtyStatus",
    "RenameFileItem",
    "RenewSandboxRequest",
    "RenewalPolicy",
    "ReplaceItem",
    "ReplaceResult",
    "RunCodeRequest",
    "RunCommandRequest",
    "RunInSessionRequest",
    "SandboxAllocation",
    "SandboxCreateResponse",
    "SandboxEndpoint",
    "SandboxImageAuth",
    "SandboxImageSpec",
    "SandboxInfo",
    "SandboxLifecycle",
    "SandboxMetrics",
    "SandboxRenewResponse",
    "SandboxStatus",
    "ServerStreamError",
    "ServerStreamEvent",
    "SnapshotInfo",
    "SnapshotStatus",
    "TemplateInfo",
    "TemplateReadiness",
    "TemplateStatus",
    "Volume",
]

if TYPE_CHECKING:
    from .activity_probe import ActivityProbe
    from .bind_mount import BindMount
    from .code_context import CodeContext
    from .code_context_request import CodeContextRequest
    from .command_status import CommandStatus
    from .create_isolated_session_request import CreateIsolatedSessionRequest
    from .create_pty_request import CreatePtyRequest
    from .create_sandbox_request import CreateSandboxRequest
    from .create_session_request import CreateSessionRequest
    from .create_session_response import CreateSessionResponse
    from .create_snapshot_request import CreateSnapshotRequest
    from .create_template_request import CreateTemplateRequest
    from .credential import Credential
    from .credential_auth import CredentialAuth
    from .credential_auth_metadata import CredentialAuthMetadata
    from .credential_binding import CredentialBinding
    from .credential_binding_list_response import CredentialBindingListResponse
    from .credential_binding_metadata import CredentialBindingMetadata
    from .credential_binding_mutation_set import CredentialBindingMutationSet
    from .credential_list_response import CredentialListResponse
    from .credential_match import CredentialMatch
    from .credential_metadata import CredentialMetadata
    from .credential_mutation_set import CredentialMutationSet
    from .credential_proxy_config import CredentialProxyConfig
    from .credential_substitution import CredentialSubstitution
    from .credential_vault_create_request import CredentialVaultCreateRequest
    from .credential_vault_patch_request import CredentialVaultPatchRequest
    from .credential_vault_state import CredentialVaultState
    from .custom_header_entry import CustomHeaderEntry
    from .diagnostic_content import DiagnosticContent
    from .diagnostic_context import DiagnosticContext
    from .entry_info import EntryInfo
    from .env_passthrough_spec import EnvPassthroughSpec
    from .error_response import ErrorResponse
    from .exchange_credential_source import ExchangeCredentialSource
    from .file_metadata import FileMetadata
    from .file_upload import FileUpload
    from .hardening_layer_state import HardeningLayerState
    from .hardening_status import HardeningStatus
    from .host import Host
    from .idle_policy import IdlePolicy
    from .inline_credential_source import InlineCredentialSource
    from .isolated_background_run import IsolatedBackgroundRun
    from .isolated_capabilities import IsolatedCapabilities
    from .isolated_overlay_spec import IsolatedOverlaySpec
    from .isolated_run_request import IsolatedRunRequest
    from .isolated_run_status import IsolatedRunStatus
    from .isolated_session_info import IsolatedSessionInfo
    from .isolated_session_list import IsolatedSessionList
    from .isolated_session_state import IsolatedSessionState
    from .isolated_session_summary import IsolatedSessionSummary
    from .isolated_workspace_spec import IsolatedWorkspaceSpec
    from .lifecycle_hook import LifecycleHook
    from .metrics_event import MetricsEvent
    from .network_policy import NetworkPolicy
    from .network_rule import NetworkRule
    from .ossfs import OSSFS
    from .paged_sandbox_infos import PagedSandboxInfos
    from .paged_snapshot_infos import PagedSnapshotInfos
    from .paged_template_infos import PagedTemplateInfos
    from .pagination_info import PaginationInfo
    from .periodic_lifecycle_hook import PeriodicLifecycleHook
    from .permission import Permission
    from .platform_spec import PlatformSpec
    from .policy_status import PolicyStatus
    from .pty_status import PtyStatus
    from .pvc import PVC
    from .rename_file_item import RenameFileItem
    from .renew_sandbox_request import RenewSandboxRequest
    from .renewal_policy import RenewalPolicy
    from .replace_item import ReplaceItem
    from .replace_result import ReplaceResult
    from .run_code_request import RunCodeRequest
    from .run_command_request import RunCommandRequest
    from .run_in_session_request import RunInSessionRequest
    from .sandbox_allocation import SandboxAllocation
    from .sandbox_create_response import SandboxCreateResponse
    from .sandbox_endpoint import SandboxEndpoint
    from .sandbox_image_auth import SandboxImageAuth
    from .sandbox_image_spec import SandboxImageSpec
    from .sandbox_info import SandboxInfo
    from .sandbox_lifecycle import SandboxLifecycle
    from .sandbox_metrics import SandboxMetrics
    from .sandbox_renew_response import SandboxRenewResponse
    from .sandbox_status import SandboxStatus
    from .server_stream_error import ServerStreamError
    from .server_stream_event import ServerStreamEvent
    from .snapshot_info import SnapshotInfo
    from .snapshot_status import SnapshotStatus
    from .template_info import TemplateInfo
    from .template_readiness import TemplateReadiness
    from .template_status import TemplateStatus
    from .volume import Volume
else:
    __getattr__, __dir__ = lazy(
        __name__,
        {
            "ActivityProbe": ".activity_probe",
            "BindMount": ".bind_mount",
            "CodeContext": ".code_context",
            "CodeContextRequest": ".code_context_request",
            "CommandStatus": ".command_status",
            "CreateIsolatedSessionRequest": ".create_isolated_session_request",
            "CreatePtyRequest": ".create_pty_request",
            "CreateSandboxRequest": ".create_sandbox_request",
            "CreateSessionRequest": ".create_session_request",
            "CreateSessionResponse": ".create_session_response",
            "CreateSnapshotRequest": ".create_snapshot_request",
            "CreateTemplateRequest": ".create_template_request",
            "Credential": ".credential",
            "CredentialAuth": ".credential_auth",
            "CredentialAuthMetadata": ".credential_auth_metadata",
            "CredentialBinding": ".credential_binding",
            "CredentialBindingListResponse": ".credential_binding_list_response",
            "CredentialBindingMetadata": ".credential_binding_metadata",
            "CredentialBindingMutationSet": ".credential_binding_mutation_set",
            "CredentialListResponse": ".credential_list_response",
            "CredentialMatch": ".credential_match",
            "CredentialMetadata": ".credential_metadata",
            "CredentialMutationSet": ".credential_mutation_set",
            "CredentialProxyConfig": ".credential_proxy_config",
            "CredentialSubstitution": ".credential_substitution",
            "CredentialVaultCreateRequest": ".credential_vault_create_request",
            "CredentialVaultPatchRequest": ".credential_vault_patch_request",
            "CredentialVaultState": ".credential_vault_state",
            "CustomHeaderEntry": ".custom_header_entry",
            "DiagnosticContent": ".diagnostic_content",
            "DiagnosticContext": ".diagnostic_context",
            "EntryInfo": ".entry_info",
            "EnvPassthroughSpec": ".env_passthrough_spec",
            "ErrorResponse": ".error_response",
            "ExchangeCredentialSource": ".exchange_credential_source",
            "FileMetadata": ".file_metadata",
            "FileUpload": ".file_upload",
            "HardeningLayerState": ".hardening_layer_state",
            "HardeningStatus": ".hardening_status",
            "Host": ".host",
            "IdlePolicy": ".idle_policy",
            "InlineCredentialSource": ".inline_credential_source",
            "IsolatedBackgroundRun": ".isolated_background_run",
            "IsolatedCapabilities": ".isolated_capabilities",
            "IsolatedOverlaySpec": ".isolated_overlay_spec",
            "IsolatedRunRequest": ".isolated_run_request",
            "IsolatedRunStatus": ".isolated_run_status",
            "IsolatedSessionInfo": ".isolated_session_info",
            "IsolatedSessionList": ".isolated_session_list",
            "IsolatedSessionState": ".isolated_session_state",
            "IsolatedSessionSummary": ".isolated_session_summary",
            "IsolatedWorkspaceSpec": ".isolated_workspace_spec",
            "LifecycleHook": ".lifecycle_hook",
            "MetricsEvent": ".metrics_event",
            "NetworkPolicy": ".network_policy",
            "NetworkRule": ".network_rule",
            "OSSFS": ".ossfs",
            "PagedSandboxInfos": ".paged_sandbox_infos",
            "PagedSnapshotInfos": ".paged_snapshot_infos",
            "PagedTemplateInfos": ".paged_template_infos",
            "PaginationInfo": ".pagination_info",
            "PeriodicLifecycleHook": ".periodic_lifecycle_hook",
            "Permission": ".permission",
            "PlatformSpec": ".platform_spec",
            "PolicyStatus": ".policy_status",
            "PtyStatus": ".pty_status",
            "PVC": ".pvc",
            "RenameFileItem": ".rename_file_item",
            "RenewalPolicy": ".renewal_policy",
            "RenewSandboxRequest": ".renew_sandbox_request",
            "ReplaceItem": ".replace_item",
            "ReplaceResult": ".replace_result",
            "RunCodeRequest": ".run_code_request",
            "RunCommandRequest": ".run_command_request",
            "RunInSessionRequest": ".run_in_session_request",
            "SandboxAllocation": ".sandbox_allocation",
            "SandboxCreateResponse": ".sandbox_create_response",
            "SandboxEndpoint": ".sandbox_endpoint",
            "SandboxImageAuth": ".sandbox_image_auth",
            "SandboxImageSpec": ".sandbox_image_spec",
            "SandboxInfo": ".sandbox_info",
            "SandboxLifecycle": ".sandbox_lifecycle",
            "SandboxMetrics": ".sandbox_metrics",
            "SandboxRenewResponse": ".sandbox_renew_response",
            "SandboxStatus": ".sandbox_status",
            "ServerStreamError": ".server_stream_error",
            "ServerStreamEvent": ".server_stream_event",
            "SnapshotInfo": ".snapshot_info",
            "SnapshotStatus": ".snapshot_status",
            "TemplateInfo": ".template_info",
            "TemplateReadiness": ".template_readiness",
            "TemplateStatus": ".template_status",
            "Volume": ".volume",
        },
    )
