"""The organizer's lines that bring a battle nearer to how it should have stood."""

from collections import Counter

from domain.fleet.model.battle import Battle
from domain.fleet.model.geometry import figure, written
from domain.fleet.model.pieces import Ship
from domain.fleet.orders.dialect import MAX_LIST
from domain.fleet.orders.reading import translated
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang


def compensation(actual: Game[State], wanted: Game[State], reason: str, lang: Lang) -> list[str]:
    return [
        f"{translated(line, lang)}  # {reason}" for line in _lines(actual.state.battle, wanted.state.battle)
    ]


def _lines(actual: Battle, wanted: Battle) -> list[str]:
    """`adjust` cannot wreck a ship, or bring back one that has left."""
    lines = [line for ship in actual.ships.values() if (line := _adjustment(ship, wanted.ships[ship.id]))]
    kept, present = ({marker.at for marker in battle.blasts.values()} for battle in (wanted, actual))
    extra = [name for name, marker in actual.blasts.items() if marker.at not in kept]
    extra += [name for name in actual.ordnance if name not in wanted.ordnance]
    missing = [written(point) for point in sorted(kept - present) if actual.on_table(point)]
    for verb, names in (("clear", extra), ("place blast", missing)):
        lines += [" ".join([verb, *names[n : n + MAX_LIST]]) for n in range(0, len(names), MAX_LIST)]
    return lines


def _adjustment(ship: Ship, wanted: Ship) -> str:
    if not wanted.working or ship.status in ("undeployed", "disengaged"):
        return ""
    parts = []
    if (ship.at, ship.heading) != (wanted.at, wanted.heading):
        parts += [written(wanted.at), figure(wanted.heading)]
    if ship.hits != wanted.hits:
        parts.append(f"hits={wanted.hits}")
    has, should_have = (Counter(line.roll for line in each.criticals) for each in (ship, wanted))
    parts += [f"critical={roll}" for roll in (should_have - has).elements()]
    parts += [f"repair={roll}" for roll in (has - should_have).elements()]
    return " ".join(["adjust", ship.id, *parts]) if parts else ""
