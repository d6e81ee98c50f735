"""Boarding, claws and raids."""

from typing import Literal

from domain.event import Value
from domain.fleet.events.base import FleetEvent, Modifier
from domain.fleet.model.battle import Battle, Boarding, Raid


class BoardingDeclared(FleetEvent, frozen=True, kw_only=True):
    topic = "boarding.declared"
    ship: str
    target: str

    def apply(self, battle: Battle, position: int) -> None:
        for boarding in battle.boardings:
            if boarding.defender == self.target:
                boarding.attackers.append(self.ship)
                return
        battle.boardings.append(Boarding([self.ship], self.target, cause=position))


class BoardingParty(Value, frozen=True):
    """One side of a boarding action. `score` is its best die plus its modifiers."""

    owner: str
    ships: tuple[str, ...]
    value: int
    modifiers: tuple[Modifier, ...]
    dice: tuple[int, ...]
    score: int


class BoardingFought(FleetEvent, frozen=True, kw_only=True):
    """`difference` is positive if the attackers won. Ships that are `locked` fight again."""

    topic = "boarding.fought"
    attackers: BoardingParty
    defender: BoardingParty
    difference: int
    locked: bool

    def apply(self, battle: Battle, position: int) -> None:
        boarding = next(fight for fight in battle.boardings if fight.defender == self.defender.ships[0])
        boarding.locked = self.locked
        if not self.locked:
            battle.boardings.remove(boarding)


class BoardingEnded(FleetEvent, frozen=True, kw_only=True):
    """Without a fight: the ships no longer touch, a holofield foiled it, or the target is a hulk."""

    topic = "boarding.ended"
    ship: str
    target: str
    why: Literal["out_of_contact", "holofield", "hulk"]

    def apply(self, battle: Battle, position: int) -> None:
        boarding = next(fight for fight in battle.boardings if fight.defender == self.target)
        boarding.attackers.remove(self.ship)
        if not boarding.attackers:
            battle.boardings.remove(boarding)


class ShipSeized(FleetEvent, frozen=True, kw_only=True):
    topic = "ship.seized"
    ship: str
    target: str

    def apply(self, battle: Battle, position: int) -> None:
        battle.ships[self.ship].seized = self.target


class RaidersLanded(FleetEvent, frozen=True, kw_only=True):
    """One raid for each of `bonuses`, from ordnance or by `teleport`."""

    topic = "raiders.landed"
    source: str
    target: str
    bonuses: tuple[int, ...]
    teleport: bool = False

    def apply(self, battle: Battle, position: int) -> None:
        raids = [Raid(self.owner, self.source, self.target, bonus, position) for bonus in self.bonuses]
        battle.raids += raids
        if self.teleport:
            battle.ships[self.source].tally.teleported = True


class RaidMade(FleetEvent, frozen=True, kw_only=True):
    """`roll` is 0 if a holofield stopped it first."""

    topic = "raid.made"
    source: str
    target: str
    target_owner: str
    roll: int
    bonus: int
    needs: int
    succeeded: bool

    def apply(self, battle: Battle, position: int) -> None:
        wanted = (self.source, self.target, self.bonus)
        battle.raids.remove(next(r for r in battle.raids if (r.source, r.ship, r.bonus) == wanted))
