"""Hulks adrift (FLT-B34)."""

from domain.event import Steps, caused_by
from domain.fleet.blows import Attack, Doom
from domain.fleet.events.harm import ShipWrecked
from domain.fleet.geometry import CM, HALF_TURN, ahead
from domain.fleet.pieces import Ship
from domain.fleet.referee import Referee
from domain.fleet.rules.blast import place_against
from domain.fleet.rules.course import Course, Stretch
from domain.fleet.rules.strikes import can_strike, strike
from domain.fleet.rules.voyage import advance, to_the_edge
from domain.fleet.rules.wrecks import settle_wrecks


def drift_hulks(ref: Referee) -> Steps[None]:
    battle = ref.battle
    for hulk in battle.ships.values():
        if not (hulk.hulk and hulk.owner == battle.active):
            continue
        position = 0 if hulk.profile.type == "defence" else (yield from _drift(ref, hulk))
        if hulk.hulk:
            yield from place_against(battle, hulk, hulk.heading + HALF_TURN, 1, "FLT-B34", cause=position)
        if hulk.status == "blazing_hulk":
            ref.dooms.append(Doom(hulk, Attack("", hulk.id, "fire", hulk.at, "FLT-B33", position)))
            yield from settle_wrecks(ref)


def _drift(ref: Referee, hulk: Ship) -> Steps[int]:
    battle = ref.battle
    roll = yield from ref.throw(4, "drift", hulk.id, hulk.owner, "FLT-B34")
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
        yield from caused_by(position, strike(ref, battle.ordnance[name], hulk))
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
