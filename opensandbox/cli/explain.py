"""`explain`, from the catalogue of error codes."""

import re
from argparse import Namespace

from opensandbox.error_codes import CODES, ErrorCode, ErrorKind, kind_of_status

from . import console

_IN_FULL = 4
"""More codes than this are listed in a table."""


def explain(args: Namespace) -> None:
    rows = _find(args.code) if (args.code or "").strip() else list(CODES.values())
    if len(rows) > _IN_FULL:
        return console.table([("CODE", "KIND", "MEANING"), *((row.code, row.kind, row.meaning) for row in rows)])
    return console.show(*[line for row in rows for line in ("", *_in_full(row))][1:])


def _in_full(row: ErrorCode) -> list[str]:
    source = f"usually HTTP {row.status}" if row.status else "made by the SDK"
    retry = "the same call may succeed later" if row.retryable else "repeating the call will not help"
    if row.code == "INTERNAL_UNKNOWN_ERROR":
        retry = "whether to retry depends on the cause"
    remedy = row.remedy or ("Try again later." if row.retryable else "The error's own message says more.")
    return [f"{row.code}: {row.meaning}.", f"  What to do: {remedy}", f"  Kind {row.kind}; {source}; {retry}."]


def _find(typed: str) -> list[ErrorCode]:
    if pasted := [CODES[word] for word in re.findall(r"\[([\w:]+)[,\]]", typed) if word in CODES]:
        return pasted[:1]
    if (word := typed.strip("[], '\"")) in CODES and word not in list(ErrorKind):
        return [CODES[word]]
    word = re.sub("[ -]", "_", word.upper()).removeprefix("HTTP_" * word[-1:].isdigit())
    rows = [r for r in CODES.values() if word in (r.code.upper(), r.code.rpartition("::")[2], r.kind.name)]
    if re.fullmatch(r"[3-5]\d\d", word, re.ASCII):
        rows = [row for row in CODES.values() if row.status == int(word)]
        if not rows:
            raise console.Refusal(f"No known code has the status {word}. Its kind is {kind_of_status(int(word))}.")
    if not rows:
        from difflib import get_close_matches

        close = [code for code in CODES if word in code.upper()] or get_close_matches(word, CODES, 3, 0.5)
        advice = f"Close ones: {', '.join(close[:5])}" if close else "`opensandbox explain` lists them."
        raise console.Refusal(f"{typed!r} is not a known code. {advice}")
    return rows
