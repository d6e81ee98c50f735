"""Rectangles of parcels, written by two corners: `H1:H8`, `Luna/A1:B2`."""

from collections.abc import Iterator

from domain.imperium.model.geography import Geography
from domain.imperium.model.places import Parcel, parcel_of
from domain.imperium.preparing import checks
from domain.imperium.wording import TEXT
from domain.schema import ScenarioError

MAX_IN_RANGES = 100_000


def corners(written: str | int) -> list[str | int]:
    """One place, or the two ends of a range. The second is on the first one's body unless it names one."""
    body, slash, squares = str(written).rpartition("/")
    if squares.count(":") == 1:
        return [f"{body}{slash}{square}" for square in squares.split(":")]
    ends = str(written).split(":")
    return [*ends] if len(ends) == 2 and all("/" in end for end in ends) else [written]


class Ranges:
    """Counts the parcels of all the ranges that it has opened."""

    def __init__(self, geography: Geography) -> None:
        self._geography = geography
        self._left = MAX_IN_RANGES

    def places(self, key: str, written: str | int, body: str = "") -> Iterator[str | int]:
        """Row by row. What is no range is left as it is."""
        ends = corners(written)
        if len(ends) == 1:
            return iter(ends)
        one, other = (parcel_of(checks.place(self._geography, key, end, body)) for end in ends)
        if one is None or other is None or one.body != other.body:
            raise ScenarioError(key, TEXT("scenario.bad_range", written=written))
        columns = range(min(one.column, other.column), max(one.column, other.column) + 1)
        rows = range(min(one.row, other.row), max(one.row, other.row) + 1)
        self._left -= len(columns) * len(rows)
        if self._left < 0:
            raise ScenarioError(key, TEXT("scenario.ranges_too_large", most=MAX_IN_RANGES))
        name = one.body or self._geography.main.name
        return (str(Parcel(name, column, row)) for row in rows for column in columns)
