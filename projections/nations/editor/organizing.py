"""What the organizer can tap."""

from collections.abc import Iterator

from domain.language import Lang
from domain.nations.model.values import DAYS
from domain.nations.state import State
from projections.nations.editor.forms import form_to_fill, line, typed_in
from projections.nations.wording import TEXT, word
from projections.planning import Choice

_PHASE_ORDERS = {"waiting": "start", "paused": "resume"}


def awaited(state: State, lang: Lang) -> Iterator[Choice]:
    if form := _PHASE_ORDERS.get(state.phase):
        yield line(form, lang)
    if state.phase != "running":
        return
    for first in state.encounters[:1]:
        fields = dict.fromkeys((first.suggested, first.zone, first.enemy_zone)) if first.chargers else ()
        yield from [line("chargeat", lang, zone) for zone in fields] or [form_to_fill("discipline", lang)]
    for zone in state.zones:
        yield from _rounds_to_call(state, zone, lang)


def running_the_game(state: State, lang: Lang) -> Iterator[Choice]:
    if state.phase != "running":
        return
    yield line("tick", lang, confirm=TEXT.say("choices.confirm_tick", lang))
    yield line("pause", lang)
    for day in DAYS[DAYS.index(state.day) + 1 :][:1]:
        lapses = not state.options.coupon_carry_over
        confirm = TEXT.say("choices.confirm_day", lang, day=day, lapses=lapses)
        yield line("day", lang, word(day, typed_in(lang)), confirm=confirm)
    yield from (form_to_fill(form, lang) for form in ("refine", "merchant"))
    yield line("end", lang, confirm=TEXT.say("choices.confirm_end", lang))


def in_zone(state: State, zone: str, lang: Lang) -> Iterator[Choice]:
    yield from _rounds_to_call(state, zone, lang)
    yield form_to_fill("site", lang, zone=zone)


def _rounds_to_call(state: State, zone: str, lang: Lang) -> Iterator[Choice]:
    if state.zones[zone].battle and state.options.dice == "server":
        yield line("fight", lang, zone, "1", label=TEXT.say("choices.fight_once", lang, zone=zone))
    elif state.zones[zone].battle:
        yield form_to_fill("dice", lang, zone=zone)
