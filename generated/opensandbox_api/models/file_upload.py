from __future__ import annotations

from io import IOBase

from .. import models
from ..model import Model


class FileUpload(Model):
    """One file of an upload."""

    metadata: models.FileMetadata
    file: bytes | IOBase
