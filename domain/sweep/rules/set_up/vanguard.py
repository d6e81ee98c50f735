"""Which formations may be vanguard (SWP-16 to 19)."""

from domain.lines import Refusal
from domain.sweep.events import VanguardCase
from domain.sweep.state import Formation, State

FAST_CM = 20


def vanguard_base(state: State, player: str) -> int:
    """The points of which the vanguard may cost a third."""
    if state.options.vanguard_base == "limit":
        return state.options.points_limit or 0
    return state.players[player].army_points


def is_fast(case: VanguardCase) -> bool:
    return case.slowest is not None and case.slowest > FAST_CM


def vanguard_case(state: State, formation: Formation) -> VanguardCase:
    """The figures that admit a formation to the vanguard, or a `Refusal`."""
    units = state.units_of(formation)
    for unit in units:
        if unit.supreme_commander:
            raise Refusal("supreme_commander", "SWP-19", formation=formation.id, unit=unit.code)
        if unit.indirect_fire:
            raise Refusal("indirect_fire", "SWP-19", formation=formation.id, unit=unit.code)
    case = VanguardCase(
        points=formation.points,
        spent=state.players[formation.owner].vanguard_points + formation.points,
        base=vanguard_base(state, formation.owner),
        slowest=min((unit.speed for unit in units if not unit.carried_by), default=None),
        scouts=sum(unit.weight for unit in units if unit.scout),
        weight=sum(unit.weight for unit in units),
    )
    if not is_fast(case) and 2 * case.scouts < case.weight:
        raise Refusal(
            "all_carried" if case.slowest is None else "too_slow",
            "SWP-18" if case.scouts else "SWP-17",
            formation=formation.id,
            speed=case.slowest,
            scouts=case.scouts,
            weight=case.weight,
        )
    if 3 * case.spent > case.base:
        raise Refusal(
            "over_budget",
            "SWP-16",
            formation=formation.id,
            spent=case.spent,
            base=case.base,
            most=case.base // 3,
        )
    return case


def may_be_vanguard(state: State, formation: Formation) -> bool:
    try:
        vanguard_case(state, formation)
    except Refusal:
        return False
    return formation.role is None
