"""The corrections that turn one reported table into another."""

from collections.abc import Iterator

from domain.language import Lang
from domain.sweep.model.geometry import Place, written_place
from domain.sweep.orders.words import BECAUSE, NO, OFF, YES
from domain.sweep.state import State, SweepGame, Unit
from projections.kit.compensation import one_line
from projections.sweep.editor.forms import FORMS


def compensation(actual: SweepGame, wanted: SweepGame, reason: str, lang: Lang) -> list[str]:
    if actual.state.setting_up != wanted.state.setting_up:
        return []
    # A plain "#" would start a comment, and cut the reason short.
    reason = one_line(reason, {"#": "＃"}) or "compensation"
    reports = (_in_set_up if actual.state.setting_up else _in_battle)(actual.state, wanted.state, lang)
    return [FORMS.line("correct", lang, report, BECAUSE.spelled(lang), reason) for report in reports]


def _place(place: Place, lang: Lang) -> str:
    return written_place(place, OFF.spelled(lang))


def _move(unit: Unit, lang: Lang) -> str:
    return FORMS.line("move", lang, unit.formation, f"{unit.id}={_place(unit.at, lang)}")


def _in_set_up(actual: State, wanted: State, lang: Lang) -> Iterator[str]:
    """Roles and zones are choices, not reports: only a placing within the same zone can be put right."""
    for name, formation in actual.formations.items():
        same_zone = (
            actual.players[formation.owner].deployment_zone == wanted.players[formation.owner].deployment_zone
        )
        if formation.placed and formation.role == wanted.formations[name].role and same_zone:
            for unit in actual.units_of(formation):
                goal = wanted.units[unit.code]
                if unit.at != goal.at and not unit.carried_by:
                    yield _move(goal, lang)


def _in_battle(actual: State, wanted: State, lang: Lang) -> Iterator[str]:
    """In an order that keeps each line coherent: the living first, off their transports, the dead last."""
    pairs = [(unit, wanted.units[code]) for code, unit in actual.units.items()]
    living = [(unit, goal) for unit, goal in pairs if goal.alive]
    for unit, goal in living:
        if not unit.alive:
            yield FORMS.line("revive", lang, unit.code, _place(goal.at, lang))
    for unit, goal in pairs:
        if unit.carried_by and unit.carried_by != goal.carried_by:
            yield FORMS.line("disembark", lang, unit.code)
    for unit, goal in living:
        if unit.alive and unit.at != goal.at and not goal.carried_by:
            yield _move(goal, lang)
        if unit.damage != goal.damage:
            yield FORMS.line("damage", lang, unit.code, goal.damage)
    for unit, goal in living:
        if goal.carried_by and unit.carried_by != goal.carried_by:
            yield FORMS.line("embark", lang, unit.code, goal.carried_by)
    yield from (FORMS.line("kill", lang, unit.code) for unit, goal in pairs if unit.alive and not goal.alive)
    for name, formation in wanted.formations.items():
        if wanted.living(formation):
            if formation.broken != actual.formations[name].broken:
                yield FORMS.line("broken" if formation.broken else "rally", lang, name)
            if formation.holds != actual.formations[name].holds:
                yield FORMS.line("holds", lang, name, (YES if formation.holds else NO).spelled(lang))
