"""Saves, damage, criticals, wrecks and blast markers."""

from domain.fleet.events import harm as events
from domain.fleet.evolvers.table import on
from domain.fleet.model.battle import Battle
from domain.fleet.model.profiles import Critical


@on(events.ShipDamaged)
def _ship_damaged(battle: Battle, event: events.ShipDamaged, position: int) -> None:
    battle.ships[event.ship].hits = event.hits


@on(events.HitsAdjusted)
def _hits_adjusted(battle: Battle, event: events.HitsAdjusted, position: int) -> None:
    ship = battle.ships[event.ship]
    ship.hits = event.hits
    if ship.hulk or ship.status == "destroyed":
        ship.status = "active"


@on(events.ShipCrippled)
def _ship_crippled(battle: Battle, event: events.ShipCrippled, position: int) -> None:
    battle.ships[event.ship].causes["crippling"] = position


@on(events.CriticalSuffered)
def _critical_suffered(battle: Battle, event: events.CriticalSuffered, position: int) -> None:
    if event.lasting:
        ship = battle.ships[event.ship]
        table: tuple[Critical, ...] = battle.criticals[ship.profile.criticals]
        ship.criticals.append(next(line for line in table if line.roll == event.result))
        ship.causes[event.effect] = position


@on(events.RepairsMade)
def _repairs_made(battle: Battle, event: events.RepairsMade, position: int) -> None:
    criticals = battle.ships[event.ship].criticals
    for result in event.results:
        criticals.remove(next(critical for critical in criticals if critical.roll == result))


@on(events.ShipWrecked)
def _ship_wrecked(battle: Battle, event: events.ShipWrecked, position: int) -> None:
    ship = battle.ships[event.ship]
    ship.status = event.fate if event.fate in ("drifting_hulk", "blazing_hulk") else "destroyed"
    ship.hits, ship.criticals = 0, []
    battle.release(ship)


@on(events.BlastMarkersPlaced)
def _blast_markers_placed(battle: Battle, event: events.BlastMarkersPlaced, position: int) -> None:
    for marker in event.markers:
        battle.blasts[marker.name] = marker
        battle.note_name(marker.name)


@on(events.BlastMarkersCleared)
def _blast_markers_cleared(battle: Battle, event: events.BlastMarkersCleared, position: int) -> None:
    for name in event.markers:
        del battle.blasts[name]
