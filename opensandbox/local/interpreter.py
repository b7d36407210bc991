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

FORMATS = {"html": "text/html", "markdown": "text/markdown", "svg": "image/svg+xml", "png": "image/png"}


def represent(value: object) -> dict[str, str]:
    results = {"text": repr(value)}  # execd's name for text/plain.
    for name, media_type in FORMATS.items():
        method = getattr(type(value), f"_repr_{name}_", None)
        shown = method(value) if method else None
        if isinstance(shown, (str, bytes)):
            results[media_type] = base64.b64encode(shown).decode() if isinstance(shown, bytes) else shown
    return results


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
            print(json.dumps(outcome, ensure_ascii=False), file=outcomes, flush=True)


if __name__ == "__main__":
    main()
