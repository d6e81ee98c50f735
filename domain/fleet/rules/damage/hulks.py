"""Hulks adrift (FLT-B34)."""

from domain.event import Steps, caused_by
from domain.fleet.events.harm import ShipWrecked
from domain.fleet.model.blows import Attack, Doom
from domain.fleet.model.geometry import CM, HALF_TURN, ahead
from domain.fleet.model.pieces import Ship
from domain.fleet.rules.damage.wrecks import settle_wrecks
from domain.fleet.rules.movement.course import Course, Stretch
from domain.fleet.rules.movement.voyage import advance, to_the_edge
from domain.fleet.rules.ordnance.strikes import can_strike, strike
from domain.fleet.rules.play import Play
from domain.fleet.rules.shooting.blast import place_against


def drift_hulks(play: Play) -> Steps[None]:
    battle = play.battle
    for hulk in battle.ships.values():
        if not (hulk.hulk and hulk.owner == battle.active):
            continue
        position = 0 if hulk.profile.type == "defence" else (yield from _drift(play, hulk))
        if hulk.hulk:
            yield from place_against(battle, hulk, hulk.heading + HALF_TURN, 1, "FLT-B34", cause=position)
        if hulk.status == "blazing_hulk":
            play.dooms.append(Doom(hulk, Attack("", hulk.id, "fire", hulk.at, "FLT-B33", position)))
            yield from settle_wrecks(play)


def _drift(play: Play, hulk: Ship) -> Steps[int]:
    battle = play.battle
    roll = yield from play.throw(4, "drift", hulk.id, hulk.owner, "FLT-B34")
    length = sum(roll.values) * CM
    stretch = Stretch(hulk.at, ahead(hulk.at, hulk.heading, length), hulk.heading, length)
    course = Course(hulk.at, (stretch,), hulk.heading, rules=("FLT-B34",))
    deadly = [
        feature.shape for feature in battle.features if feature.world or feature.kind in ("asteroids", "rift")
    ]
    ends = {"FLT-B34": course.contact(hulk.body, deadly), "FLT-87": to_the_edge(battle, course)}
    end, doomed_by = min(((run, rule) for rule, run in ends.items() if run is not None), default=(length, ""))
    course = course.until(end)

    while hulk.hulk:
        runs = [
            (run, marker.id)
            for marker in battle.ordnance.values()
            if marker.salvo and can_strike(battle, marker, hulk)
            if (run := course.contact(hulk.body, marker.body)) is not None
        ]
        run, name = min(runs, default=(course.length, ""))
        position = yield from advance(battle, hulk, course.until(run), (roll.position,))
        if not name:
            break
        course = course.beyond(run)
        yield from caused_by(position, strike(play, battle.ordnance[name], hulk))
    if doomed_by and hulk.hulk:
        yield ShipWrecked(
            owner=hulk.owner,
            ship=hulk.id,
            at=hulk.at,
            fate="destroyed",
            again=True,
            rule=doomed_by,
            cause=position,
        )
    return position
