"""Direct fire and area weapons."""

from domain.fleet.events import fire as events
from domain.fleet.evolvers.table import on
from domain.fleet.model.battle import Battle


@on(events.VolleyFired)
def _volley_fired(battle: Battle, event: events.VolleyFired, position: int) -> None:
    for pool in event.pools:
        fired = battle.ships[pool.weapons[0].ship].tally.fired
        fired[pool.kind] = fired.get(pool.kind, 0) + pool.strength
        for ship, weapon, strength in ((use.ship, use.weapon, use.strength) for use in pool.weapons):
            tally = battle.ships[ship].tally
            tally.spent[weapon] = tally.spent.get(weapon, 0) + strength
            tally.targets += [] if event.target in tally.targets else [event.target]


@on(events.StrengthRolled)
def _strength_rolled(battle: Battle, event: events.StrengthRolled, position: int) -> None:
    battle.ships[event.ship].tally.rolled[event.weapon] = event.strength


@on(events.WeaponUsed)
def _weapon_used(battle: Battle, event: events.WeaponUsed, position: int) -> None:
    battle.ships[event.ship].tally.spent[event.weapon] = 1


@on(events.NovaFired)
def _nova_fired(battle: Battle, event: events.NovaFired, position: int) -> None:
    battle.ships[event.ship].tally.spent[event.weapon] = 1


@on(events.AttackRolled)
def _attack_rolled(battle: Battle, event: events.AttackRolled, position: int) -> None:
    if marker := battle.ordnance.get(event.source):
        marker.attacked.append(event.target)
