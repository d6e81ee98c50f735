"""Ordnance that dwindles or leaves play."""

from collections.abc import Sequence

from domain.event import Steps
from domain.fleet.events.ordnance import OrdnanceEndangered, OrdnanceReduced, OrdnanceRemoved
from domain.fleet.model.battle import Battle
from domain.fleet.model.codes import Loss
from domain.fleet.model.pieces import CraftSquadron, Ordnance, Ship, wave_speed
from domain.fleet.model.traits import Hooks, ship_hooks
from domain.fleet.rules.play import Play


def in_play(battle: Battle, marker: Ordnance) -> bool:
    return marker.id in battle.ordnance


def screen_of(battle: Battle, ship: Ship) -> Ordnance | None:
    return next((marker for marker in battle.ordnance.values() if marker.screening == ship.id), None)


def launcher_hooks(battle: Battle, marker: Ordnance) -> Hooks:
    return (
        battle.ships[marker.launcher].hooks
        if marker.launcher
        else ship_hooks(battle.sides[marker.owner].faction, (), False)
    )


def remove(marker: Ordnance, why: Loss, rule: str, cause: int = 0) -> Steps[None]:
    points = 0 if why in ("spent", "adjusted") else marker.points
    yield OrdnanceRemoved(
        owner=marker.owner,
        marker=marker.id,
        kind=marker.kind,
        at=marker.at,
        why=why,
        points=points,
        rule=rule,
        supporting=("FLT-56",) * bool(points),
        cause=cause,
    )


def keep_craft(
    marker: Ordnance, craft: Sequence[CraftSquadron], why: Loss, rule: str, cause: int = 0
) -> Steps[None]:
    if not craft:
        yield from remove(marker, why, rule, cause)
    elif lost := len(marker.craft) - len(craft):
        yield OrdnanceReduced(
            owner=marker.owner,
            marker=marker.id,
            kind=marker.kind,
            why=why,
            lost=lost,
            craft=tuple(craft),
            speed=wave_speed(craft),
            rule=rule,
            cause=cause,
        )


def reduce(marker: Ordnance, lost: int, why: Loss, rule: str, cause: int = 0) -> Steps[None]:
    """Take off strength, or squadrons from the front of the wave."""
    if not lost:
        return
    if not marker.salvo:
        yield from keep_craft(marker, marker.craft[lost:], why, rule, cause)
    elif lost >= marker.strength:
        yield from remove(marker, why, rule, cause)
    else:
        yield OrdnanceReduced(
            owner=marker.owner,
            marker=marker.id,
            kind=marker.kind,
            why=why,
            lost=lost,
            strength=marker.strength - lost,
            speed=marker.speed,
            rule=rule,
            cause=cause,
        )


def endanger(
    play: Play, marker: Ordnance, hazard: str, why: Loss, rule: str, lost_on: int = 6
) -> Steps[None]:
    """One die for the whole marker, once a phase for each hazard."""
    if hazard in marker.risks_run:
        return
    roll = yield from play.throw(1, "ordnance_hazard", marker.id, marker.owner, rule)
    position = yield OrdnanceEndangered(
        owner=marker.owner,
        marker=marker.id,
        hazard=hazard,
        roll=roll.values[0],
        lost_on=lost_on,
        rule=rule,
        also=(roll.position,),
    )
    if roll.values[0] >= lost_on:
        yield from remove(marker, why, rule, position)


def cross_blast(play: Play, marker: Ordnance) -> Steps[None]:
    rule = "FLT-42" if len(marker.craft) > 1 else "FLT-B39"
    yield from endanger(play, marker, "blast", "blast_marker", rule)
