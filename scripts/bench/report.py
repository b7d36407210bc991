"""The printed table. Each pair is the official SDK's figure and then ours; a ratio above 1 is in our favour."""

from statistics import median
from typing import Any

Rounds = list[dict[str, Any]]
_LINE = "{:<51} {:<8} {:>9} {:>9} {:>7}  {:>9} {:>9} {:>7}  {:>10} {:>10}  {:>6} {:>6}"
HEADING = "\n".join(
    _LINE.format(*words.split("|"))
    for words in (
        "||wall ms|||CPU ms|||peak MiB|(+added)|stall|ms",
        "||official|ours|ratio|official|ours|ratio|official|ours|offic.|ours",
    )
)


def line(name: str, flavour: str, official: Rounds, ours: Rounds) -> str:
    """The median of the rounds."""
    sides = {"official": official, "ours": ours}
    if errors := [f"{sdk}: {run['error']}" for sdk, runs in sides.items() for run in runs[-1:] if "error" in run]:
        return f"{name:<51} {flavour:<8} FAILED {'; '.join(errors)}"

    def pair(key: str, unit: float) -> list[float | None]:
        return [median(run[key] for run in runs) / unit if runs and key in runs[0] else None for runs in sides.values()]

    cells = []
    for theirs, mine in (pair("wall", 0.001), pair("cpu", 0.001)):
        cells += [_number(theirs), _number(mine), f"{_number(theirs / mine)}x" if theirs and mine else "-"]
    for peak, added in zip(pair("peak", 2**20), pair("added", 2**20), strict=True):
        cells.append("-" if peak is None else f"{peak:.0f}" + ("" if added is None else f" (+{added:.0f})"))
    cells += ["-" if stall is None else f"{stall:.0f}" for stall in pair("stall", 0.001)]
    notes = [f"    {sdk}: {run['note']}" for sdk, runs in sides.items() for run in runs[-1:] if "note" in run]
    return "\n".join([_LINE.format(name, flavour, *cells), *notes])


def _number(value: float | None) -> str:
    return (
        "-" if value is None else f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 0.1 else 3}f}"
    )
