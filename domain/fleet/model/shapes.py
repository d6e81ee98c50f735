"""Contact between bases, markers and phenomena (FLT-B2).

Floats appear only in sums, products, quotients and square roots, which IEEE 754 fixes to the last bit.
"""

from collections.abc import Iterable, Iterator
from math import sqrt
from typing import NamedTuple

from domain.fleet.model.geometry import Point, distance, toward

TOUCH = 5
"""The widest gap at which two shapes still touch."""


class Shape(NamedTuple):
    """All that lies within `radius` of a point, a segment or a polygon."""

    points: tuple[Point, ...]
    radius: int = 0


def disc(centre: Point, radius: int = 0) -> Shape:
    return Shape((centre,), radius)


def _edges(shape: Shape) -> Iterator[tuple[Point, Point]]:
    points = shape.points
    if len(points) <= 2:
        yield points[0], points[-1]
    else:
        yield from zip(points, points[1:] + points[:1], strict=True)


def _side(a: Point, b: Point, point: Point) -> int:
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x)


def _encloses(shape: Shape, point: Point) -> bool:
    if len(shape.points) < 3:
        return False
    crossings = sum(
        (a.y > point.y) != (b.y > point.y) and (_side(a, b, point) > 0) == (b.y > a.y)
        for a, b in _edges(shape)
    )
    return crossings % 2 == 1


def _foot(a: Point, b: Point, point: Point) -> tuple[float, float]:
    """The point of a segment that is nearest to `point`."""
    dx, dy = b.x - a.x, b.y - a.y
    along = (point.x - a.x) * dx + (point.y - a.y) * dy
    share = min(1.0, along / (dx * dx + dy * dy)) if along > 0 else 0.0
    return a.x + share * dx, a.y + share * dy


def _to_segment(a: Point, b: Point, point: Point) -> float:
    x, y = _foot(a, b, point)
    return sqrt((point.x - x) * (point.x - x) + (point.y - y) * (point.y - y))


def _between_segments(a: Point, b: Point, c: Point, d: Point) -> float:
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return 0
    return min(_to_segment(a, b, c), _to_segment(a, b, d), _to_segment(c, d, a), _to_segment(c, d, b))


def gap(one: Shape, other: Shape) -> int:
    """From rim to rim; zero or less if they overlap."""
    if len(one.points) == len(other.points) == 1:
        apart = distance(one.points[0], other.points[0])
    elif _encloses(one, other.points[0]) or _encloses(other, one.points[0]):
        apart = 0
    else:
        apart = round(min(_between_segments(*mine, *its) for mine in _edges(one) for its in _edges(other)))
    return apart - one.radius - other.radius


def touching(one: Shape, other: Shape) -> bool:
    return gap(one, other) <= TOUCH


def contains(shape: Shape, point: Point) -> bool:
    return gap(shape, disc(point)) <= 0


def crosses(start: Point, end: Point, shape: Shape) -> bool:
    return not _far_off(Shape((start, end)), shape, 0) and gap(Shape((start, end)), shape) <= 0


def edge_toward(shape: Shape, point: Point) -> Point:
    """The place on the rim that is nearest to `point`."""
    x, y = _foot(*min(_edges(shape), key=lambda edge: _to_segment(edge[0], edge[1], point)), point)
    return toward(Point(round(x), round(y)), point, shape.radius)


def _far_off(one: Shape, other: Shape, slack: int) -> bool:
    """A quick test on bounding boxes, which spares most of the exact ones."""
    reach = one.radius + other.radius + slack + 1
    for mine, its in zip(zip(*one.points, strict=True), zip(*other.points, strict=True), strict=True):
        if min(mine) - max(its) > reach or min(its) - max(mine) > reach:
            return True
    return False


def _entries(start: Point, east: float, north: float, a: Point, b: Point, reach: int) -> Iterator[float]:
    """How far along a ray it comes within `reach` of each end of a segment, and of its length."""
    for end in (a, b):
        dx, dy = end.x - start.x, end.y - start.y
        aside = dx * north - dy * east
        if abs(aside) <= reach:
            yield dx * east + dy * north - sqrt(reach * reach - aside * aside)
    dx, dy = b.x - a.x, b.y - a.y
    if closing := dx * north - dy * east:
        square = dx * dx + dy * dy
        for margin in (reach, -reach):
            run = (margin * sqrt(square) - _side(a, b, start)) / closing
            if 0 <= (start.x + run * east - a.x) * dx + (start.y + run * north - a.y) * dy <= square:
                yield run


def _run_until(part: Shape, dx: int, dy: int, other: Shape, slack: int) -> float | None:
    length = sqrt(dx * dx + dy * dy)
    east, north, reach = dx / length, dy / length, part.radius + other.radius + slack
    runs = [
        run
        for corners, sides, way in ((part, other, 1), (other, part, -1))
        for corner in corners.points
        for edge in _edges(sides)
        for run in _entries(corner, way * east, way * north, *edge, reach)
    ]
    return min((run for run in runs if 0 <= run <= length + 0.5), default=None)


def first_contact(body: Iterable[Shape], start: Point, end: Point, others: Iterable[Shape]) -> int | None:
    """How far a body that stands at `start` goes toward `end` before it touches one of `others`."""
    dx, dy = end.x - start.x, end.y - start.y
    obstacles = tuple(others)
    runs = []
    for part in body:
        swept = Shape(part.points + tuple(Point(x + dx, y + dy) for x, y in part.points), part.radius)
        for other in obstacles:
            if _far_off(swept, other, TOUCH):
                continue
            if touching(part, other):
                return 0
            if start != end:
                run = _run_until(part, dx, dy, other, 0) or _run_until(part, dx, dy, other, TOUCH)
                runs += [] if run is None else [round(run)]
    return min(runs, default=None)
