"""What the organizer may change: to take up a battle begun on the table, or to make up for a mistake."""

from collections import Counter

from msgspec.structs import replace

from domain.event import Steps
from domain.fleet.events.command import OrderTaken
from domain.fleet.events.harm import BlastMarkersCleared, CriticalSuffered, HitsAdjusted, RepairsMade
from domain.fleet.events.motion import ShipPlaced
from domain.fleet.model.battle import Battle
from domain.fleet.model.pieces import Ship
from domain.fleet.model.profiles import Critical
from domain.fleet.orders.order import Command
from domain.fleet.orders.words import TORPEDOES
from domain.fleet.rules.damage.hits import PASSING_EFFECTS
from domain.fleet.rules.lookup import one_ship, require_on_table, unknown_name
from domain.fleet.rules.ordnance.launch import craft_from, salvo_from, squadron_of
from domain.fleet.rules.ordnance.markers import remove
from domain.fleet.rules.play import Play
from domain.fleet.rules.shooting.blast import place_at
from domain.refusals import Refusal

MOST_SQUADRONS = 100


def _amounts(command: Command, name: str) -> list[int]:
    return [item.amount or 0 for item in command.items if item.name == name]


def _lasting(battle: Battle, ship: Ship) -> dict[int, Critical]:
    table = battle.criticals[ship.profile.criticals]
    return {line.roll: line for line in table if line.effect not in PASSING_EFFECTS}


def _check_adjustment(battle: Battle, ship: Ship, command: Command) -> None:
    hits, lasting = _amounts(command, "hits"), _lasting(battle, ship)
    revived = hits and ship.hits == 0
    only_moved = ship.hulk and not (command.items or command.order)
    if not (ship.working or revived or only_moved):
        raise Refusal("out_of_play", "FLT-B33", name=ship.id)
    if max(hits, default=0) > ship.profile.hits:
        raise Refusal("too_much", "FLT-B5", name=ship.id, what="hits", limit=ship.profile.hits)
    if not set(_amounts(command, "critical")) <= set(lasting):
        raise Refusal("not_a_choice", "FLT-B32", choices=tuple(map(str, lasting)), count=1)
    suffered = [critical.roll for critical in ship.criticals]
    if not Counter(_amounts(command, "repair")) <= Counter(suffered):
        raise Refusal("not_a_choice", "FLT-B35", choices=tuple(map(str, suffered)), count=1)


def adjust(play: Play, sender: str, command: Command) -> Steps[None]:
    """Nothing is rolled: a critical is set without its extra damage, and any critical can be undone."""
    battle = play.battle
    ship = one_ship(battle, command.unit)
    _check_adjustment(battle, ship, command)
    for point in command.points:
        require_on_table(battle, point)
        yield ShipPlaced(
            owner=ship.owner,
            ship=ship.id,
            at=point,
            heading=command.angle or 0,
            why="adjusted",
            rule="FLT-B1",
        )
    if hits := _amounts(command, "hits"):
        yield HitsAdjusted(owner=ship.owner, ship=ship.id, hits=hits[-1], rule="FLT-B5")
    lasting = _lasting(battle, ship)
    if results := tuple(_amounts(command, "repair")):
        effects = {critical.roll: critical.effect for critical in ship.criticals}
        undone = tuple(effects[result] for result in results)
        yield RepairsMade(
            owner=ship.owner, ship=ship.id, dice=(), results=results, effects=undone, rule="FLT-B35"
        )
    for line in map(lasting.__getitem__, _amounts(command, "critical")):
        yield CriticalSuffered(
            owner=ship.owner,
            ship=ship.id,
            rolled=line.roll,
            result=line.roll,
            effect=line.effect,
            repairable=line.repairable,
            lasting=True,
            leadership=line.leadership,
            rule="FLT-B32",
        )
    if command.order:
        yield OrderTaken(
            owner=ship.owner, unit=ship.id, ships=(ship.id,), order=command.order, rule="FLT-B14"
        )


def place(play: Play, sender: str, command: Command) -> Steps[None]:
    battle = play.battle
    for point in command.points:
        require_on_table(battle, point)
    if not command.unit:
        yield from place_at(battle, list(command.points), "FLT-B3")
        return
    ship, at = one_ship(battle, command.unit), command.points[0]
    if command.items[0].name in TORPEDOES.by_meaning:
        yield replace(salvo_from(battle, ship, at, command.items[0], command.angle or 0), rule="FLT-B3")
        return
    if sum(item.amount or 0 for item in command.items) > MOST_SQUADRONS:
        raise Refusal("too_much", "FLT-B42", name=ship.id, what="bays", limit=MOST_SQUADRONS)
    craft = [squadron_of(ship, item.name) for item in command.items for _ in range(item.amount or 0)]
    wave = [squadron for squadron in craft if squadron.kind != "mines"]
    for marker in [wave] * bool(wave) + [[squadron] for squadron in craft if squadron.kind == "mines"]:
        yield replace(craft_from(battle, ship, at, marker), rule="FLT-B3")


def clear(play: Play, sender: str, command: Command) -> Steps[None]:
    battle, names = play.battle, tuple(dict.fromkeys(command.names))
    for name in names:
        if name not in battle.blasts and name not in battle.ordnance:
            raise unknown_name(name, [*battle.blasts, *battle.ordnance])
    if blasts := tuple(name for name in names if name in battle.blasts):
        yield BlastMarkersCleared(markers=blasts, rule="FLT-B3")
    for name in names:
        if name in battle.ordnance:
            yield from remove(battle.ordnance[name], "adjusted", "FLT-B3")
