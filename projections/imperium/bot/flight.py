"""Shuttles survey other bodies and come home. Larger ships jump from orbit to orbit and hunt."""

from random import Random

from domain.imperium.model.places import parcel_of
from projections.imperium.bot.plan import FAR, Plan
from projections.imperium.bot.war import enemies, fire
from projections.imperium.view.shown import PieceView


def _orbit(plan: Plan, place: str) -> str:
    return plan.geography.body_under(place).name if parcel_of(place) else place


def _worst_cost(plan: Plan, ship: PieceView, start: str, goal: str, wind: int) -> int:
    """Fuel for a flight if the wind is against it all the way; too much if it passes a black hole."""
    way = plan.geography.way(_orbit(plan, start), _orbit(plan, goal))
    if way is None or any(plan.geography.black_hole_near(point) for point in way):
        return FAR
    moves = -(-len(way) // max(1, ship.speed)) + 1
    ground = [
        plan.geography.body_under(place).landing_fuel + ship.consumption
        for place in (start, goal)
        if parcel_of(place)
    ]
    return 2 * len(way) * ship.consumption + moves * max(0, 2 * wind - ship.crew) + sum(ground)


def _can_fly(plan: Plan, ship: PieceView) -> bool:
    return ship.crew >= plan.view.wind and "immobile" not in ship.mishaps


def survey(plan: Plan, random: Random) -> None:
    for ship in plan.idle("explorer_shuttle", "transporter_shuttle"):
        home = next(iter(plan.own["manufactorium"]), None)
        if home is None or not _can_fly(plan, ship):
            continue
        if _orbit(plan, ship.at) != _orbit(plan, home.at) or not parcel_of(ship.at):
            if _worst_cost(plan, ship, ship.at, home.at, 0) // 2 <= ship.fuel:
                plan.order(ship, plan.go(ship, home.at))
        elif plan.has_fuel_to_spare and random.random() < 0.25 and (goal := _destination(plan, ship, random)):
            plan.order(ship, plan.go(ship, _orbit(plan, ship.at), _orbit(plan, goal), goal), f"X ({goal})")


def _destination(plan: Plan, ship: PieceView, random: Random) -> str:
    wind = min(plan.view.wind + 1, ship.crew)
    places = []
    for body in plan.geography.bodies.values():
        place = plan.geography.parcel(
            body.name, random.randint(1, body.size[0]), random.randint(1, body.size[1])
        )
        if place and body.name != _orbit(plan, ship.at) and not plan.geography.is_blocked(place):
            places.append(place)
    in_reach = [place for place in places if 2 * _worst_cost(plan, ship, ship.at, place, wind) <= ship.fuel]
    return random.choice(in_reach) if in_reach else ""


def cruise(plan: Plan, ally: str, at_war: bool, random: Random) -> None:
    """They never land again: filling such a tank would empty the stock."""
    for ship in plan.idle("free_trader", "warship"):
        targets = [enemy for enemy in enemies(plan, ally) if not enemy.level]
        if parcel_of(ship.at):
            if (
                _can_fly(plan, ship)
                and _worst_cost(plan, ship, ship.at, _orbit(plan, ship.at), 0) <= ship.fuel
            ):
                plan.order(ship, plan.go(ship, _orbit(plan, ship.at)))
        elif not (at_war and random.random() < 0.5 and fire(plan, ship, targets)):
            _jump(plan, ship, random)


def _jump(plan: Plan, ship: PieceView, random: Random) -> None:
    taken = {piece.at for piece in plan.view.pieces.values() if not piece.level}
    orbits = [
        name
        for name in plan.geography.bodies
        if name not in taken and not plan.geography.black_hole_near(name)
    ]
    able = _can_fly(plan, ship) and not ship.mishaps and ship.fuel >= ship.speed * ship.consumption
    if orbits and able and random.random() < 0.3:
        plan.order(ship, f"({ship.at}) W> ({random.choice(orbits)})")
