"""The grid of one body: its parcels, distances and shortest ways (IMP-1, IMP-13)."""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from domain.imperium.places import Parcel

Square: TypeAlias = tuple[int, int]


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


def straight_line(start: Square, end: Square) -> list[Square]:
    """Every square from `start` to `end`, which share a row or a column."""
    east, south = _sign(end[0] - start[0]), _sign(end[1] - start[1])
    length = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return [(start[0] + east * step, start[1] + south * step) for step in range(length + 1)]


def heading(start: Parcel, end: Parcel) -> str:
    """The compass direction of one step."""
    return ("", "S", "N")[_sign(end.row - start.row)] + ("", "E", "W")[_sign(end.column - start.column)]


class Surface:
    """`lines` are the railways, each as its squares in order."""

    def __init__(
        self, size: Square, blocked: Iterable[Square], lines: Iterable[list[Square]], diagonal: bool
    ) -> None:
        self.width, self.height = size
        self.blocked = frozenset(blocked)
        self._diagonal = diagonal
        self.rails: dict[Square, set[Square]] = {}
        for line in lines:
            for one, other in pairwise(line):
                self.rails.setdefault(one, set()).add(other)
                self.rails.setdefault(other, set()).add(one)
        self._way = lru_cache(maxsize=8192)(self._find_way)

    def holds(self, square: Square) -> bool:
        return 1 <= square[0] <= self.width and 1 <= square[1] <= self.height

    def distance(self, start: Square, end: Square) -> int:
        across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
        return max(across, down) if self._diagonal else across + down

    def way(self, start: Square, goal: Square, by_rail: bool = False) -> tuple[Square, ...] | None:
        """The quickest path from `start`, not included, going sideways when it can; None if cut off."""
        return self._way(start, goal, by_rail and bool(self.rails))

    def _find_way(self, start: Square, goal: Square, by_rail: bool) -> tuple[Square, ...] | None:
        if goal in self.blocked:
            return None
        if not by_rail and self.blocked.isdisjoint(direct := self._open_way(start, goal)):
            return direct
        left = self._steps_to(goal, start, by_rail)
        if start not in left:
            return None
        way = [start]
        while (here := way[-1]) != goal:
            way.append(next(s for s in self._around(here, goal, by_rail) if left.get(s) == left[here] - 1))
        return tuple(way[1:])

    def _open_way(self, start: Square, goal: Square) -> tuple[Square, ...]:
        """The way if nothing were blocked."""
        column, row = start
        way = []
        while (column, row) != goal:
            across, down = goal[0] - column, goal[1] - row
            if not across or (self._diagonal and abs(across) <= abs(down)):
                row += _sign(down)
            column += _sign(across)
            way.append((column, row))
        return tuple(way)

    def _steps_to(self, goal: Square, start: Square, by_rail: bool) -> dict[Square, int]:
        left = {goal: 0}
        frontier = deque([goal])
        while frontier and start not in left:
            here = frontier.popleft()
            for square in self._around(here, start, by_rail):
                if square not in left:
                    left[square] = left[here] + 1
                    frontier.append(square)
        return left

    def _around(self, here: Square, goal: Square, by_rail: bool) -> Iterator[Square]:
        """The open neighbours, preferred ones first: east-west, and then those towards the goal."""
        east, south = _sign(goal[0] - here[0]) or 1, _sign(goal[1] - here[1]) or -1
        slants = [(east, south), (east, -south), (-east, south), (-east, -south)] if self._diagonal else []
        for across, down in ((east, 0), (-east, 0), *slants, (0, south), (0, -south)):
            square = (here[0] + across, here[1] + down)
            on_track = not by_rail or square in self.rails.get(here, ())
            if on_track and self.holds(square) and square not in self.blocked:
                yield square
