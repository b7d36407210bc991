"""What the server knows of a sandbox's runtime."""

from typing import TYPE_CHECKING

from opensandbox.models._base import export_generated

if TYPE_CHECKING:
    from opensandbox_api.models import *  # noqa: F403
else:
    export_generated(globals())
