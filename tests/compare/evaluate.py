"""Runs lines of Python on whichever `opensandbox` its interpreter has, and answers each with a line of JSON.

The lines are written for asyncio. With the argument "sync" they run on the blocking API, less their `await`s.
"""

import ast
import asyncio
import dataclasses
import importlib
import inspect
import io
import json
import re
import sys
from datetime import datetime, timedelta
from enum import Enum

import httpx

import opensandbox

SYNC = sys.argv[1] == "sync"
MODULES = ["config", "exceptions", "transport"] + [
    f"models.{name}"
    for name in ("diagnostics", "execd", "execd_sync", "filesystem", "isolated", "sandboxes", "templates")
]
TWINS = ["Sandbox", "SandboxManager", "ConnectionConfig", "ExecutionHandlers"]


def plain(value):
    """A result as JSON data, with the name of each class."""
    if isinstance(value, Exception):
        error = getattr(value, "error", None)
        facts = {name: plain(getattr(value, name, None)) for name in ("status_code", "request_id", "retry_after")}
        return {"raised": [cls.__name__ for cls in type(value).__mro__], "code": error and error.code, **facts}
    if hasattr(type(value), "model_fields") or dataclasses.is_dataclass(value):
        names = getattr(type(value), "model_fields", None) or value.__dataclass_fields__
        return {"class": type(value).__name__} | {name: plain(getattr(value, name)) for name in names}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(plain, value))
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, datetime | timedelta | bytes):
        return f"{type(value).__name__} {value}"
    if hasattr(value, "session_id"):
        return {"session_id": value.session_id, "info": plain(value.info)}
    if hasattr(value, "origin"):
        return {"id": value.id, "origin": value.origin}
    return value if isinstance(value, str | int | float | None) else "an object"


def parameters(thing):
    """The parameters of each public method."""
    methods = {name: getattr(thing, name) for name in dir(type(thing)) if not name.startswith("_")}
    return {name: list(inspect.signature(method).parameters) for name, method in methods.items() if callable(method)}


def fields(model):
    """Each field's default, and its key in a dump by alias."""
    return {
        name: {
            "default": "required" if f.is_required() else f.default_factory() if f.default_factory else f.default,
            "key": getattr(f, "dump_alias", f.alias) or name,
        }
        for name, f in model.model_fields.items()
    }


def noting(notes, result=None):
    """A callback of this flavour that keeps what it is given."""

    def note(value):
        notes.append(value)
        return result

    async def note_later(value):
        return note(value)

    return note if SYNC else note_later


async def run(source, names):
    if SYNC:
        source = re.sub(r"\b(await|async) ", "", source).replace("aclose", "close")
    tree = ast.parse(source)
    if isinstance(tree.body[-1], ast.Expr):
        tree.body[-1] = ast.Assign([ast.Name("result", ast.Store())], tree.body[-1].value)
    names["result"] = None
    code = compile(ast.fix_missing_locations(tree), "<call>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    try:
        if pending := eval(code, names):
            await pending
    except Exception as e:
        return {"result": plain(e), "text": repr(e)}
    return {"result": plain(names["result"])}


async def main():
    names = {"io": io, "httpx": httpx, "timedelta": timedelta, "opensandbox": opensandbox}
    names |= {helper.__name__: helper for helper in (parameters, fields, noting)}
    for module in (importlib.import_module(f"opensandbox.{name}") for name in MODULES):
        names |= {name: getattr(module, name) for name in dir(module) if name[0].isupper()}
    names["Transport"] = httpx.HTTPTransport if SYNC else httpx.AsyncHTTPTransport
    for name in TWINS:
        twin = name + "Sync" * SYNC
        names[name] = names.get(twin) or getattr(opensandbox, twin)
    while line := await asyncio.to_thread(sys.stdin.readline):
        print(json.dumps(await run(json.loads(line), names)), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
