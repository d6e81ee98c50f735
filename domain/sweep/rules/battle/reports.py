"""Reports from the table: each is checked for coherence and becomes one event (SWP-31, SWP-32)."""

from domain.dice import Dice
from domain.event import Steps
from domain.lines import Refusal, Unreadable
from domain.sweep import events as ev
from domain.sweep.model.geometry import OFF_TABLE
from domain.sweep.orders.order import Order
from domain.sweep.rules.positions import (
    carry,
    check_in_zone,
    living_formation,
    living_unit,
    own_formation,
    planned_moves,
)
from domain.sweep.state import State, SweepGame, Unit


def throw(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    roll = yield from dice.throw(
        order.dice,
        purpose="free_throw",
        actor=order.player,
        sides=order.sides,
        table=order.faces,
        **order.stamp,
    )
    if order.text:
        yield ev.ThrowLabelled(
            label=order.text, sides=order.sides, values=roll.values, cause=roll.position, **order.stamp
        )


def move(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    formation = living_formation(state, order.player, order.formation)
    if order.at is None and not order.placings:
        raise Unreadable("incomplete", "SWP-31", form="move")
    moves = planned_moves(state, formation, order)
    if not moves:
        unit = state.living(formation)[0]
        raise Refusal("unit_carried", "SWP-15", unit=unit.code, transport=unit.carried_by)
    if state.setting_up:
        if not formation.placed:
            raise Refusal("wrong_stage", "SWP-1", form="move", stage=state.stage)
        check_in_zone(state, formation, moves, vanguard=formation.role == "vanguard")
    yield ev.FormationMoved(formation=formation.id, moves=moves, **order.stamp)


def _check_unplaced(state: State, unit: Unit) -> None:
    if state.formations[unit.formation].placed:
        raise Refusal("already_placed", "SWP-15", formation=unit.formation)


def embark(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    unit, transport = (living_unit(state, order.player, code) for code in order.units)
    if any(rider is transport for rider in state.with_riders(unit)):
        raise Refusal("carrying_loop", "SWP-31", unit=unit.code, transport=transport.code)
    if state.setting_up:
        _check_unplaced(state, unit)
        if transport.at.territory:
            raise Refusal("already_placed", "SWP-15", formation=transport.formation)
    yield ev.UnitEmbarked(
        unit=unit.code, transport=transport.code, moves=carry(state, unit, transport.at), **order.stamp
    )


def disembark(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    unit = living_unit(state, order.player, order.unit)
    if not unit.carried_by:
        raise Refusal("not_carried", "SWP-31", unit=unit.code)
    moves: tuple[ev.Move, ...] = ()
    if state.setting_up:
        _check_unplaced(state, unit)
        if unit.at.territory:  # It rode in with another formation, and has yet to be placed itself.
            moves = carry(state, unit, OFF_TABLE)
    yield ev.UnitDisembarked(unit=unit.code, transport=unit.carried_by, moves=moves, **order.stamp)


def kill(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    dead = [living_unit(state, order.player, code) for code in order.units]
    for name in order.whole_formations:
        dead += state.living(living_formation(state, order.player, name))
    yield _lost(state, order, {unit.code: unit for unit in dead})


def _lost(state: State, order: Order, dead: dict[str, Unit]) -> ev.UnitsLost:
    hit = dict.fromkeys(unit.formation for unit in dead.values())
    return ev.UnitsLost(
        losses=tuple(ev.Loss(unit.code, unit.at, unit.weight - unit.damage) for unit in dead.values()),
        on_foot=tuple(code for unit in dead.values() for code in unit.passengers if code not in dead),
        destroyed=tuple(
            name for name in hit if all(unit.code in dead for unit in state.living(state.formations[name]))
        ),
        **order.stamp,
    )


def damage(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    unit = living_unit(state, order.player, order.unit)
    if not unit.dc:
        raise Refusal("not_war_engine", "SWP-31", unit=unit.code)
    if not 0 <= order.damage <= unit.dc:
        raise Refusal("bad_damage", "SWP-31", unit=unit.code, dc=unit.dc)
    if order.damage == unit.dc:
        yield _lost(state, order, {unit.code: unit})
        return
    yield ev.DamageReported(
        unit=unit.code, at=unit.at, before=unit.damage, damage=order.damage, dc=unit.dc, **order.stamp
    )


def revive(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    unit = state.units[order.unit]
    own_formation(state, order.player, unit.formation)
    if unit.alive:
        raise Refusal("unit_alive", "SWP-33", unit=unit.code)
    at = order.at or OFF_TABLE
    yield ev.UnitRevived(unit=unit.code, at=at, **order.stamp)


def morale(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    formation = living_formation(game.state, order.player, order.formation)
    kind = ev.FormationBroken if order.form == "broken" else ev.FormationRallied
    yield kind(formation=formation.id, **order.stamp)


def holds(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    formation = living_formation(game.state, order.player, order.formation)
    yield ev.HoldingReported(formation=formation.id, holds=order.holds, **order.stamp)
