"""Templates: images prepared in advance so that sandboxes start fast."""

from typing import TYPE_CHECKING

from opensandbox.models._base import Constants, export_generated
from opensandbox_api.model import Model, field

if TYPE_CHECKING:
    from opensandbox_api.models import *  # noqa: F403


class TemplatePhase(Constants):
    """The values of `TemplateStatus.phase`."""

    PENDING = "Pending"
    BUILDING = "Building"
    SUCCEEDED = "Succeeded"
    FAILED = "Failed"


class TemplateFilter(Model):
    """Selects the templates that have all of `metadata`."""

    metadata: dict[str, str] | None = None
    page_size: int | None = field("pageSize", default=None, limits={"minimum": 1})
    page: int | None = field(default=None, limits={"minimum": 1})


if not TYPE_CHECKING:
    export_generated(globals())
