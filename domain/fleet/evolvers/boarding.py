"""Boarding, claws and raids."""

from domain.fleet.events import boarding as events
from domain.fleet.evolvers.table import on
from domain.fleet.model.battle import Battle, Boarding, Raid


@on(events.BoardingDeclared)
def _boarding_declared(battle: Battle, event: events.BoardingDeclared, position: int) -> None:
    for boarding in battle.boardings:
        if boarding.defender == event.target:
            boarding.attackers.append(event.ship)
            return
    battle.boardings.append(Boarding([event.ship], event.target, cause=position))


@on(events.BoardingFought)
def _boarding_fought(battle: Battle, event: events.BoardingFought, position: int) -> None:
    boarding = next(fight for fight in battle.boardings if fight.defender == event.defender.ships[0])
    boarding.locked = event.locked
    if not event.locked:
        battle.boardings.remove(boarding)


@on(events.BoardingEnded)
def _boarding_ended(battle: Battle, event: events.BoardingEnded, position: int) -> None:
    boarding = next(fight for fight in battle.boardings if fight.defender == event.target)
    boarding.attackers.remove(event.ship)
    if not boarding.attackers:
        battle.boardings.remove(boarding)


@on(events.ShipSeized)
def _ship_seized(battle: Battle, event: events.ShipSeized, position: int) -> None:
    battle.ships[event.ship].seized = event.target


@on(events.RaidersLanded)
def _raiders_landed(battle: Battle, event: events.RaidersLanded, position: int) -> None:
    raids = [Raid(event.owner, event.source, event.target, bonus, position) for bonus in event.bonuses]
    battle.raids += raids
    if event.teleport:
        battle.ships[event.source].tally.teleported = True


@on(events.RaidMade)
def _raid_made(battle: Battle, event: events.RaidMade, position: int) -> None:
    wanted = (event.source, event.target, event.bonus)
    battle.raids.remove(next(r for r in battle.raids if (r.source, r.ship, r.bonus) == wanted))
