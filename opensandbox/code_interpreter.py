"""Runs code in kernels that keep their state, in place of the package opensandbox-code-interpreter."""

from opensandbox.aio.code_interpreter import CodeInterpreter
from opensandbox.models._base import Constants
from opensandbox.sync.code_interpreter import CodeInterpreterSync
from opensandbox_api.models import CodeContext

__all__ = ["CodeContext", "CodeInterpreter", "CodeInterpreterSync", "SupportedLanguage"]


class SupportedLanguage(Constants):
    """The languages that execd knows. An image has kernels for some of them."""

    PYTHON = "python"
    JAVA = "java"
    GO = "go"
    TYPESCRIPT = "typescript"
    BASH = "bash"
    JAVASCRIPT = "javascript"
