"""The catalogue of error codes: what each means, its kind, and whether the same call may succeed later."""

from enum import StrEnum, auto
from typing import NamedTuple

__all__ = ["CODES", "ErrorCode", "ErrorKind", "kind_of_status"]


class ErrorKind(StrEnum):
    """What happened, in words that are the same on Docker, Kubernetes and the embedded runtime."""

    NO_API_KEY = auto()
    UNAUTHORIZED = auto()
    FORBIDDEN = auto()
    INVALID_REQUEST = auto()
    NOT_FOUND = auto()
    INVALID_STATE = auto()
    NAME_TAKEN = auto()
    LIMIT_REACHED = auto()
    RATE_LIMITED = auto()
    NO_CAPACITY = auto()
    FEATURE_UNAVAILABLE = auto()
    NODE_ERROR = auto()
    INTERNAL = auto()
    HTTP_ERROR = auto()
    NETWORK_ERROR = auto()
    TIMEOUT = auto()
    COMMAND_FAILED = auto()
    WRONG_SANDBOX = auto()
    ATTACH_FAILED = auto()
    ATTACH_CLOSED = auto()
    SESSION_ERROR = auto()
    STDIN_CLOSED = auto()


class ErrorCode(NamedTuple):
    """One row of the catalogue."""

    code: str
    status: int
    """The usual HTTP status, or 0 for a code that the SDK makes."""
    kind: ErrorKind
    retryable: bool
    meaning: str
    remedy: str


_KEY = "Set OPEN_SANDBOX_API_KEY, or pass api_key to the connection config."
_LATER = "Try again later."
_LOGS = "Look up the request id in the server's log."
_GONE = "It expired or was killed: create a new one, with a longer timeout or keep_alive=True."
_K8S = "Use a server with the Kubernetes runtime."
_IMAGE = "Check the image, the entrypoint and the sandbox's diagnostic logs."

