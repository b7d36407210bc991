"""Writes the generated client from openapi/, the blocking facade from the async one, and parts of the manual."""

import argparse
import importlib
import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Each target's renderer in this folder, and a pattern that matches nothing but its output.
TARGETS = {
    "client": ("api_client", "generated/opensandbox_api/**/*"),
    "sync": ("blocking", "opensandbox/sync/**/*"),
    "manual": ("manual", "docs/reference.md"),
}


def differences(target: str) -> dict[Path, str | None]:
    """The new text of each file that is out of date, or None for one that should not exist."""
    renderer, pattern = TARGETS[target]
    wanted: dict[Path, str] = importlib.import_module(renderer).render(ROOT)
    found = {
        path.relative_to(ROOT): path.read_text(encoding="utf-8")
        for path in [*ROOT.glob(pattern), *(ROOT / path for path in wanted)]
        if path.is_file() and "__pycache__" not in path.parts
    }
    # Removals come last, so that nothing is gone while another file still imports it.
    return {path: wanted.get(path) for path in [*wanted, *sorted(found)] if wanted.get(path) != found.get(path)}


def replace(path: Path, text: str | None) -> None:
    """Write or remove a file in one step, so that a program running from this tree never reads half of one."""
    if text is None:
        path.unlink(missing_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is out of date")
    parser.add_argument("target", nargs="?", choices=TARGETS, help="by default, all")
    arguments = parser.parse_args()
    stale = []
    for target in [arguments.target] if arguments.target else TARGETS:
        for path, text in differences(target).items():
            stale.append(path)
            if not arguments.check:
                replace(ROOT / path, text)
    if not arguments.check:
        print(f"Updated {len(stale)} file(s)")
    elif stale:
        sys.exit("\n".join(["Out of date; run `make generate`:", *(f"  {path}" for path in stale)]))


if __name__ == "__main__":
    main()
