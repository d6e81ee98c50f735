"""What a player can tap before turn 1."""

from collections.abc import Iterator

from domain.language import Lang
from domain.sweep.model.geometry import Point, deployment_zones
from domain.sweep.rules.set_up.vanguard import may_be_vanguard
from domain.sweep.state import Formation, State
from projections.planning import Choice, Draft
from projections.sweep.editor.forms import form_to_fill, line
from projections.sweep.editor.scenery import fortification_choices, terrain_choices
from projections.sweep.wording import TEXT

_OFF_TABLE_FORMS = {"spacecraft": "spacecraft", "assault": "drop", "reserves": "reserve"}


def unassigned(state: State, player: str) -> list[Formation]:
    return [formation for formation in state.army(player) if formation.role is None]


def is_awaited(state: State, player: str) -> bool:
    return player not in state.ready and state.to_play in ("", player)


def awaited(state: State, sender: str, lang: Lang) -> Iterator[Choice]:
    stage = state.stage
    if not is_awaited(state, sender):
        return
    if stage == "zones" and not state.first_player:
        yield line("tiebreak", lang)
    elif stage == "zones":
        yield from (_zone(zone, lang) for zone in deployment_zones())
    elif stage != "main_body" and (stage != "terrain" or len(state.terrain) == state.options.terrain_count):
        yield line("done", lang, confirm=TEXT.say(f"choices.done.{stage}", lang))
    if form := _OFF_TABLE_FORMS.get(stage):
        yield from (line(form, lang, formation.id) for formation in unassigned(state, sender))
    if stage in ("spacecraft", "assault"):
        yield Choice(TEXT.say("choices.with_a_plan", lang), form=_OFF_TABLE_FORMS[stage])
    if stage in ("vanguard", "main_body"):
        yield from (form_to_fill(form, lang) for form in ("embark", "disembark"))


def at_point(draft: Draft[State], sender: str, point: Point, lang: Lang) -> Iterator[Choice]:
    state = draft.after.state
    player, territory = state.players[sender], state.table.territory_at(point)
    if state.stage == "terrain":
        yield from _then_done(list(terrain_choices(draft, sender, point, lang)), state, sender, lang)
    elif state.stage == "fortifications":
        yield from _then_done(list(fortification_choices(state, sender, point, lang)), state, sender, lang)
    elif state.to_play != sender:
        return
    elif state.stage == "zones":
        yield from (_zone(zone, lang) for zone in deployment_zones() if territory in zone)
    elif state.stage == "vanguard" and territory in player.vanguard_zone:
        fit = (formation for formation in state.army(sender) if may_be_vanguard(state, formation))
        yield from (line("vanguard", lang, formation.id, territory) for formation in fit)
    elif state.stage == "main_body" and territory in player.deployment_zone:
        yield from (line("deploy", lang, each.id, territory) for each in unassigned(state, sender))


def _then_done(choices: list[Choice], state: State, sender: str, lang: Lang) -> list[Choice]:
    """The tap that places the last thing stays selected, and must not hide the way on."""
    return [*choices, *awaited(state, sender, lang)] if choices else []


def _zone(zone: tuple[str, str], lang: Lang) -> Choice:
    return line("zone", lang, *zone, confirm=TEXT.say("choices.confirm_zone", lang, zone=zone))
