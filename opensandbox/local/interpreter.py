"""The program behind a Python code context. Its text is run by the sandbox's own `python3`, however old.

It reads one JSON string of code a line, prints as any program does, and reports each outcome on descriptor 3.
"""

from __future__ import annotations

import ast
import base64
import inspect
import json
import linecache
import os
import signal
import sys
import traceback
import types
from typing import Any

FORMATS = {
    "html": "text/html",
    "markdown": "text/markdown",
    "latex": "text/latex",
    "svg": "image/svg+xml",
    "png": "image/png",
    "jpeg": "image/jpeg",
    "pdf": "application/pdf",
    "json": "application/json",
    "javascript": "application/javascript",
}


def represent(value: object) -> dict[str, object]:
    """Every form that IPython's display protocol offers."""

    def ask(name: str, **options: None) -> Any:
        method = getattr(type(value), f"_repr_{name}_", None)
        shown = method(value, **options) if method else None
        return shown[0] if isinstance(shown, tuple) else shown  # The second item is metadata.

    forms = {media_type: ask(name) for name, media_type in FORMATS.items()}
    forms.update(ask("mimebundle", include=None, exclude=None) or {})
    forms["text"] = forms.pop("text/plain", None) or repr(value)  # execd's name for text/plain.
    return {
        media_type: base64.b64encode(shown).decode() if isinstance(shown, bytes) else shown
        for media_type, shown in forms.items()
        if shown is not None
    }


class Interpreter:
    def __init__(self) -> None:
        self.module = sys.modules["__main__"] = types.ModuleType("__main__")
        self.loop: Any = None

    def evaluate(self, tree: Any, name: str, mode: str) -> object:
        code = compile(tree, name, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
        value = eval(code, vars(self.module))
        if code.co_flags & inspect.CO_COROUTINE:
            import asyncio

            self.loop = self.loop or asyncio.new_event_loop()
            return self.loop.run_until_complete(value)
        return value

    def run(self, source: str, name: str) -> dict[str, object]:
        linecache.cache[name] = (len(source), None, source.splitlines(True), name)
        try:
            try:
                signal.signal(signal.SIGINT, signal.default_int_handler)
                tree = ast.parse(source, name)
                last = tree.body[-1] if tree.body else None
                if not isinstance(last, ast.Expr):
                    self.evaluate(tree, name, "exec")
                    return {}
                self.evaluate(ast.Module(tree.body[:-1], []), name, "exec")
                value = self.evaluate(ast.Expression(last.value), name, "eval")
                return {} if value is None else {"results": represent(value)}
            finally:
                signal.signal(signal.SIGINT, signal.SIG_IGN)
        except BaseException as error:
            frames = error.__traceback__
            while frames and not frames.tb_frame.f_code.co_filename.startswith("<cell"):
                frames = frames.tb_next
            lines = "".join(traceback.format_exception(type(error), error, frames)).splitlines()
            return {"error": {"ename": type(error).__name__, "evalue": str(error), "traceback": lines}}


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.set_inheritable(3, False)
    interpreter, pid = Interpreter(), os.getpid()
    with open(os.dup(0), "rb") as requests, open(3, "w", encoding="utf-8", errors="replace") as outcomes:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        for count, line in enumerate(requests):
            outcome = interpreter.run(json.loads(line), f"<cell {count}>")
            if os.getpid() != pid:  # The code forked.
                os._exit(0)
            print(json.dumps(outcome, ensure_ascii=False, default=str), file=outcomes, flush=True)


if __name__ == "__main__":
    main()
