"""Where each place is drawn. Space has no coordinates in a scenario, so it is laid out from its routes."""

from functools import lru_cache
from math import atan2, cos, hypot, sin

from domain.imperium.model.geography import Geography
from domain.imperium.model.places import cell_of, parcel_of
from projections.scene import Point, Spot

SPACE = "space"
SUBSOIL = "subsoil"
SPACE_SIZE = (100.0, 60.0)

_LEFT, _RIGHT, _TOP, _BOTTOM = 18.0, 91.0, 9.0, 50.0
_ROOM_FOR_A_BODY = 2
_PAIR_UPDATES = 100_000
_GOLDEN_ANGLE = 2.4


def surface_id(body: str) -> str:
    return f"surface/{body}"


def spot_of(geography: Geography, place: str) -> Spot:
    if parcel := parcel_of(place):
        return Spot(
            surface_id(parcel.body or geography.main.name), parcel.column - 0.5, parcel.row - 0.5, place
        )
    return Spot(SPACE, *point_of(geography, place), place)


def cell_spot(place: str) -> Spot:
    """The subsoil is seen from above."""
    cell = cell_of(place)
    return Spot(SUBSOIL, cell.column - 0.5, cell.row - 0.5, cell.above)


def point_of(geography: Geography, place: str) -> Point:
    centres = orbits(geography)
    located = geography.space.locate(place)
    if located is None:
        return centres.get(place) or point_of(geography, geography.bodies[place].at)
    route, step = located
    (x, y), (far_x, far_y) = (centres[body] for body in route.between)
    # The ends of the line are hidden by the two bodies.
    margin = min(0.3, 3 / max(1.0, hypot(far_x - x, far_y - y)))
    share = margin + (1 - 2 * margin) * step / route.length
    return round(x + (far_x - x) * share, 2), round(y + (far_y - y) * share, 2)


@lru_cache(maxsize=16)
def orbits(geography: Geography) -> dict[str, Point]:
    """The centre of each body, but for those that sit at another's point. The sun is to the left."""
    on_a_route = {body for route in geography.space.routes.values() for body in route.between}
    names = [name for name, body in geography.bodies.items() if name in on_a_route or body.at in ("", name)]
    suns = [geography.bodies[name].sun_distance for name in names]
    points = _level(_relax(_wanted_distances(geography, names)), suns)
    across = _stretch([x for x, _ in points], _LEFT, _RIGHT)
    down = _stretch([y for _, y in points], _TOP, _BOTTOM)
    return dict(zip(names, zip(across, down, strict=True), strict=True))


def _wanted_distances(geography: Geography, names: list[str]) -> list[list[float]]:
    lengths = [[geography.space.distance(one, other) for other in names] for one in names]
    apart = max(length or 1 for row in lengths for length in row)
    return [[_ROOM_FOR_A_BODY + (apart if length is None else length) for length in row] for row in lengths]


def _relax(wanted: list[list[float]]) -> list[Point]:
    """Stress majorization, from a spiral: each body moves to where the others would have it."""
    count = len(wanted)
    points = [((n + 1) * cos(n * _GOLDEN_ANGLE), (n + 1) * sin(n * _GOLDEN_ANGLE)) for n in range(count)]
    for _ in range(min(80, 1 + _PAIR_UPDATES // count**2) if count > 1 else 0):
        for one in range(count):
            x, y = points[one]
            sum_x = sum_y = total = 0.0
            for other, (other_x, other_y) in enumerate(points):
                if other != one:
                    weight = wanted[one][other] ** -2
                    scale = wanted[one][other] / (hypot(x - other_x, y - other_y) or 1)
                    sum_x += weight * (other_x + (x - other_x) * scale)
                    sum_y += weight * (other_y + (y - other_y) * scale)
                    total += weight
            points[one] = sum_x / total, sum_y / total
    return points


def _level(points: list[Point], suns: list[int]) -> list[Point]:
    """Turn the figure so that distance from the sun, or else its own length, runs from left to right."""
    mean_x, mean_y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
    centred = [(x - mean_x, y - mean_y) for x, y in points]
    if len(set(suns)) > 1:
        pulls = list(zip(centred, suns, strict=True))
        angle = atan2(sum(y * sun for (_, y), sun in pulls), sum(x * sun for (x, _), sun in pulls))
    else:
        angle = atan2(2 * sum(x * y for x, y in centred), sum(x * x - y * y for x, y in centred)) / 2
    return [(x * cos(angle) + y * sin(angle), y * cos(angle) - x * sin(angle)) for x, y in centred]


def _stretch(values: list[float], low: float, high: float) -> list[float]:
    least, span = min(values), max(values) - min(values)
    return [round(low + (high - low) * ((value - least) / span if span > 1 else 0.5), 2) for value in values]
