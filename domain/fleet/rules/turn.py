"""The turn sequence (FLT-B8, FLT-B9)."""

from collections.abc import Callable

from domain.event import Steps
from domain.fleet.battle import Step
from domain.fleet.codes import Forbidden
from domain.fleet.command import Command
from domain.fleet.events.command import OrderEnded
from domain.fleet.events.flow import StepOpened, TurnBegun
from domain.fleet.referee import Referee
from domain.fleet.rules.boarding import fight_boardings
from domain.fleet.rules.brace import expire_braces
from domain.fleet.rules.claws import tighten_claws
from domain.fleet.rules.hulks import drift_hulks
from domain.fleet.rules.lookup import require_step
from domain.fleet.rules.movement import check_free, check_second_move, close_movement, mark_stragglers
from domain.fleet.rules.ordnance_phase import expire_salvoes, move_the_rest, search_from_minefields
from domain.fleet.rules.raids import make_raids
from domain.fleet.rules.readiness import refusal_of
from domain.fleet.rules.sun import watch_the_sun
from domain.fleet.rules.upkeep import burn, clear_blast_markers, make_repairs
from domain.fleet.rules.victory import end_battle, ending


def begin_turn(ref: Referee, owner: str, turn: int) -> Steps[None]:
    position = yield TurnBegun(owner=owner, turn=turn, rule="FLT-B8")
    yield from watch_the_sun(ref)
    for ship in ref.battle.fleet(owner):
        for order in [order for order in ship.orders if order != "brace"]:
            yield OrderEnded(owner=owner, ship=ship.id, order=order, rule="FLT-B14", cause=position)


def close_step(ref: Referee, sender: str, command: Command) -> Steps[None]:
    battle = ref.battle
    if battle.step == "deployment":
        waiting = tuple(ship.id for ship in battle.ships.values() if ship.status == "undeployed")
        raise Forbidden("ships_undeployed", "FLT-B8", ships=waiting)
    require_step(battle, sender, battle.step)
    yield from _CLOSERS[battle.step](ref)


def _open(ref: Referee, step: Step, owner: str = "") -> Steps[None]:
    yield StepOpened(owner=owner or ref.battle.active, step=step, rule="FLT-B8")


def _close_orders(ref: Referee) -> Steps[None]:
    yield from _open(ref, "movement")
    yield from drift_hulks(ref)
    yield from mark_stragglers(ref.battle)


def _close_movement(ref: Referee) -> Steps[None]:
    yield from close_movement(ref)
    yield from _open(ref, "shooting")


def _close_shooting(ref: Referee) -> Steps[None]:
    battle = ref.battle
    yield from search_from_minefields(ref)
    if battle.markers_of(battle.active):
        yield from _open(ref, "ordnance")
    else:
        yield from _pass_ordnance_on(ref)


def _close_ordnance(ref: Referee) -> Steps[None]:
    yield from move_the_rest(ref, ref.battle.acting)
    yield from _pass_ordnance_on(ref)


def _pass_ordnance_on(ref: Referee) -> Steps[None]:
    battle = ref.battle
    other = battle.opponent(battle.active)
    if battle.acting != other and battle.markers_of(other):
        yield from _open(ref, "ordnance", other)
        return
    yield from expire_salvoes(battle)
    fleet = battle.fleet(battle.active)
    if any(
        not (refusal_of(check_second_move, battle, s) or refusal_of(check_free, battle, s)) for s in fleet
    ):
        yield from _open(ref, "second_move")
    else:
        yield from _open_end(ref)


def _open_end(ref: Referee) -> Steps[None]:
    yield from _open(ref, "end")
    yield from tighten_claws(ref)
    yield from fight_boardings(ref)


def _close_end(ref: Referee) -> Steps[None]:
    battle = ref.battle
    yield from make_raids(ref)
    yield from make_repairs(ref)
    yield from burn(ref)
    yield from clear_blast_markers(ref)
    yield from expire_braces(battle)
    if battle.active == battle.first:
        yield from begin_turn(ref, battle.opponent(battle.active), battle.turn)
    elif how := ending(battle):
        yield from end_battle(ref, how)
    else:
        # Closing comes last, as at set-up, so that a turn's board is one that the players saw.
        yield from begin_turn(ref, battle.first, battle.turn + 1)
        yield from ref.close_turn()


_CLOSERS: dict[Step, Callable[[Referee], Steps[None]]] = {
    "orders": _close_orders,
    "movement": _close_movement,
    "shooting": _close_shooting,
    "ordnance": _close_ordnance,
    "second_move": _open_end,
    "end": _close_end,
}
