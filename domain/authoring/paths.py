"""Where a value stands in a scenario's data."""

import re
from typing import Any

from domain.mismatches import Path

NAMING_KEYS = ("code", "id", "name")
_INDEX = re.compile(r"\[(\d+)\]")


def row_name(row: Any) -> str:
    names = (row.get(key) for key in NAMING_KEYS) if isinstance(row, dict) else ()
    return next((name for name in names if name and isinstance(name, str)), "")


def value_at(data: Any, path: Path) -> Any:
    """None if nothing is there."""
    for step in path:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list | tuple) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def path_of(key: str, data: Any) -> Path:
    """Follow an error's key, such as `units[2].type` or `ships.vigil.hits`, as far as the data goes.

    The last step may be a key that the data lacks.
    """
    path: Path = ()
    rest = f".{key}" if key else ""
    while rest and (found := _step(rest, value_at(data, path))):
        path, rest = (*path, found[0]), rest[found[1] :]
    if isinstance(value_at(data, path), dict) and (absent := re.match(r"\.(\w+)", rest)):
        return (*path, absent[1])
    return path


def _step(rest: str, holder: Any) -> tuple[str | int, int] | None:
    """The next step, and how much of the key it takes. A name may hold dots, so the longest wins."""
    steps: dict[str, str | int] = {}
    if isinstance(holder, dict):
        steps = {name: name for name in holder}
    elif isinstance(holder, list | tuple):
        if index := _INDEX.match(rest):
            return (int(index[1]) - 1, index.end()) if 0 < int(index[1]) <= len(holder) else None
        steps = {row_name(row): number for number, row in enumerate(holder)}
    names = [name for name in steps if name and f"{rest}.".startswith((f".{name}.", f".{name}["))]
    name = max(names, key=len, default="")
    return (steps[name], len(name) + 1) if name else None


def are_nested(one: Path, other: Path) -> bool:
    return one[: len(other)] == other[: len(one)]
