"""Reports from the table: each is checked for coherence and becomes one event (SWP-31, SWP-32)."""

from domain.dice import Dice
from domain.event import PUBLIC, Steps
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
    owner = order.player
    roll = yield from dice.throw(
        order.dice,
        purpose="free_throw",
        actor=owner,
        owner=owner,
        rule="SWP-32",
        audience=PUBLIC,
        sides=order.sides,
        table=order.faces,
    )
    if order.text:
        yield ev.ThrowLabelled(
            owner=owner,
            label=order.text,
            sides=order.sides,
            values=roll.values,
            rule="SWP-32",
            cause=roll.position,
            audience=PUBLIC,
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
    yield ev.FormationMoved(
        owner=order.player, formation=formation.id, moves=moves, rule="SWP-31", audience=PUBLIC
    )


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
        owner=order.player,
        unit=unit.code,
        transport=transport.code,
        moves=carry(state, unit, transport.at),
        rule="SWP-15",
        audience=PUBLIC,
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
    yield ev.UnitDisembarked(
        owner=order.player,
        unit=unit.code,
        transport=unit.carried_by,
        moves=moves,
        rule="SWP-15",
        audience=PUBLIC,
    )


def kill(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    dead = [living_unit(state, order.player, code) for code in order.units]
    for name in order.whole_formations:
        dead += state.living(living_formation(state, order.player, name))
    yield _lost(state, order.player, {unit.code: unit for unit in dead})


def _lost(state: State, owner: str, dead: dict[str, Unit]) -> ev.UnitsLost:
    hit = dict.fromkeys(unit.formation for unit in dead.values())
    return ev.UnitsLost(
        owner=owner,
        losses=tuple(ev.Loss(unit.code, unit.at, unit.weight - unit.damage) for unit in dead.values()),
        on_foot=tuple(code for unit in dead.values() for code in unit.passengers if code not in dead),
        destroyed=tuple(
            name for name in hit if all(unit.code in dead for unit in state.living(state.formations[name]))
        ),
        rule="SWP-31",
        audience=PUBLIC,
    )


def damage(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    unit = living_unit(state, order.player, order.unit)
    if not unit.dc:
        raise Refusal("not_war_engine", "SWP-31", unit=unit.code)
    if not 0 <= order.damage <= unit.dc:
        raise Refusal("bad_damage", "SWP-31", unit=unit.code, dc=unit.dc)
    if order.damage == unit.dc:
        yield _lost(state, order.player, {unit.code: unit})
        return
    yield ev.DamageReported(
        owner=order.player,
        unit=unit.code,
        at=unit.at,
        before=unit.damage,
        damage=order.damage,
        dc=unit.dc,
        rule="SWP-31",
        audience=PUBLIC,
    )


def revive(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    unit = state.units[order.unit]
    own_formation(state, order.player, unit.formation)
    if unit.alive:
        raise Refusal("unit_alive", "SWP-33", unit=unit.code)
    at = order.at or OFF_TABLE
    yield ev.UnitRevived(owner=order.player, unit=unit.code, at=at, rule="SWP-33", audience=PUBLIC)


def morale(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    formation = living_formation(game.state, order.player, order.formation)
    kind = ev.FormationBroken if order.form == "broken" else ev.FormationRallied
    yield kind(owner=order.player, formation=formation.id, rule="SWP-31", audience=PUBLIC)


def holds(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    formation = living_formation(game.state, order.player, order.formation)
    yield ev.HoldingReported(
        owner=order.player, formation=formation.id, holds=order.holds, rule="SWP-22", audience=PUBLIC
    )
