"""Drills and their galleries (IMP-3, IMP-18)."""

from domain.event import Steps
from domain.imperium.events.pieces import of_piece
from domain.imperium.events.travel import DrillAdvanced, DrillAssigned
from domain.imperium.model import scores
from domain.imperium.model.places import cell_of
from domain.imperium.model.reasons import Hindrance
from domain.imperium.model.sight import witnesses
from domain.imperium.model.terms import FUEL, ORE
from domain.imperium.orders.order import Assign, Drill
from domain.imperium.rules.economy.goods import shift, within
from domain.imperium.rules.economy.hauling import refuel
from domain.imperium.rules.economy.loading import hold_full
from domain.imperium.rules.travel.planning import check_mobile, no_fuel
from domain.imperium.rules.turn import DONE, Outcome, Turn, not_at
from domain.imperium.state import Piece, State


def drill_of(state: State, mine: Piece) -> Piece | None:
    """The drill that works for a mine. The two part when either changes hands, moves away or is gone."""
    drill = state.pieces.get(mine.drill)
    if drill is None or drill.gone or mine.gone:
        return None
    return drill if (drill.mine, drill.owner, drill.at) == (mine.code, mine.owner, mine.at) else None


def check_drill_at(drill: Piece, stated: str) -> None:
    """A drill's order may name no place, its mine's parcel, or the parcel above it."""
    if stated not in ("", drill.at, drill.cell, cell_of(drill.cell).above):
        raise not_at(drill, stated)


def dig(turn: Turn, order: Drill) -> Steps[Outcome]:
    """Each direction is one move."""
    state, drill, step = turn.state, turn.piece, turn.waiting.progress
    if not turn.waiting.begun:
        check_drill_at(drill, order.at)
    check_mobile(state, drill)
    direction, geography = order.directions[step], state.geography
    cell = cell_of(drill.cell).towards(direction)
    in_bounds = geography.surfaces[geography.main.name].holds((cell.column, cell.row))
    if not in_bounds or not 1 <= cell.depth <= state.options.subsoil_depth:
        raise Hindrance("edge_of_subsoil", "IMP-3", cell=drill.cell, direction=direction)
    cost = scores.score(state, drill, "consumption")
    if drill.fuel < cost:
        raise no_fuel(drill, drill.cell, cost, drill.fuel, "IMP-18")
    dug = str(cell) not in state.galleries
    if dug and not scores.room(state, drill):
        raise hold_full(state, drill, "IMP-18")
    position = yield DrillAdvanced(
        **of_piece(drill),
        start=drill.cell,
        cell=str(cell),
        direction=direction,
        dug=dug,
        rule="IMP-18",
        audience=(drill.owner,),
    )
    yield from shift(FUEL, cost, within(drill, "tank"), None, "burnt", "IMP-18", position)
    yield from shift(ORE, int(dug), None, within(drill, "cargo"), "dug", "IMP-18", position)
    return Outcome(finished=step + 1 == len(order.directions), progress=step + 1)


def assign(turn: Turn, order: Assign) -> Steps[Outcome]:
    state, drill = turn.state, turn.piece
    check_drill_at(drill, order.at)
    check_mobile(state, drill)
    mine = state.pieces.get(order.mine)
    if mine is None or mine.gone or mine.owner != drill.owner or not mine.at or "/" in mine.at:
        raise Hindrance("no_mine", "IMP-18", mine=order.mine)
    if (other := drill_of(state, mine)) and other is not drill:
        raise Hindrance("mine_has_drill", "IMP-18", mine=mine.code, drill=other.code)
    yield assigned(drill, mine, "IMP-18")
    return DONE


def assigned(drill: Piece, mine: Piece, rule: str) -> DrillAssigned:
    return DrillAssigned(**of_piece(drill), mine=mine.code, at=mine.at, rule=rule, audience=witnesses(drill))


def service(state: State, drill: Piece) -> Steps[None]:
    """At rest, a drill sends up what its mine can hold, and refuels."""
    mine = state.pieces.get(drill.mine)
    if mine and drill_of(state, mine) is drill:
        amount = max(0, min(drill.cargo.get(ORE, 0), scores.storage(state, mine) - mine.stored))
        yield from shift(ORE, amount, within(drill, "cargo"), None, "sorted", "IMP-18")
        yield from shift(mine.resource, amount, None, within(mine, "store"), "sorted", "IMP-18")
    yield from refuel(state, drill, "IMP-18")