# code, usual status, kind (with "+" where the same call may succeed later), meaning, remedy
_TABLE = f"""
INTERNAL_UNKNOWN_ERROR 0 internal | No usable answer: a network failure, a timeout or a local fault | Branch on `kind`; `__cause__` holds the original error.
READY_TIMEOUT 0 timeout+ | What was awaited did not become ready in time | Raise the timeout; the message says what the last probe saw.
UNHEALTHY 0 node_error | The sandbox failed or vanished while starting | {_IMAGE}
INVALID_ARGUMENT 0 invalid_request | An argument was refused before anything was sent | Fix the argument that the message names.
UNEXPECTED_RESPONSE 0 http_error | The answer had no error code, or could not be parsed | Check that the domain names an OpenSandbox server, with no sign-in page before it.
RATE_LIMIT 429 rate_limited+ | A 429 answer without a code | {_LATER}
WAKE_TIMEOUT 503 timeout+ | An idle sandbox did not wake in time; the request was not delivered | {_LATER}
POOL_EMPTY 0 no_capacity+ | The pool has no idle sandbox | Use AcquirePolicy.WAIT or DIRECT_CREATE, or raise max_idle.
POOL_ACQUIRE_FAILED 0 node_error+ | The idle sandboxes that were tried were unusable | Acquire again, or use a policy that creates one.
POOL_STATE_STORE_UNAVAILABLE 0 network_error+ | The pool's state store cannot be reached | Check the store; the pool recovers when it is back.
POOL_STATE_STORE_CONTENTION 0 rate_limited+ | The pool's state store was too busy for an atomic step | {_LATER}
POOL_NOT_RUNNING 0 invalid_state | The pool has not been started, or was shut down | Call start() first.
POOL_DESTROYED 0 invalid_state | The pool's name has been destroyed | Use another pool name.
POOL_DESTROY_INCOMPLETE 0 internal+ | Destroying a pool stopped part of the way | Call destroy again.
command_failed 0 command_failed | A checked command exited with a non-zero code | Read `exit_code` and `stderr`.
wrong_sandbox 0 wrong_sandbox | The snapshot is not from this handle's history; nothing was changed | Create a new sandbox from it with snapshot_id.

MISSING_API_KEY 401 no_api_key | The server needs an API key | {_KEY}
INVALID_API_KEY 401 unauthorized | The API key is wrong | {_KEY}
UNAUTHORIZED 401 unauthorized | The credentials were refused | {_KEY}
MISSING_OR_INVALID_SECURE_ACCESS 401 unauthorized | The endpoint's access token is missing or wrong | Send the headers that came with the endpoint.
BACKEND_CONNECTION_FAILED 502 node_error+ | The server's proxy could not reach the sandbox |
BACKEND_RESPONSE_FAILED 502 node_error+ | The sandbox broke off its answer to the server's proxy |
BACKEND_TIMEOUT 504 timeout+ | The sandbox did not answer the server's proxy in time |
SERVER::CONCURRENCY_LIMIT_EXCEEDED 503 no_capacity+ | The server is handling all the requests that it may | {_LATER}
GENERAL::UNKNOWN_ERROR 500 internal | The server failed without a more exact code | {_LOGS}
SANDBOX::UNKNOWN_ERROR 500 internal | A sandbox operation failed without a more exact code | {_LOGS}
SANDBOX::INTERNAL_ERROR 500 internal | The server hit an internal fault | {_LOGS}
SANDBOX::API_NOT_SUPPORTED 400 feature_unavailable | This runtime does not offer the operation |
SANDBOX::INVALID_PARAMETER 400 invalid_request | A request field was refused |
SANDBOX::INVALID_METADATA_LABEL 400 invalid_request | Metadata breaks the Kubernetes label rules | Use up to 63 letters, digits, '-', '_' and '.', with a letter or digit at each end.
SANDBOX::UNSUPPORTED_POOL_REF 400 feature_unavailable | This runtime has no server-side pools | {_K8S}

DOCKER::INITIALIZATION_ERROR 500 node_error | The server cannot use its Docker engine | {_LOGS}
DOCKER::SANDBOX_QUERY_FAILED 500 node_error+ | Docker did not answer a look-up | {_LATER}
DOCKER::SANDBOX_NOT_FOUND 404 not_found | No sandbox has this id | {_GONE}
DOCKER::SANDBOX_IMAGE_PULL_FAILED 500 node_error | The image could not be pulled | Check its name, its tag and the registry credentials.
DOCKER::SNAPSHOT_IMAGE_REMOVE_FAILED 500 node_error | A snapshot's image could not be removed | {_LOGS}
DOCKER::SANDBOX_START_FAILED 500 node_error | The container did not start | {_IMAGE}
DOCKER::SANDBOX_DELETE_FAILED 500 node_error+ | The container could not be removed | {_LATER}
DOCKER::SANDBOX_NOT_RUNNING 409 invalid_state | The call needs a running sandbox | Resume it first.
DOCKER::SANDBOX_PAUSE_FAILED 500 node_error | Docker could not pause the container | {_LOGS}
DOCKER::SANDBOX_NOT_PAUSED 409 invalid_state | Only a paused sandbox can be resumed | Use connect for a running one.
DOCKER::SANDBOX_RESUME_FAILED 500 node_error | Docker could not unpause the container | {_LOGS}
DOCKER::INVALID_EXPIRATION 400 invalid_request | The new expiry time was refused |
DOCKER::EXPIRATION_NOT_EXTENDED 400 invalid_request | The expiry time could not be moved |
DOCKER::SANDBOX_EXECD_START_FAILED 500 node_error | execd could not be started | {_LOGS}
DOCKER::SANDBOX_EXECD_DISTRIBUTION_FAILED 500 node_error | execd could not be copied into the container | {_LOGS}
DOCKER::SANDBOX_BOOTSTRAP_INSTALL_FAILED 500 node_error | The start-up script could not be copied into the container | {_LOGS}
DOCKER::INVALID_ENTRYPOINT 400 invalid_request | The entrypoint was refused |
DOCKER::INVALID_PORT 400 invalid_request | The port is out of range |
DOCKER::NETWORK_MODE_ENDPOINT_UNAVAILABLE 400 feature_unavailable | The server's network mode gives no address for the port |

KUBERNETES::INITIALIZATION_ERROR 500 node_error | The server cannot use its cluster | {_LOGS}
KUBERNETES::SANDBOX_NOT_FOUND 404 not_found | No sandbox has this id | {_GONE}
KUBERNETES::POD_FAILED 500 node_error | The pod failed | {_IMAGE}
KUBERNETES::POD_READY_TIMEOUT 504 timeout+ | The pod was not ready within the server's limit | {_LATER}
KUBERNETES::API_ERROR 500 node_error+ | A call to the cluster failed | {_LOGS}
KUBERNETES::POD_IP_NOT_AVAILABLE 404 invalid_state+ | The pod has no address yet | {_LATER}
KUBERNETES::INVALID_STATE 409 invalid_state | The sandbox cannot be paused or resumed from its present state |
KUBERNETES::QUOTA_EXCEEDED 403 limit_reached | The namespace's resource quota is used up | Kill some sandboxes, ask for fewer resources, or raise the quota.
KUBERNETES::POOL_CAPACITY_EXHAUSTED 429 no_capacity+ | The server-side pool has no free pod | {_LATER}
KUBERNETES::POOL_NOT_FOUND 404 not_found | No server-side pool has this name |
KUBERNETES::POOL_ALREADY_EXISTS 409 name_taken | A server-side pool already has this name |
KUBERNETES::POOL_API_ERROR 500 node_error+ | A pool call to the cluster failed | {_LOGS}
KUBERNETES::POOL_NOT_SUPPORTED 501 feature_unavailable | This runtime has no server-side pools | {_K8S}

FSB::API_ERROR 500 node_error+ | A call to the template backend failed | {_LOGS}
FSB::API_NOT_SUPPORTED 501 feature_unavailable | The operation is not offered for templates here |
FSB::POOL_NOT_FOUND 404 not_found | The template backend has no such pool |
FSB::SANDBOX_NOT_FOUND 404 not_found | No sandbox has this id | {_GONE}
FSB::TEMPLATE_CONFLICT 409 name_taken | The template clashes with one that exists |
FSB::TEMPLATE_NOT_FOUND 404 not_found | No template has this id |

SNAPSHOT::NOT_FOUND 404 not_found | No snapshot has this id |
SNAPSHOT::NOT_READY 409 invalid_state+ | The snapshot is still being made | Use create_snapshot(wait=True).
SNAPSHOT::INVALID_STATE 409 invalid_state | The snapshot's state does not allow the call |
SNAPSHOT::INVALID_SOURCE_STATE 409 invalid_state | The sandbox's state does not allow a snapshot |
SNAPSHOT::INVALID_RESTORE_CONFIG 409 invalid_state | The snapshot has no image to start from |
SNAPSHOT::DELETE_CONFLICT 409 invalid_state | The snapshot is in use | Kill the sandboxes that were made from it first.
SNAPSHOT::NOT_IMPLEMENTED 501 feature_unavailable | This server has no snapshots |
SNAPSHOT::UNSUPPORTED_RUNTIME 409 feature_unavailable | The sandbox's container runtime cannot be snapshotted |
SNAPSHOT::RUNTIME_CREATE_CONFLICT 409 invalid_state+ | Another operation on the sandbox blocks the snapshot | {_LATER}
SNAPSHOT::RUNTIME_CREATE_FAILED 500 node_error | The runtime could not make the snapshot | {_LOGS}
SNAPSHOT::RUNTIME_PREFLIGHT_FAILED 500 node_error | The check before the snapshot failed | {_LOGS}

VOLUME::INVALID_NAME 400 invalid_request | A volume's name was refused |
VOLUME::DUPLICATE_NAME 400 name_taken | Two volumes have one name |
VOLUME::INVALID_BACKEND 400 invalid_request | A volume needs exactly one of host, pvc and ossfs |
VOLUME::UNSUPPORTED_BACKEND 400 feature_unavailable | This runtime does not offer that kind of volume |
VOLUME::INVALID_MOUNT_PATH 400 invalid_request | The mount path was refused |
VOLUME::INVALID_SUB_PATH 400 invalid_request | The sub-path was refused |
VOLUME::INVALID_HOST_PATH 400 invalid_request | The host path is malformed |
VOLUME::HOST_PATH_NOT_ALLOWED 400 invalid_request | The host path is outside the server's allow-list |
VOLUME::HOST_PATH_NOT_FOUND 400 not_found | The host path does not exist |
VOLUME::HOST_PATH_CREATE_FAILED 500 node_error | The host path could not be made | {_LOGS}
VOLUME::INVALID_PVC_NAME 400 invalid_request | The claim's name was refused |
VOLUME::PVC_NOT_FOUND 404 not_found | The claim does not exist |
VOLUME::PVC_INSPECT_FAILED 500 node_error | The claim could not be looked up | {_LOGS}
VOLUME::PVC_SUBPATH_UNSUPPORTED_DRIVER 400 feature_unavailable | The claim's driver has no sub-paths |
VOLUME::INVALID_OSSFS_VERSION 400 invalid_request | The OSSFS version was refused |
VOLUME::INVALID_OSSFS_ENDPOINT 400 invalid_request | The OSSFS endpoint was refused |
VOLUME::INVALID_OSSFS_BUCKET 400 invalid_request | The OSSFS bucket name was refused |
VOLUME::INVALID_OSSFS_OPTION 400 invalid_request | An OSSFS mount option was refused |
VOLUME::INVALID_OSSFS_CREDENTIALS 400 invalid_request | The OSSFS credentials are missing or malformed |
VOLUME::INVALID_OSSFS_MOUNT_ROOT 400 invalid_request | The server's OSSFS mount root is unusable |
VOLUME::OSSFS_PATH_NOT_FOUND 400 not_found | The path does not exist in the bucket |
VOLUME::OSSFS_MOUNT_FAILED 500 node_error | The bucket could not be mounted | {_LOGS}
VOLUME::OSSFS_UNMOUNT_FAILED 500 node_error | The bucket could not be unmounted | {_LOGS}

INVALID_REQUEST_BODY 400 invalid_request | execd refused the request, or knows no such command |
MISSING_QUERY 400 invalid_request | execd needs a query parameter that was not sent |
INVALID_FILE 400 invalid_request | execd refused the upload's form |
INVALID_FILE_CONTENT 400 invalid_request | The upload has no content part |
INVALID_FILE_METADATA 400 invalid_request | The upload's metadata was refused |
FILE_NOT_FOUND 404 not_found | The path does not exist in the sandbox |
CONTEXT_NOT_FOUND 404 not_found | No code context or terminal has this id |
SESSION_NOT_FOUND 404 not_found | No isolated session has this id |
NOT_SUPPORTED 501 feature_unavailable | This execd does not offer the operation |
SERVICE_UNAVAILABLE 503 feature_unavailable | The part of execd that the call needs is not set up |
RUNTIME_ERROR 500 internal | The operation failed inside the sandbox |
UNKNOWN 500 internal | execd failed without a more exact code |

bad_request 400 invalid_request | The body does not fit the route |
invalid_request 400 invalid_request | A request field was refused |
unknown_environment 400 invalid_request | No environment has this name |
unauthorized 401 unauthorized | The API key is missing, wrong or no longer valid | {_KEY}
plan_required 402 feature_unavailable | The account's plan lacks the feature |
credit_exhausted 402 limit_reached | The account has no credit | Add credit.
forbidden 403 forbidden | The caller's role does not allow the call |
token_scope 403 forbidden | The key's scope does not allow the call |
not_found 404 not_found | What the call names does not exist |
invalid_state 409 invalid_state | The sandbox's state does not allow the call |
concurrency_limit 409 limit_reached | As many sandboxes are running as the account may have | Kill one first.
daily_cap_reached 409 limit_reached | Today's spending limit is used up | Raise the limit, or wait for the next day.
node_full 409 no_capacity+ | The sandbox's host is out of memory | {_LATER}
browser_off 409 invalid_state | The browser is switched off |
desktop_off 409 invalid_state | The desktop is switched off |
limit_reached 409 limit_reached | A limit on a count was reached |
name_taken 409 name_taken | Something already has this name |
rate_limited 429 rate_limited+ | Too many calls in a short time | {_LATER}
too_many_viewers 429 limit_reached | The desktop has all the viewers that it may |
feature_unavailable 501 feature_unavailable | The sandbox's host lacks the feature |
snapshots_unavailable 501 feature_unavailable | The sandbox's host has no snapshots |
node_error 502 node_error+ | The sandbox's host failed the call |
no_capacity 503 no_capacity+ | No host has room for the sandbox now | {_LATER}
internal 500 internal | The server hit an internal fault | {_LOGS}
"""  # noqa: E501


