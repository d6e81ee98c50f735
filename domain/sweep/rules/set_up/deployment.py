"""Giving each formation its role (SWP-11 to 14), and the secret plans that go with some (SWP-34)."""

from domain.dice import Dice
from domain.event import PUBLIC, Steps, audience_of
from domain.lines import Refusal
from domain.sweep import events as ev
from domain.sweep.orders.order import Order
from domain.sweep.rules.positions import check_in_zone, own_formation, planned_moves
from domain.sweep.rules.set_up.stages import check_turn, next_to_deploy, open_next_stage
from domain.sweep.rules.set_up.vanguard import is_fast, vanguard_case
from domain.sweep.state import Formation, State, SweepGame


def keep_off_table(role: ev.Role, game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    formation = _unassigned(game.state, order)
    for unit in game.state.units_of(formation):
        if unit.at.territory:
            raise Refusal("already_aboard", order.rule, unit=unit.code, transport=unit.carried_by)
    owner = order.player
    yield ev.RoleAssigned(formation=formation.id, role=role, **order.stamp)
    if order.text:
        yield ev.PlanNoted(
            owner=owner, formation=formation.id, note=order.text, rule="SWP-34", audience=audience_of(owner)
        )


def reveal(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    formation = own_formation(game.state, order.player, order.formation)
    if not formation.note or formation.revealed:
        raise Refusal("no_secret", "SWP-34", formation=formation.id)
    yield ev.PlanRevealed(
        formation=formation.id, note=formation.note, also=(formation.noted_at,), **order.stamp
    )


def place_vanguard(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state, opponent = game.state, game.state.opponent(order.player)
    check_turn(state, order.player)
    formation = _unassigned(state, order)
    case = vanguard_case(state, formation)
    moves = planned_moves(state, formation, order)
    check_in_zone(state, formation, moves, vanguard=True)
    yield ev.FormationDeployed(
        owner=order.player,
        formation=formation.id,
        role="vanguard",
        moves=moves,
        to_play=order.player if opponent in state.ready else opponent,
        case=case,
        rule="SWP-17" if is_fast(case) else "SWP-18",
        audience=PUBLIC,
    )


def place_main_body(game: SweepGame, order: Order, dice: Dice) -> Steps[None]:
    state = game.state
    check_turn(state, order.player)
    formation = _unassigned(state, order)
    moves = planned_moves(state, formation, order)
    check_in_zone(state, formation, moves, vanguard=False)
    yield ev.FormationDeployed(
        formation=formation.id,
        role="main_body",
        moves=moves,
        to_play=next_to_deploy(state, state.opponent(order.player), just_placed=order.player),
        **order.stamp,
    )
    if not state.to_play:
        yield from open_next_stage(state)


def _unassigned(state: State, order: Order) -> Formation:
    formation = own_formation(state, order.player, order.formation)
    if formation.role:
        raise Refusal("has_role", order.rule, formation=formation.id, role=formation.role)
    return formation
