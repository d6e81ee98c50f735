"""The corrections that turn one reported table into another."""

from collections.abc import Iterator

from domain.sweep.grammar import written_place
from domain.sweep.state import State, Unit

MAX_REASON = 500


def compensation(actual: State, wanted: State, reason: str) -> list[str]:
    if actual.setting_up != wanted.setting_up:
        return []
    # A plain "#" would start a comment, and cut the reason short.
    reason = " ".join(reason.replace("#", "＃").split())[:MAX_REASON] or "compensation"
    reports = _in_set_up(actual, wanted) if actual.setting_up else _in_battle(actual, wanted)
    return [f"correct {report} because {reason}" for report in reports]


def _move(unit: Unit) -> str:
    return f"move {unit.formation} {unit.id}={written_place(unit.at)}"


def _in_set_up(actual: State, wanted: State) -> Iterator[str]:
    """Roles and zones are choices, not reports: only a placing within the same zone can be put right."""
    for name, formation in actual.formations.items():
        same_zone = (
            actual.players[formation.owner].deployment_zone == wanted.players[formation.owner].deployment_zone
        )
        if formation.placed and formation.role == wanted.formations[name].role and same_zone:
            for unit in actual.units_of(formation):
                goal = wanted.units[unit.code]
                if unit.at != goal.at and not unit.carried_by:
                    yield _move(goal)


def _in_battle(actual: State, wanted: State) -> Iterator[str]:
    """In an order that keeps each line coherent: the living first, off their transports, the dead last."""
    pairs = [(unit, wanted.units[code]) for code, unit in actual.units.items()]
    living = [(unit, goal) for unit, goal in pairs if goal.alive]
    for unit, goal in living:
        if not unit.alive:
            yield f"revive {unit.code} {written_place(goal.at)}"
    for unit, goal in pairs:
        if unit.carried_by and unit.carried_by != goal.carried_by:
            yield f"disembark {unit.code}"
    for unit, goal in living:
        if unit.alive and unit.at != goal.at and not goal.carried_by:
            yield _move(goal)
        if unit.damage != goal.damage:
            yield f"damage {unit.code} {goal.damage}"
    for unit, goal in living:
        if goal.carried_by and unit.carried_by != goal.carried_by:
            yield f"embark {unit.code} {goal.carried_by}"
    yield from (f"kill {unit.code}" for unit, goal in pairs if unit.alive and not goal.alive)
    for name, formation in wanted.formations.items():
        if wanted.living(formation):
            if formation.broken != actual.formations[name].broken:
                yield f"{'broken' if formation.broken else 'rally'} {name}"
            if formation.holds != actual.formations[name].holds:
                yield f"holds {name} {'yes' if formation.holds else 'no'}"
