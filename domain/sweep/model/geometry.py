"""The table: its twelve territories, and the squares that limit terrain."""

import re
from fractions import Fraction
from math import ceil
from typing import Annotated, TypeAlias

from msgspec import Meta

from domain.event import Value
from domain.schema import Table

COLUMNS = "ABCD"
ROWS = "123"
TERRITORIES = tuple(column + row for row in ROWS for column in COLUMNS)
CORNERS = ("A1", "D1", "A3", "D3")
SQUARE_CM = 60
PIECES_PER_SQUARE = 4

Point: TypeAlias = tuple[float, float]

_DOTTED = r"-?\d{1,9}(?:\.\d{1,6})?"
_EITHER = r"-?\d{1,9}(?:[.,]\d{1,6})?"
_CM = r"(?: *cm)?"
# Decimal commas need a semicolon between the two numbers: "12,5,30" has two readings.
POINT = re.compile(
    rf"(?<![\w.-])(?<!\d,)(?:({_EITHER}){_CM} *; *({_EITHER})|({_DOTTED}){_CM} *, *({_DOTTED})){_CM}"
    r"(?!\w|[.,;]\d)",
    re.ASCII,
)


class TableSize(Table, frozen=True):
    length: Annotated[float, Meta(ge=4, le=6000)] = 180.0
    width: Annotated[float, Meta(ge=3, le=6000)] = 120.0

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.length and 0 <= point[1] <= self.width

    def territory_at(self, point: Point) -> str:
        column = _band(point[0], _exact(self.length) / len(COLUMNS), len(COLUMNS))
        row = _band(point[1], _exact(self.width) / len(ROWS), len(ROWS))
        return COLUMNS[column] + ROWS[row]

    def squares(self) -> tuple[int, int]:
        """How many there are along the length and across the width."""
        return ceil(self.length / SQUARE_CM), ceil(self.width / SQUARE_CM)

    def square_at(self, point: Point) -> tuple[int, int]:
        along, across = self.squares()
        return _band(point[0], Fraction(SQUARE_CM), along), _band(point[1], Fraction(SQUARE_CM), across)


class Place(Value, frozen=True):
    """Where a unit is. With no territory, it is off the table."""

    territory: str = ""
    point: Point | None = None


OFF_TABLE = Place()


def point_of(match: re.Match[str]) -> Point:
    x, y = (float(number.replace(",", ".")) + 0.0 for number in match.groups() if number)
    return x, y


def written(point: Point) -> str:
    """A point as an order gives it."""
    return ",".join(f"{number:f}".rstrip("0").rstrip(".") for number in point)


def written_place(place: Place, off: str = "off") -> str:
    return written(place.point) if place.point else place.territory or off


def cell(territory: str) -> tuple[int, int]:
    """The column and the row, from 0."""
    return COLUMNS.index(territory[0]), ROWS.index(territory[1])


def steps_between(first: str, second: str) -> int:
    (column, row), (other_column, other_row) = cell(first), cell(second)
    return abs(column - other_column) + abs(row - other_row)


def opposite(territory: str) -> str:
    return TERRITORIES[-1 - TERRITORIES.index(territory)]


def neighbours(*zone: str) -> tuple[str, ...]:
    return tuple(name for name in TERRITORIES if min(steps_between(name, own) for own in zone) == 1)


def deployment_zones() -> list[tuple[str, str]]:
    return [(corner, beside) for corner in CORNERS for beside in neighbours(corner)]


def _exact(number: float) -> Fraction:
    # By way of its digits, so that a point typed on a dividing line is exactly on it.
    return Fraction(str(number))


def _band(coordinate: float, size: Fraction, bands: int) -> int:
    return min(_exact(coordinate) // size, bands - 1)
