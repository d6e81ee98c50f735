"""Massive claws (FLT-B58, FLT-100)."""

from domain.event import Steps
from domain.fleet.blows import WARHEAD, Attack
from domain.fleet.events.boarding import ShipSeized
from domain.fleet.pieces import Ship
from domain.fleet.referee import Referee
from domain.fleet.rules.attack import roll_attack
from domain.fleet.rules.brace import offer_brace
from domain.fleet.rules.damage import suffer
from domain.fleet.rules.hazards import Outcome
from domain.fleet.rules.wrecks import settle_wrecks

CLAW_SCORE = 4
HITS_TO_SEIZE = 2


def claws(ship: Ship) -> int:
    weapons = (weapon for weapon in ship.profile.weapons if weapon.kind == "claws")
    return 2 * sum(weapon.strength or 1 for weapon in weapons if not ship.suffers(weapon.mount))


def grapple(ref: Referee, ship: Ship, victim: Ship) -> Steps[Outcome]:
    """Once it is seized, neither ship moves until one of them is out of the fight."""
    rule = "FLT-100" if claws(ship) > 2 or ship.seized else "FLT-B58"
    yield from offer_brace(ref, victim, ship.id)
    attack, hits = yield from roll_attack(
        ref, Attack(ship.owner, ship.id, "claws", ship.at, rule), victim, "claws", claws(ship), CLAW_SCORE
    )
    yield from suffer(ref, victim, attack, [WARHEAD] * hits)
    yield from settle_wrecks(ref)
    if hits >= HITS_TO_SEIZE and ship.working and victim.working and not ship.seized:
        yield ShipSeized(owner=ship.owner, ship=ship.id, target=victim.id, rule=rule, cause=attack.cause)
    return "stopped" if ship.seized else None


def tighten_claws(ref: Referee) -> Steps[None]:
    """In every End Phase."""
    for ship in ref.battle.ships.values():
        if ship.seized and claws(ship):
            yield from grapple(ref, ship, ref.battle.ships[ship.seized])
