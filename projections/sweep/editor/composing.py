"""Whole lines for what a player has tapped, and for what the game awaits."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.event import ORGANIZER
from domain.language import Lang
from domain.sweep.model.geometry import Point
from domain.sweep.orders.words import AS
from domain.sweep.state import State, SweepGame, formation_of
from projections.planning import Choice, Draft, as_lines
from projections.roles import Pointing, Suggestion
from projections.sweep.editor import battle, set_up
from projections.sweep.editor.forms import line
from projections.sweep.view.scene import flipped, spot

_CLOSING_FORMS = ("done", "endturn")


def compose(game: SweepGame, sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
    found = list(choices(Draft(sender, game, game), pointing, lang))
    if sender != ORGANIZER and not pointing.piece and (point := tapped(game.state, pointing)):
        found.append(line("status", lang, game.state.table.territory_at(point)))
    return [Suggestion(*each) for each in as_lines(found)]


def choices(draft: Draft[State], pointing: Pointing, lang: Lang) -> Iterator[Choice]:
    state = draft.after.state
    if draft.after.ended or is_complete(draft):
        return
    if draft.sender != ORGANIZER:
        yield from _for_player(draft, draft.sender, pointing, lang)
    elif formation := state.formations.get(formation_of(pointing.piece)):
        prefix = f"{AS.spelled(lang)} {formation.owner} "
        for choice in _for_player(draft, formation.owner, pointing, lang):
            if not choice.form:
                yield replace(choice, text=prefix + choice.text)
    else:
        yield from (line("uphold", lang, report) for report in state.disputes)


def is_complete(draft: Draft[State]) -> bool:
    """A further line would cancel the draft's `done`, close a second step, or hang on a throw."""
    return draft.throws or any(each.form in _CLOSING_FORMS for each in draft.lines)


def tapped(state: State, pointing: Pointing) -> Point | None:
    if pointing.spot is None or not state.table.holds((pointing.spot.x, pointing.spot.y)):
        return None
    x, y = flipped(state.table, (pointing.spot.x, pointing.spot.y))
    return float(int(x)), float(int(y))


def _for_player(draft: Draft[State], sender: str, pointing: Pointing, lang: Lang) -> Iterator[Choice]:
    state = draft.after.state
    point = tapped(state, pointing)
    unit, target = state.units.get(pointing.piece), state.units.get(pointing.target)
    if state.setting_up:
        # A formation that stands in a territory must not hide the ground from the next one.
        if not point and (covering := target or unit) and covering.at.territory:
            there = spot(state.table, covering.at)
            point = flipped(state.table, (there.x, there.y))
        yield from (
            set_up.at_point(draft, sender, point, lang) if point else set_up.awaited(state, sender, lang)
        )
        return
    territory = state.table.territory_at(point) if point else target.at.territory if target else ""
    formation = state.formations.get(formation_of(pointing.piece))
    if formation is None and territory:
        if target and state.owner_of(target.code) != sender:
            yield from battle.disputes(state, state.formations[target.formation], lang)
        yield from battle.arrivals(state, sender, territory, lang)
    elif formation is None:
        yield from battle.awaited(draft.after, sender, lang)
        yield from battle.seldom_wanted(state, sender, lang)
    elif formation.owner != sender:
        yield from battle.disputes(state, formation, lang)
    elif living := state.living(formation):
        unit = unit if unit and unit.alive else living[0]
        if territory:
            yield from battle.moves(state, unit, territory, target, lang)
        else:
            yield from battle.fates(draft, unit, lang)
