"""Blast markers: what they touch, and where they go (FLT-B29)."""

from collections.abc import Iterator

from domain.event import Steps
from domain.fleet.events.harm import BlastMarkersPlaced
from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import DEGREE, FULL_TURN, Point, ahead, distance
from domain.fleet.model.pieces import BlastMarker, Ship
from domain.fleet.model.shapes import TOUCH, Shape, disc, touching

MOST_SHIPS_TOUCHED = 3


def marker_shapes(battle: Battle, ship_id: str = "") -> list[Shape]:
    """The markers that can affect a ship, or ordnance."""
    radius = battle.blast_radius
    return [disc(marker.at, radius) for marker in battle.blasts.values() if marker.only in ("", ship_id)]


def cloud_shapes(battle: Battle) -> list[Shape]:
    return [feature.shape for feature in battle.features if feature.cloud]


def markers_on(battle: Battle, ship: Ship) -> list[BlastMarker]:
    reach = ship.radius + battle.blast_radius + TOUCH
    return [
        marker
        for marker in battle.blasts.values()
        if marker.only in ("", ship.id) and distance(marker.at, ship.at) <= reach
    ]


def blasts_on(battle: Battle, ship: Ship) -> int:
    """How many touch the base, on whichever side (FLT-28). A cloud counts as one (FLT-B55)."""
    return len(markers_on(battle, ship)) + any(touching(cloud, ship.base) for cloud in cloud_shapes(battle))


def shields_up(battle: Battle, ship: Ship) -> int:
    return max(0, ship.shields - blasts_on(battle, ship))


def _around(ship: Ship, facing: int, gap: int) -> Iterator[Point]:
    """Tangent places by whole degrees, nearest first and clockwise before anticlockwise."""
    yield ahead(ship.at, facing, gap)
    for angle in range(DEGREE, 181 * DEGREE, DEGREE):
        yield ahead(ship.at, facing + angle, gap)
        yield ahead(ship.at, facing - angle, gap)


def _tangent_place(battle: Battle, ship: Ship, facing: int, taken: list[Point]) -> Point:
    radius = battle.blast_radius
    near = [
        other
        for other in battle.solid_ships()
        if other is not ship and distance(other.at, ship.at) <= ship.radius + other.radius + 3 * radius
    ]

    def spares_neighbours(place: Point) -> bool:
        touched = [other for other in near if touching(disc(place, radius), other.base)]
        return len(touched) < MOST_SHIPS_TOUCHED and all(touching(other.base, ship.base) for other in touched)

    first_clear = None
    for place in filter(spares_neighbours, _around(ship, facing, ship.radius + radius)):
        if all(distance(place, other) >= 2 * radius for other in taken):
            return place
        first_clear = first_clear or place
    return first_clear or ahead(ship.at, facing, ship.radius + radius)


def place_against(
    battle: Battle, ship: Ship, facing: int, count: int, rule: str, *, cause: int = 0, only: bool = False
) -> Steps[None]:
    """`facing` is the bearing of whatever caused them."""
    if not count:
        return
    reach = ship.radius + 3 * battle.blast_radius
    taken = [marker.at for marker in battle.blasts.values() if distance(marker.at, ship.at) <= reach]
    markers = []
    for name, _ in zip(battle.new_names("b"), range(count), strict=False):
        taken.append(_tangent_place(battle, ship, facing, taken))
        markers.append(BlastMarker(name, taken[-1], ship.id if only else ""))
    yield BlastMarkersPlaced(
        owner=ship.owner,
        ship=ship.id,
        markers=tuple(markers),
        rule=rule,
        supporting=("FLT-B29", "FLT-20", "FLT-21"),
        cause=cause,
    )


def place_at(battle: Battle, places: list[Point], rule: str, cause: int = 0) -> Steps[None]:
    markers = tuple(map(BlastMarker, battle.new_names("b"), places))
    yield BlastMarkersPlaced(markers=markers, rule=rule, cause=cause)


def cluster(battle: Battle, centre: Point, count: int) -> list[Point]:
    """Places for a wreck's markers: one on the spot, and the others in rings around it."""
    places = [centre]
    ring = 0
    while len(places) < count:
        ring += 1
        out = 2 * battle.blast_radius * ring
        places += [ahead(centre, FULL_TURN * n // (6 * ring), out) for n in range(6 * ring)]
    return places[:count]
