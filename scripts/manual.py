"""Writes the parts of the manual that come from the source: the API reference and the catalogue of error codes."""

import inspect
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from textwrap import indent

import griffe

from opensandbox.error_codes import CODES

CATALOGUE = "<!-- `make generate` writes the rest of this page from opensandbox/error_codes.py. -->\n"
INTRODUCTION = """\
<!-- Generated from the docstrings by `make generate`. Do not edit. -->
# API reference

Calls are shown in their asyncio form. The blocking class has the same name with `Sync` at its end (`SandboxSync`,
`SandboxManagerSync`) and the same members, without `async`. A `Duration` is seconds or a `timedelta`, and a `StrPath`
is a `str` or an `os.PathLike`. Models also have `model_dump`, `model_dump_json`, `model_validate` and `model_copy`.
"""
# Each section's title, and the modules whose exports it lists. A class stands in the first section that has it.
SECTIONS = {
    "Sandboxes": ["opensandbox.aio"],
    "Pools": ["opensandbox.pool", "opensandbox.pool_redis"],
    "Configuration": ["opensandbox.config", "opensandbox.transport"],
    "Exceptions": ["opensandbox.exceptions"],
    "Testing": ["opensandbox.testing"],
    "Models": ["opensandbox.models"],
}
FIRST = ["Sandbox", "Commands", "Filesystem", "SandboxManager", "SandboxException"]


def render(root: Path) -> dict[Path, str]:
    """The text of each page, by its path from `root`."""
    errors = Path("docs/errors.md")
    guide, _ = (root / errors).read_text(encoding="utf-8").split(CATALOGUE)
    return {errors: guide + CATALOGUE + _catalogue(), Path("docs/reference.md"): _reference(root)}


def _catalogue() -> str:
    rows = [
        f"| `{r.code}` | {r.status or ''} | `{r.kind}` | {'Yes' * r.retryable} | {r.meaning}. {r.remedy}".rstrip()
        for r in CODES.values()
    ]
    return " |\n".join(["| Code | Status | Kind | May succeed later | Meaning", "|---|---|---|---|---", *rows, ""])


def _reference(root: Path) -> str:
    loader = griffe.GriffeLoader(search_paths=[root, root / "generated"], allow_inspection=False)
    for package in ("opensandbox_api", "opensandbox"):
        loader.load(package, try_relative_path=False)
    loader.resolve_aliases(implicit=True, external=False)
    parts, shown = [INTRODUCTION], set[str]()
    for title, modules in SECTIONS.items():
        found = {path.split(".")[-1]: loader.modules_collection[path] for name in modules for path in _exports(name)}
        # A blocking class whose asyncio twin is listed says nothing new.
        twins = {re.sub("Async", "", name) for name in found if "Async" in name} | {f"{name}Sync" for name in found}
        twins |= {name.removesuffix("Async") + "Sync" for name in found}
        names = sorted(found.keys() - shown - twins, key=lambda name: ([*FIRST, name].index(name), name))
        names = [name for name in names if title != "Sandboxes" or "Pool" not in name]
        shown |= {*names, *twins}
        parts += [f"## {title}\n", ", ".join(f"[{name}](#{name.lower()})" for name in names) + "\n"]
        parts += [_entry(found[name], set(found) if title == "Exceptions" else {"Model"}) for name in names]
    return "\n".join(parts)


def _exports(module_name: str) -> Iterator[str]:
    """The path of each public class and function. Only the running module knows its lazy names."""
    module = import_module(module_name)
    for name in getattr(module, "__all__", None) or dir(module):
        value = getattr(module, name)
        if (inspect.isclass(value) or inspect.isfunction(value)) and value.__module__.startswith("opensandbox"):
            yield f"{value.__module__}.{value.__name__}"


def _entry(item: griffe.Object, skipped_bases: set[str]) -> str:
    """A class with its members, inherited ones included, or a function."""
    lines = [f"### {item.name}\n", item.docstring.value + "\n" if item.docstring else ""]
    if not isinstance(item, griffe.Class):
        return "\n".join([*lines, f"`{_signature(item)}`\n"])
    members: dict[str, griffe.Object | griffe.Alias] = {}
    for owner in [item, *(base for base in item.mro() if base.name not in skipped_bases)]:
        members |= {name: member for name, member in owner.members.items() if name not in members}
    for name, member in members.items():
        if isinstance(member, griffe.Object) and not name.startswith("_") and name not in ("args", "from_dict"):
            text = member.docstring.value.replace("Args:\n", "") if member.docstring else ""
            text = re.sub(r"^    (\w+): ", r"- `\1`: ", text, flags=re.MULTILINE).replace("\n        ", "\n  ")
            lines.append(f"- `{_signature(member)}`" + (f"<br>\n{indent(text, '  ')}" if text else ""))
    return "\n".join(filter(None, lines)).rstrip() + "\n"


def _signature(member: griffe.Object) -> str:
    if isinstance(member, griffe.Function):
        text = "async " * ("async" in member.labels) + re.sub(r"\((self|cls)(, )?", "(", member.signature())
    else:
        annotation, value = getattr(member, "annotation", None), str(getattr(member, "value", None) or "")
        if value.startswith("field("):
            value = "".join(re.findall(r"default=([^,)]+)", value))
        default = value and value != "auto()" and "class-attribute" in member.labels
        text = member.name + (f": {annotation}" if annotation else "") + (f" = {value}" if default else "")
    text = re.sub(r"(?<== )[A-Z_]{4,}\b", lambda name: str(member.module[name[0]].value), text)
    text = text.replace("OptionalDurationField", "Duration | None").replace("DurationField", "Duration")
    text = re.sub(r"lasting\((.*)\)", r"\1", text)
    return re.sub(r"\b(models|sandboxes|templates|egress|builtins)\.", "", text)
