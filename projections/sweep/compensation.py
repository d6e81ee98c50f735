"""The corrections that turn one reported table into another."""

from collections.abc import Iterator

from domain.language import Lang, Phrase
from domain.sweep.geometry import Place
from domain.sweep.grammar import written_place
from domain.sweep.state import State, Unit
from projections.sweep.commands import command

MAX_REASON = 500
_BECAUSE, _OFF = Phrase("because", "motif"), Phrase("off", "hors")
_YES, _NO = Phrase("yes", "oui"), Phrase("no", "non")


def compensation(actual: State, wanted: State, reason: str, lang: Lang) -> list[str]:
    if actual.setting_up != wanted.setting_up:
        return []
    # A plain "#" would start a comment, and cut the reason short.
    reason = " ".join(reason.replace("#", "＃").split())[:MAX_REASON] or "compensation"
    reports = _in_set_up(actual, wanted, lang) if actual.setting_up else _in_battle(actual, wanted, lang)
    return [command("correct", lang, report, _BECAUSE.say(lang), reason) for report in reports]


def _place(place: Place, lang: Lang) -> str:
    return written_place(place) if place.point or place.territory else _OFF.say(lang)


def _move(unit: Unit, lang: Lang) -> str:
    return command("move", lang, unit.formation, f"{unit.id}={_place(unit.at, lang)}")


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
            yield command("revive", lang, unit.code, _place(goal.at, lang))
    for unit, goal in pairs:
        if unit.carried_by and unit.carried_by != goal.carried_by:
            yield command("disembark", lang, unit.code)
    for unit, goal in living:
        if unit.alive and unit.at != goal.at and not goal.carried_by:
            yield _move(goal, lang)
        if unit.damage != goal.damage:
            yield command("damage", lang, unit.code, goal.damage)
    for unit, goal in living:
        if goal.carried_by and unit.carried_by != goal.carried_by:
            yield command("embark", lang, unit.code, goal.carried_by)
    yield from (command("kill", lang, unit.code) for unit, goal in pairs if unit.alive and not goal.alive)
    for name, formation in wanted.formations.items():
        if wanted.living(formation):
            if formation.broken != actual.formations[name].broken:
                yield command("broken" if formation.broken else "rally", lang, name)
            if formation.holds != actual.formations[name].holds:
                yield command("holds", lang, name, (_YES if formation.holds else _NO).say(lang))
