"""Who is with whom in a squadron (FLT-B52)."""

from collections.abc import Callable

from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import CM, distance
from domain.fleet.model.pieces import Ship

FORMATION_GAP = 15 * CM


def clusters(ships: list[Ship], linked: Callable[[Ship, Ship], bool]) -> list[list[Ship]]:
    """The groups that chains of links form, each in the order of `ships`."""
    groups = []
    left = list(ships)
    while left:
        group = [left.pop(0)]
        for ship in group:
            group += [other for other in left if linked(ship, other)]
            left = [other for other in left if not any(other is member for member in group)]
        groups.append([ship for ship in ships if any(ship is member for member in group)])
    return groups


def in_formation(battle: Battle, unit: str) -> list[Ship]:
    """The largest linked group of a unit's survivors; of equal ones, that of the first ship."""
    groups = clusters(battle.survivors(unit), lambda one, other: distance(one.at, other.at) <= FORMATION_GAP)
    return max(groups, key=len, default=[])


def party(battle: Battle, ship: Ship) -> list[Ship]:
    """The ships that share this one's checks and orders."""
    formation = in_formation(battle, ship.unit)
    return formation if any(member is ship for member in formation) else [ship]


def party_name(battle: Battle, ships: list[Ship]) -> str:
    """The squadron's name, or a straggler's own."""
    first = ships[0]
    together = any(member is first for member in in_formation(battle, first.unit))
    return first.unit if together else first.id


def ids(ships: list[Ship]) -> tuple[str, ...]:
    return tuple(ship.id for ship in ships)
