"""What a piece might do in each step, given a goal to do it at. Some of it will prove illegal."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import (
    DEGREE,
    HALF_ARC,
    Point,
    bearing,
    distance,
    figure,
    toward,
    turn_between,
    written,
)
from domain.fleet.model.pieces import Ordnance, Ship
from domain.fleet.orders.words import ORDERS, TORPEDOES, USABLE
from domain.fleet.rules.movement.course import SLOWING, limits
from domain.fleet.rules.movement.moving import owes_move, plain_move
from domain.language import Phrase as P
from projections.fleet.editor.steering import routes_toward, standing, written_legs
from projections.fleet.phrasing import both

_NEAREST_TARGETS = 6
_THING = P("{code:thing}", "{code:thing}")


class Offer(NamedTuple):
    """The first of `lines` that the rules accept is the one offered."""

    label: P
    lines: Iterable[str]


def _heading(start: Point, goal: Point) -> int:
    return round(bearing(start, goal) / DEGREE) % 360


def for_step(battle: Battle, sender: str, goal: Point | None) -> Iterator[Offer]:
    """With no piece chosen."""
    for ship in battle.ships.values():
        if ship.owner == sender and ship.status == "undeployed" and goal:
            yield _deploy(battle, ship, goal)
    yield Offer(
        both(P("Next: close this step ({b.step:step})", "Suite : clore l'étape ({b.step:step})"), b=battle),
        ["next"],
    )
    if battle.step == "movement" and battle.acting == sender:
        for ship in battle.fleet(sender):
            if owes_move(battle, ship):
                label = both(P("{s.id}: shortest move", "{s.id} : mouvement minimal"), s=ship)
                yield Offer(label, [f"move {ship.id} {plain_move(battle, ship)}"])


def _deploy(battle: Battle, ship: Ship, goal: Point) -> Offer:
    """Facing the middle of the table."""
    heading = _heading(goal, Point(battle.corner.x // 2, battle.corner.y // 2))
    label = both(P("Deploy {s.id} here", "Déployer {s.id} ici"), s=ship)
    return Offer(label, [f"deploy {ship.id} {written(goal)} {heading}"])


def for_ship(battle: Battle, ship: Ship, goal: Point | None, target: str) -> Iterator[Offer]:
    if battle.step == "deployment" and goal:
        yield _deploy(battle, ship, goal)
    elif not ship.working:
        return
    elif battle.step == "orders":
        yield from _orders(ship, target)
    elif battle.step in ("movement", "second_move"):
        yield from _moves_to(battle, ship, goal, target) if goal else _moves(battle, ship)
    elif battle.step == "shooting":
        yield from _shots(battle, ship, goal, target)
        yield from _launches(ship, goal)
    elif battle.step == "end":
        for name in [target] if target else [enemy.id for enemy in _nearest_enemies(battle, ship)]:
            label = both(P("Teleport to {name}", "Se téléporter sur {name}"), name=name)
            yield Offer(label, [f"teleport {ship.id} {name}"])
    if not goal:
        yield from (Offer(both(_THING, code=trait), [f"use {ship.id} {trait}"]) for trait in USABLE)


def _nearest_enemies(battle: Battle, ship: Ship) -> list[Ship]:
    return sorted(battle.enemies(ship.owner), key=lambda enemy: distance(ship.at, enemy.at))[
        :_NEAREST_TARGETS
    ]


def _orders(ship: Ship, target: str) -> Iterator[Offer]:
    if target:
        label = both(P("Ram {name}", "Éperonner {name}"), name=target)
        yield Offer(label, [f"order {ship.unit} ahead ram {target}"])
    for order in ORDERS:
        yield Offer(both(P("{order:order}", "{order:order}"), order=order), [f"order {ship.unit} {order}"])


def _movers(ship: Ship) -> Iterator[tuple[str, P]]:
    """A member of a squadron may move with the others or by itself."""
    if ship.squadron:
        yield ship.squadron, P(" (squadron)", " (escadron)")
    yield ship.id, P("", "")


def _moves(battle: Battle, ship: Ship) -> Iterator[Offer]:
    angle = figure(min(limits(battle, ship, ship.heading).angle, 2 * HALF_ARC))
    ways = (
        (P("Full speed{who}", "Pleine vitesse{who}"), ["max"]),
        (P("Shortest move{who}", "Mouvement minimal{who}"), [plain_move(battle, ship)]),
        (
            P("Full speed, to port{who}", "Pleine vitesse, sur bâbord{who}"),
            [f"max p{angle}", f"p{angle} max"],
        ),
        (
            P("Full speed, to starboard{who}", "Pleine vitesse, sur tribord{who}"),
            [f"max s{angle}", f"s{angle} max"],
        ),
    )
    for name, who in _movers(ship):
        for label, choices in ways:
            yield Offer(both(label, who=who), [f"move {name} {legs}" for legs in choices])
    yield Offer(P("Disengage", "Se désengager"), [f"disengage {ship.unit}"])


def _moves_to(battle: Battle, ship: Ship, goal: Point, target: str) -> Iterator[Offer]:
    sails = bool(ship.hooks.sails)
    bounds = limits(battle, ship, ship.heading)
    if sails and bounds.turns:
        bounds = limits(battle, ship, DEGREE * _heading(ship.at, goal))
    slowed = max(0, bounds.most - SLOWING)
    choices = [
        written_legs(route.legs)
        for each in (bounds, bounds._replace(least=min(bounds.least, slowed), most=slowed))
        for route in routes_toward(standing(ship.at, ship.heading), each, goal, pivot_first=sails)
    ]
    for name, who in _movers(ship):
        lines = [f"move {name} {legs}" for legs in dict.fromkeys([*choices, "max"])]
        yield Offer(both(P("Move toward there{who}", "Aller par là{who}"), who=who), lines)
        if target:
            label = both(P("Board {name}{who}", "Aborder {name}{who}"), name=target, who=who)
            yield Offer(label, [f"{line} board {target}" for line in lines[:5]])


def _shots(battle: Battle, ship: Ship, goal: Point | None, target: str) -> Iterator[Offer]:
    nearest = [] if goal else list(dict.fromkeys(enemy.unit for enemy in _nearest_enemies(battle, ship)))
    kinds = {weapon.kind for weapon in ship.profile.weapons}
    groups = ("all", "batteries", "lances") if target and {"battery", "lance"} <= kinds else ("all",)
    for name in [target] if target else nearest:
        label = both(P("Fire on {name}", "Tirer sur {name}"), name=name)
        yield from (Offer(label, [f"fire {ship.unit} {name} {group}"]) for group in groups)
    if "nova" in kinds:
        aims = [target or written(goal)] if goal else nearest
        yield Offer(both(_THING, code="nova"), [f"nova {ship.id} {aim}" for aim in aims])


def _launches(ship: Ship, goal: Point | None) -> Iterator[Offer]:
    heading = str(_heading(ship.at, goal)) if goal else figure(ship.heading)
    label = P("Launch {code:thing}", "Lancer des {code:thing}")
    for kind in TORPEDOES:
        yield Offer(both(label, code=kind), [f"launch {ship.unit} {kind} {heading}"])
    bays = sum(weapon.max_strength for weapon in ship.profile.weapons if weapon.kind == "bays")
    for craft in ship.profile.craft:
        wave = "" if craft.kind == "mines" else " wave"
        lines = [f"launch {ship.id} {craft.kind}={count}{wave}" for count in range(bays, 0, -1)]
        yield Offer(both(label, code=craft.kind), lines)


def for_marker(marker: Ordnance, goal: Point | None, target: str) -> Iterator[Offer]:
    name = marker.id
    if target:
        yield Offer(
            both(P("Fly to {name}", "Voler sur {name}"), name=target),
            [f"fly {name} {target}"] * bool(marker.craft),
        )
        yield Offer(
            both(P("Screen {name}", "Faire écran à {name}"), name=target), [f"screen {name} {target}"]
        )
    if goal and marker.craft:
        stop = toward(marker.at, goal, marker.speed - 1)
        yield Offer(P("Fly toward there", "Voler par là"), [f"fly {name} {written(stop)}"])
        yield Offer(
            P("Release torpedoes", "Larguer les torpilles"), [f"release {name} {_heading(marker.at, goal)}"]
        )
    elif goal:
        turn = max(-HALF_ARC, min(HALF_ARC, turn_between(marker.heading, DEGREE * _heading(marker.at, goal))))
        yield Offer(
            P("Steer toward there", "Virer par là"),
            [f"fly {name} {'s' if turn > 0 else 'p'}{figure(abs(turn))}"],
        )
    if not marker.craft:
        yield Offer(P("Run on", "Poursuivre sa route"), [f"fly {name}"])
    elif not goal:
        yield Offer(P("Stop screening", "Cesser de faire écran"), [f"screen {name} off"])
        yield Offer(P("Recall", "Rappeler"), [f"recall {name}"])
