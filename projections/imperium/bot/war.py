"""Raids, guards and the occasional ram."""

from random import Random

from domain.imperium.model.terms import UNIT_TYPES
from projections.imperium.bot.growth import refuel
from projections.imperium.bot.plan import Plan
from projections.imperium.view.shown import PieceView

_GUARDED_RADIUS = 4


def enemies(plan: Plan, ally: str) -> list[PieceView]:
    return [piece for piece in plan.others if piece.owner not in ("", ally) and piece.type != "drill"]


def fire(plan: Plan, unit: PieceView, targets: list[PieceView]) -> bool:
    """Attack a unit in range, troops first; failing that, a place with a building."""
    in_range = [
        target
        for target in targets
        if plan.distance(unit.at, target.at) <= (1 if target.status == "wreck" else unit.weapons)
    ]
    if not in_range or not unit.weapons:
        return False
    target = min(
        in_range,
        key=lambda piece: (
            piece.type != "troop",
            piece.type not in UNIT_TYPES,
            plan.distance(unit.at, piece.at),
        ),
    )
    plan.order(unit, f"({unit.at}) => {target.code + ' ' if target.type in UNIT_TYPES else ''}({target.at})")
    return True


def campaign(plan: Plan, ally: str, at_war: bool) -> None:
    """The first troop guards the home. The others march in pairs, one in support of the other."""
    _form_up(plan)
    targets = enemies(plan, ally)
    soldiers = [target for target in targets if target.type == "troop"]
    _post_sentry(plan, soldiers if at_war else [])
    for unit in plan.idle("troop"):
        raiding = at_war and unit is not plan.own["troop"][0]
        if not fire(plan, unit, targets if at_war else []):
            _march(plan, unit, targets if raiding else [], soldiers if at_war else [])


def _post_sentry(plan: Plan, soldiers: list[PieceView]) -> None:
    """In quiet times the guard searches its plant for infiltrators, by a standing order."""
    for guard in plan.own["troop"][:1]:
        on_watch = any(order.standing and order.piece in (guard.code, guard.name) for order in plan.me.orders)
        threatened = any(plan.distance(guard.at, enemy.at) <= _GUARDED_RADIUS for enemy in soldiers)
        at_home = plan.built_on.get(guard.at) in plan.own["manufactorium"]
        if on_watch and threatened:
            plan.deal("cancel", guard.code)
            plan.busy.discard(guard.code)
        elif at_home and not threatened and guard in plan.idle("troop"):
            plan.order(guard, f"X ({guard.at})", standing=True)


def _form_up(plan: Plan) -> None:
    """Support is ordered before the leaders move, while its line can still say where they are."""
    troops = plan.own["troop"]
    idle = {unit.code for unit in plan.idle("troop")}
    for leader, unit in zip(troops[1::2], troops[2::2], strict=False):
        if unit.code in idle and plan.distance(unit.at, leader.at) <= 1:
            if unit.support != leader.code:
                plan.order(unit, f"({unit.at}) - {leader.code} ({leader.at})")
            plan.busy.add(unit.code)


def _march(plan: Plan, unit: PieceView, targets: list[PieceView], soldiers: list[PieceView]) -> None:
    home = plan.nearest(unit.at, plan.own["manufactorium"]) or unit
    intruders = [enemy for enemy in soldiers if plan.distance(home.at, enemy.at) <= _GUARDED_RADIUS]
    goal = plan.nearest(unit.at, intruders or targets) or home
    if way := plan.geography.way(unit.at, goal.at):
        plan.order(unit, plan.go(unit, way[min(len(way), max(1, unit.speed)) - 1]))


def scout(plan: Plan, ally: str, at_war: bool, random: Random) -> None:
    """Explorers with no other work roam and search. In war, one may throw itself at an enemy."""
    for unit in plan.idle("explorer"):
        if "prospection" in unit.upgrades or unit.mishaps or refuel(plan, unit, unit.speed):
            continue
        prey = [
            enemy
            for enemy in enemies(plan, ally)
            if enemy.type in ("explorer", "troop") and plan.steps(unit, unit.at, enemy.at) <= unit.speed
        ]
        if prey and at_war and random.random() < 0.15:
            plan.order(unit, f"({unit.at}) ->> {prey[0].code} ({prey[0].at})")
        elif plan.has_fuel_to_spare and random.random() < 0.5:
            place = random.choice(plan.parcels_around(unit.at, unit.speed))
            if 0 < plan.steps(unit, unit.at, place) <= unit.speed:
                plan.order(unit, plan.go(unit, place), f"X ({place})")
