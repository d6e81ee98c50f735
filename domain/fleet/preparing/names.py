"""Ids and points of a scenario: forgiving in form, and unambiguous once read."""

import re
from collections.abc import Iterable

from domain.authoring.gathering import report
from domain.fleet.scenario import Surface
from domain.fleet.wording import TEXT
from domain.language import Phrase
from domain.schema import ScenarioError, unknown
from domain.text import fold

_WORD = re.compile(r"[^\W_][\w'-]*")
_MARKER = re.compile(r"[twmb]\d+")
_NUMBER = r"(-?\d{1,6}(?:[.,]\d{1,12})?)"
_POINT = re.compile(rf"{_NUMBER} ?: ?{_NUMBER}")


class Names:
    """Finds a name whatever its case and accents, and gives it as it was declared."""

    def __init__(self, what: Phrase, names: Iterable[str] = ()) -> None:
        self._what = what
        self._by_folded = {fold(name): name for name in names}

    def add(self, key: str, name: str) -> None:
        if fold(name) in self._by_folded:
            report(ScenarioError(key, TEXT("scenario.name_taken", name=name)))
        self._by_folded[fold(name)] = name

    def find(self, key: str, name: str) -> str:
        if fold(name) not in self._by_folded:
            raise unknown(key, self._what, name, self._by_folded.values())
        return self._by_folded[fold(name)]


def is_marker_name(name: str) -> bool:
    return bool(_MARKER.fullmatch(fold(name)))


def check_word(key: str, name: str) -> None:
    """An id is typed in commands, so it must read as one word."""
    if not _WORD.fullmatch(fold(name)) or name != name.strip():
        report(ScenarioError(key, TEXT("scenario.one_word", name=name)))


def check_id(key: str, name: str) -> None:
    check_word(key, name)
    if is_marker_name(name):
        report(ScenarioError(key, TEXT("scenario.marker_name", name=name)))


def written(x: float, y: float) -> str:
    return f"{round(x, 2) + 0.0:g}:{round(y, 2) + 0.0:g}"


def read_point(key: str, typed: str, table: Surface | None) -> str:
    """`x:y` in its stored form. With a `table`, it must lie on it."""
    match = _POINT.fullmatch(fold(typed))
    if not match:
        raise ScenarioError(key, TEXT("scenario.not_a_point", typed=typed))
    x, y = (float(number.replace(",", ".")) for number in match.groups())
    if table and not (0 <= x <= table.length and 0 <= y <= table.width):
        corner = written(table.length, table.width)
        raise ScenarioError(key, TEXT("scenario.off_table", point=written(x, y), corner=corner))
    return written(x, y)


def read_heading(degrees: float) -> float:
    return round(degrees % 360, 2) % 360
