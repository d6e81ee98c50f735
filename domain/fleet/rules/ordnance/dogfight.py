"""Ordnance against ordnance (FLT-B43, FLT-54)."""

from domain.event import Steps, caused_by
from domain.fleet.events.ordnance import CraftSaveRolled, OrdnanceIntercepted
from domain.fleet.model.pieces import Ordnance
from domain.fleet.rules.ordnance.markers import in_play, keep_craft, remove
from domain.fleet.rules.play import Play

RESILIENT_SAVE = 4


def clash(one: Ordnance, other: Ordnance) -> bool:
    """Whether two markers that touch must fight."""
    if one.salvo and other.salvo:
        return True
    return one.owner != other.owner and (one.has_fighters or other.has_fighters)


def dogfight(play: Play, marker: Ordnance, other: Ordnance, rule: str = "") -> Steps[None]:
    salvoes = marker.salvo and other.salvo
    rule = rule or ("FLT-B40" if salvoes else "FLT-B43")
    position = yield OrdnanceIntercepted(
        owner=marker.owner, marker=marker.id, other=other.id, at=marker.at, rule=rule, supporting=("FLT-43",)
    )
    if salvoes:
        yield from remove(marker, "collision", rule, position)
        yield from remove(other, "collision", rule, position)
    else:
        yield from caused_by(position, _trade_losses(play, marker, other))


def _trade_losses(play: Play, marker: Ordnance, other: Ordnance) -> Steps[None]:
    """Squadrons pair off. One that has just saved attacks no more, but can still be attacked."""
    sides = (marker, other)
    eager = [sum(squadron.role.fights for squadron in side.craft) for side in sides]
    while any(eager) and all(in_play(play.battle, side) for side in sides):
        for n, side in enumerate(sides):
            survivors = sum(squadron.role.fights for squadron in side.craft) - eager[n]
            yield from _lose_one(play, side, survivors if eager[n] else 0)
            eager[n] = max(0, eager[n] - 1)


def _lose_one(play: Play, marker: Ordnance, index: int) -> Steps[None]:
    if not marker.craft:
        yield from remove(marker, "intercepted", "FLT-B43")
        return
    squadron, cause = marker.craft[index], 0
    if squadron.resilient and not squadron.saved:
        roll = yield from play.throw(1, "craft_save", marker.id, marker.owner, "FLT-54")
        saved = roll.values[0] >= RESILIENT_SAVE
        cause = yield CraftSaveRolled(
            owner=marker.owner,
            marker=marker.id,
            index=index,
            roll=roll.values[0],
            saved=saved,
            rule="FLT-54",
            also=(roll.position,),
        )
        if saved:
            return
    yield from keep_craft(
        marker, marker.craft[:index] + marker.craft[index + 1 :], "intercepted", "FLT-B43", cause
    )