def _row(line: str) -> ErrorCode:
    head, meaning, remedy = map(str.strip, line.split("|"))
    code, status, kind = head.split()
    return ErrorCode(code, int(status), ErrorKind(kind.rstrip("+")), kind.endswith("+"), meaning, remedy)


CODES = {row.code: row for row in map(_row, filter(None, _TABLE.splitlines()))}
"""Every known code. The set is open: a server may send others."""

_STATUS_KINDS = {
    ErrorKind.INVALID_REQUEST: (400, 413, 416, 422),
    ErrorKind.UNAUTHORIZED: (401,),
    ErrorKind.LIMIT_REACHED: (402,),
    ErrorKind.FORBIDDEN: (403,),
    ErrorKind.NOT_FOUND: (404, 410),
    ErrorKind.TIMEOUT: (408, 504),
    ErrorKind.INVALID_STATE: (409,),
    ErrorKind.RATE_LIMITED: (429,),
    ErrorKind.INTERNAL: (500,),
    ErrorKind.FEATURE_UNAVAILABLE: (501,),
    ErrorKind.NODE_ERROR: (502, 503),
}


def kind_of_status(status: int) -> ErrorKind:
    """The kind of an answer whose code is not in the catalogue."""
    return next((kind for kind, statuses in _STATUS_KINDS.items() if status in statuses), ErrorKind.HTTP_ERROR)
