"""How places are spelled (IMP-1 to IMP-3): `C7`, `Luna/B2`, `Luna`, `Prima-Luna/2`, and the cell `C7/-2`."""

import re
from functools import lru_cache
from typing import NamedTuple

_PARCEL = re.compile(r"(?:(.+)/)?([A-Z]{1,2})([1-9][0-9]{0,2})")
STEPS = {"N": (0, -1, 0), "S": (0, 1, 0), "E": (1, 0, 0), "O": (-1, 0, 0), "H": (0, 0, -1), "B": (0, 0, 1)}
"""A drill's directions, as column, row and depth."""


class Parcel(NamedTuple):
    """`body` is "" on the main planet. Columns and rows count from 1, and row 1 is north."""

    body: str
    column: int
    row: int

    def __str__(self) -> str:
        square = f"{column_letters(self.column)}{self.row}"
        return f"{self.body}/{square}" if self.body else square


class Cell(NamedTuple):
    """A place under the main planet. A shaft ends at depth 1."""

    column: int
    row: int
    depth: int

    def __str__(self) -> str:
        return f"{self.above}/-{self.depth}"

    @property
    def above(self) -> str:
        return str(Parcel("", self.column, self.row))

    def towards(self, direction: str) -> "Cell":
        east, south, down = STEPS[direction]
        return Cell(self.column + east, self.row + south, self.depth + down)


def column_letters(column: int) -> str:
    """A to Z, then AA, AB and so on."""
    high, low = divmod(column - 1, 26)
    return (column_letters(high) if high > 0 else "") + chr(65 + low)


def column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - 64
    return number


@lru_cache(maxsize=65536)
def parcel_of(place: str) -> Parcel | None:
    """The parcel that a canonical place names; None for a point of space."""
    found = _PARCEL.fullmatch(place)
    return Parcel(found[1] or "", column_number(found[2]), int(found[3])) if found else None


def shaft_under(parcel: str) -> str:
    return f"{parcel}/-1"


def cell_of(place: str) -> Cell:
    square, _, depth = place.partition("/-")
    letters = square.rstrip("0123456789")
    return Cell(column_number(letters), int(square[len(letters) :]), int(depth))
