"""The SDK's data types. Each is imported on first use."""

from typing import TYPE_CHECKING

from opensandbox.models._base import export_generated

_HAND_WRITTEN = {
    ".execd": "CommandLogs Execution ExecutionComplete ExecutionError ExecutionHandlers ExecutionInit ExecutionLogs "
    "ExecutionResult OutputMessage RunCommandOpts StreamEvent",
    ".execd_sync": "ExecutionHandlersSync",
    ".filesystem": "AsyncReadBytesStream ByteRange ContentReplaceEntry ContentReplaceResult DirectoryListEntry "
    "MoveEntry ReadBytesResponse ReadBytesStream SearchEntry SetPermissionEntry WriteEntry",
    ".isolated": "IsolatedRunLogs IsolatedRunOpts",
    ".processes": "ExecResult OutputChunk",
    ".sandboxes": "SandboxFilter SandboxOrigin SandboxState SnapshotFilter",
    ".templates": "TemplateFilter TemplatePhase",
}

if TYPE_CHECKING:
    from opensandbox.models.execd import *  # noqa: F403
    from opensandbox.models.execd_sync import *  # noqa: F403
    from opensandbox.models.filesystem import *  # noqa: F403
    from opensandbox.models.isolated import *  # noqa: F403
    from opensandbox.models.processes import *  # noqa: F403
    from opensandbox.models.sandboxes import *  # noqa: F403
    from opensandbox.models.templates import *  # noqa: F403
else:
    export_generated(globals(), {name: module for module, names in _HAND_WRITTEN.items() for name in names.split()})
