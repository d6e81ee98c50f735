"""Solar flares and radiation bursts (FLT-B56)."""

from domain.event import Steps, caused_by
from domain.fleet.blows import BLOW, Attack
from domain.fleet.events.flow import FlareErupted, RadiationBurst
from domain.fleet.events.motion import ShipPlaced
from domain.fleet.geometry import CM, FULL_TURN, HALF_TURN, ahead
from domain.fleet.pieces import Ship
from domain.fleet.referee import Referee
from domain.fleet.rules.blast import place_against
from domain.fleet.rules.brace import offer_brace
from domain.fleet.rules.damage import reaching, suffer
from domain.fleet.rules.disengage import depart
from domain.fleet.rules.hazards import dodges
from domain.fleet.rules.markers import endanger
from domain.fleet.rules.wrecks import settle_wrecks

FLARE_SCORE = 6
RADIATION_SCORE = 5
FLARE_HARMS_ON = 4


def watch_the_sun(ref: Referee) -> Steps[None]:
    battle, owner = ref.battle, ref.battle.active
    roll = yield from ref.throw(0 if battle.flare_in else battle.table.flares, "flare", "", owner, "FLT-90")
    if reaching(roll.values, FLARE_SCORE):
        position = yield FlareErupted(rule="FLT-90", supporting=("FLT-B56", "FLT-38"), also=(roll.position,))
        yield from caused_by(position, _flare(ref))
    roll = yield from ref.throw(battle.table.radiation, "radiation", "", owner, "FLT-B56")
    if reaching(roll.values, RADIATION_SCORE):
        strength = yield from ref.throw(1, "radiation_strength", "", owner, "FLT-B56")
        yield RadiationBurst(
            penalty=strength.values[0], rule="FLT-B56", also=(roll.position, strength.position)
        )


def _flare(ref: Referee) -> Steps[None]:
    battle = ref.battle
    for ship in battle.solid_ships():
        if ship.working and (yield from dodges(ref, ship, "flare")):
            yield from _run_before_it(ref, ship)
            continue
        yield from place_against(battle, ship, battle.sunward, 1, "FLT-B56")
        if ship.working and not ship.shields:
            yield from offer_brace(ref, ship, "flare")
            attack = Attack("", "", "flare", ship.at, "FLT-B56")
            yield from suffer(ref, ship, attack, [BLOW], critical_on=FLARE_HARMS_ON)
    for marker in list(battle.ordnance.values()):
        yield from endanger(ref, marker, "flare", "flare", "FLT-B56", lost_on=FLARE_HARMS_ON)
    yield from settle_wrecks(ref)


def _run_before_it(ref: Referee, ship: Ship) -> Steps[None]:
    battle, rule = ref.battle, ship.hooks.dodges_phenomena
    roll = yield from ref.throw(2, "flare_run", ship.id, ship.owner, rule)
    heading = (battle.sunward + HALF_TURN) % FULL_TURN
    at = ahead(ship.at, heading, sum(roll.values) * CM)
    position = yield ShipPlaced(
        owner=ship.owner, ship=ship.id, at=at, heading=heading, why="flare", rule=rule, also=(roll.position,)
    )
    if not battle.on_table(at):
        yield from depart(battle, ship, "edge", "FLT-87", position)
