"""Leadership, deployment and who starts."""

from domain.event import Steps
from domain.fleet.events.command import LeadershipSet
from domain.fleet.events.flow import InitiativeWon, PromptOpened
from domain.fleet.events.motion import ShipPlaced
from domain.fleet.model.geometry import distance, written
from domain.fleet.model.pieces import Ship
from domain.fleet.orders.order import Command
from domain.fleet.rules.lookup import one_ship, owned, require_on_table, require_step
from domain.fleet.rules.play import Play
from domain.fleet.rules.sequence.turn import begin_turn
from domain.fleet.rules.shooting.aiming import grouped
from domain.fleet.rules.squadrons import FORMATION_GAP, ids
from domain.refusals import Refusal
from domain.text import fold

_LEADERSHIP = (6, 7, 7, 8, 8, 9)


def set_up(play: Play) -> Steps[None]:
    battle = play.battle
    crewed = (ship for ship in battle.ships.values() if ship.has_leadership)
    for unit, ships in grouped(crewed, lambda s: s.unit if s.profile.type == "escort" else s.id).items():
        yield from _rate(play, unit, ships)
    yield from _start_if_deployed(play)


def _rate(play: Play, unit: str, ships: list[Ship]) -> Steps[None]:
    """A commander's rating replaces the crew's, even a better one (FLT-6)."""
    owner = ships[0].owner
    commanders = [one for one in play.battle.commanders if one.ship in ids(ships)]
    own = max((commander.leadership or 0 for commander in commanders), default=0)
    rating = own or ships[0].leadership
    roll = yield from play.throw(0 if rating else 1, "leadership", unit, owner, "FLT-B10")
    rating = rating or _LEADERSHIP[roll.values[0] - 1]
    raised = [min(one.bonus_cap, rating + one.bonus) for one in commanders if one.bonus]
    yield LeadershipSet(
        owner=owner,
        unit=unit,
        ships=ids(ships),
        leadership=max([rating, *raised]),
        rule="FLT-6" if own or raised else "FLT-81" if len(ships) > 1 else "FLT-B10",
        also=(roll.position,) * len(roll.values),
    )


def deploy(play: Play, sender: str, command: Command) -> Steps[None]:
    """Both sides deploy at will, and may think again until the last ship is down."""
    battle, at = play.battle, command.points[0]
    require_step(battle, sender, "deployment")
    ship = owned(battle, sender, one_ship(battle, command.unit).id)[0]
    if ship.status != "undeployed" and "deployment" not in ship.causes:
        raise Refusal("already_deployed", "FLT-B8", name=ship.id)
    require_on_table(battle, at)
    zone = battle.sides[sender].zone
    if zone and not (zone[0].x <= at.x <= zone[1].x and zone[0].y <= at.y <= zone[1].y):
        raise Refusal("outside_zone", "FLT-B8", point=written(at), corners=tuple(map(written, zone)))
    mates = [mate for mate in battle.survivors(ship.unit) if mate is not ship]
    if mates and all(distance(mate.at, at) > FORMATION_GAP for mate in mates):
        raise Refusal("out_of_formation", "FLT-81", name=ship.id)
    yield ShipPlaced(
        owner=sender, ship=ship.id, at=at, heading=command.angle or 0, why="deployed", rule="FLT-B1"
    )
    yield from _start_if_deployed(play)


def _start_if_deployed(play: Play) -> Steps[None]:
    battle = play.battle
    if all(ship.status != "undeployed" for ship in battle.ships.values()):
        first = battle.options.first or (yield from _choose_first(play))
        yield from begin_turn(play, first, 1)


def _choose_first(play: Play) -> Steps[str]:
    sides = list(play.battle.sides)
    while True:
        rolls = []
        for side in sides:
            rolls.append((yield from play.throw(1, "initiative", side, side, "FLT-B8")))
        faces = [roll.values[0] for roll in rolls]
        if faces[0] != faces[1]:
            break
    winner = sides[faces.index(max(faces))]
    also = tuple(roll.position for roll in rolls)
    yield InitiativeWon(owner=winner, roll=max(faces), against=min(faces), rule="FLT-B8", also=also)
    by_name = {fold(side): side for side in (winner, play.battle.opponent(winner))}
    answers = tuple(f"choose {name}" for name in by_name)
    answer = yield from play.ask(
        PromptOpened(owner=winner, kind="initiative", choices=tuple(by_name), answers=answers, rule="FLT-B8")
    )
    return by_name[fold(" ".join(answer.names))]
