"""Where each zone is drawn. Points are complex numbers; neighbours end up about 1 apart.

A map without coordinates is laid out by stress majorization from a classical scaling of its distances:
no chance is involved, so every viewer gets the same picture.
"""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import sin, sqrt
from statistics import median
from typing import NamedTuple, TypeAlias

from domain.nations.state import State
from projections.scene import Point

Borders: TypeAlias = tuple[tuple[int, ...], ...]
"""For each zone, the indexes of its neighbours."""

STEP = 100
"""Board units between two neighbours."""
_RADIUS = 0.4
_ELBOW_ROOM = 0.9
_ROAD_ROOM = 0.5
_EFFORT = 100_000
"""How many pairs of zones one stage may look at, so that a large map is still quick."""


class Layout(NamedTuple):
    spots: dict[str, Point]
    radius: float
    width: float
    height: float


def layout_of(state: State) -> Layout:
    return _layout(tuple((name, zone.adjacent, zone.spot) for name, zone in state.zones.items()))


@lru_cache(maxsize=32)
def _layout(zones: tuple[tuple[str, tuple[str, ...], Point | None], ...]) -> Layout:
    index = {name: number for number, (name, _, _) in enumerate(zones)}
    points = [complex(*spot) for _, _, spot in zones if spot]
    points = points or arrange(tuple(tuple(index[near] for near in adjacent) for _, adjacent, _ in zones))
    gaps = [min((abs(point - other) for other in points if other != point), default=1) for point in points]
    scale = STEP / median(gaps)
    corner = complex(min(point.real for point in points), min(point.imag for point in points))
    placed = [(point - corner) * scale + complex(0.6, 0.6) * STEP for point in points]
    return Layout(
        spots={
            name: (round(point.real, 1), round(point.imag, 1))
            for name, point in zip(index, placed, strict=True)
        },
        radius=round(min(_RADIUS * STEP, max(0.2 * STEP, 0.47 * min(gaps) * scale)), 1),
        width=round(max(point.real for point in placed) + 0.6 * STEP),
        height=round(max(point.imag for point in placed) + 0.6 * STEP),
    )


def arrange(borders: Borders) -> list[complex]:
    distances = _distances(borders)
    rounds = max(4, min(100, _EFFORT // len(borders) ** 2))
    points = _classical_scaling(distances, rounds)
    for _ in range(rounds):
        _majorize(points, distances)
    roads = [(a, b) for a, nears in enumerate(borders) for b in nears if a < b]
    for _ in range(rounds // 4):
        if len(roads) * len(points) > _EFFORT // 4 or not _clear_roads(points, roads) | _spread(points):
            break
    for _ in range(40):
        if not _spread(points):
            break
    return points


def _distances(borders: Borders) -> list[list[int]]:
    """Steps between zones. Those with no way between them are set just beyond the farthest that have one."""
    rows = []
    for start in range(len(borders)):
        steps, queue = {start: 0}, deque([start])
        while queue:
            zone = queue.popleft()
            for near in borders[zone]:
                if near not in steps:
                    steps[near] = steps[zone] + 1
                    queue.append(near)
        rows.append(steps)
    beyond = max(max(steps.values()) for steps in rows) + 1
    return [[steps.get(zone, beyond) for zone in range(len(borders))] for steps in rows]


def _dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(left, right, strict=True))


def _classical_scaling(distances: list[list[int]], rounds: int) -> list[complex]:
    """The two main axes of the distances, by power iteration; the longer one lies across the screen."""
    size = len(distances)
    means = [_dot(row, row) / size for row in distances]
    grand = sum(means) / size
    matrix = [
        [(means[i] + means[j] - grand - steps * steps) / 2 for j, steps in enumerate(row)]
        for i, row in enumerate(distances)
    ]
    axes: list[list[float]] = []
    for seed in (1.0, 2.3):
        axis, length = [sin(seed * (i + 1) ** 2) for i in range(size)], 0.0
        for _ in range(rounds):
            axis = [_dot(row, axis) for row in matrix]
            for other in axes:
                share = _dot(axis, other) / (_dot(other, other) or 1)
                axis = [a - share * b for a, b in zip(axis, other, strict=True)]
            length = sqrt(_dot(axis, axis))
            axis = [a / (length or 1) for a in axis]
        axes.append([a * sqrt(length) for a in axis])
    # The nudge parts zones that have the same neighbours.
    return [complex(x, y) + 0.05 * 1j ** (i * 1.53) for i, (x, y) in enumerate(zip(*axes, strict=True))]


def _majorize(points: list[complex], distances: list[list[int]]) -> None:
    for index, row in enumerate(distances):
        pull, weights, point = 0j, 0.0, points[index]
        for other, steps in zip(points, row, strict=True):
            if steps and (away := point - other):
                weight = 1 / (steps * steps)
                pull += weight * (other + steps * away / abs(away))
                weights += weight
        if weights:
            points[index] = pull / weights


def _spread(points: list[complex]) -> bool:
    """Push apart the zones that are too close. Returns whether any were."""
    moved = False
    for a, b in combinations(range(len(points)), 2):
        away = points[a] - points[b] or 0.01j
        if abs(away) < _ELBOW_ROOM:
            push = away / abs(away) * (_ELBOW_ROOM + 0.05 - abs(away)) * 0.7
            points[a], points[b], moved = points[a] + push, points[b] - push, True
    return moved


def _clear_roads(points: list[complex], roads: list[tuple[int, int]]) -> bool:
    """Move zones off the borders drawn between others, where they would look joined to both."""
    moved = False
    for a, b in roads:
        road = points[b] - points[a] or 0.01
        for index, point in enumerate(points):
            relative = (point - points[a]) / road
            aside = relative.imag * abs(road)
            if index not in (a, b) and 0 < relative.real < 1 and abs(aside) < _ROAD_ROOM:
                side = 1j if aside >= 0 else -1j
                points[index] += side * road / abs(road) * (_ROAD_ROOM + 0.05 - abs(aside))
                moved = True
    return moved
