"""Marches and levies. One coupon pays for a whole line, so each may also join the draft's last line."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from domain.language import Lang
from domain.nations.model.values import (
    ANY_RAW,
    ANY_TROOP,
    ESCORT,
    HERO,
    SOLD_IN_TOWN,
    WORKS,
    Lot,
    classic_count,
    unflatten,
)
from domain.nations.orders.order import Term, legs_of
from domain.nations.orders.words import PAY
from domain.nations.rules.marching import toll_for
from domain.nations.state import State
from projections.nations.editor.forms import FORMS, form_to_fill, typed_in
from projections.nations.editor.paying import ways_to_pay
from projections.nations.wording import TEXT, count, lot, noun
from projections.planning import Choice, Draft

_WAYS_TO_PAY_A_TOLL = 2


def marches(draft: Draft[State], origin: str, destination: str, lang: Lang) -> Iterator[Choice]:
    state = draft.after.state
    if destination not in state.zones[origin].adjacent:
        return
    crossing = state.zones[origin].kind != state.zones[destination].kind
    for party in _parties(state.zones[origin].stacks.get(draft.sender, {})):
        terms = [Term(origin, destination, number, kind) for kind, number in party.items()]
        toll = {ANY_RAW: toll_for(sum(party.values()))} if crossing else {}
        for pay in ways_to_pay(state, draft.sender, toll)[:_WAYS_TO_PAY_A_TOLL]:
            label = TEXT.say("choices.march", lang, troops=lot(party, lang), zone=destination, pay=pay)
            yield from _joined_then_alone(draft, "march", terms, pay, label, lang)
    if state.usable_coupons(draft.sender, "action"):
        yield form_to_fill("march", lang, origin=origin, zone=destination)


def levies(draft: Draft[State], name: str, lang: Lang) -> Iterator[Choice]:
    state, nation = draft.after.state, draft.sender
    zone, card = state.zones[name], state.nations[nation]
    is_based = zone.kind == "land" and (nation in zone.stacks or name in card.home)
    kinds = ["soldier"] if is_based else []
    if is_based and nation in zone.stacks:
        kinds += [HERO, *WORKS]
    for kind in kinds:
        for pay in ways_to_pay(state, nation, state.costs[kind]):
            yield from _levy(draft, Term("", name, 1, kind), pay, lang)
    for kind in SOLD_IN_TOWN:
        if kind in card.reserve and (zone.kind == "sea" if kind == "ship" else is_based):
            yield from _levy(draft, Term("", name, card.reserve[kind], kind), {}, lang)
    if is_based and state.usable_coupons(nation, "action"):
        yield form_to_fill("raise", lang, zone=name)


def _levy(draft: Draft[State], term: Term, pay: Lot, lang: Lang) -> Iterator[Choice]:
    label = TEXT.say("choices.raise", lang, pieces=count(term.number, term.kind, lang), pay=pay)
    return _joined_then_alone(draft, "raise", [term], pay, label, lang)


def _parties(stack: Lot) -> list[Lot]:
    classic = classic_count(stack)
    sizes = sorted({size for size in (classic, classic - 1, classic // 2, 1) if 0 < size <= classic})
    with_hero = [{ANY_TROOP: classic, HERO: 1}] if HERO in stack and classic >= ESCORT else []
    return with_hero + [{ANY_TROOP: size} for size in reversed(sizes)]


def _joined_then_alone(
    draft: Draft[State], form: str, terms: list[Term], pay: Lot, label: str, lang: Lang
) -> Iterator[Choice]:
    last = draft.lines[-1] if draft.lines else None
    if last is None or last.form != form or "acting_as" in last.reading:
        yield Choice(label, _written(form, terms, pay, lang))
        return
    earlier = [term for leg in legs_of(last.reading).values() for term in leg]
    paid = Counter(unflatten(last.reading.get("pay", ()))) + Counter(pay)
    joined = _written(form, [*earlier, *terms], paid, lang)
    yield Choice(TEXT.say("choices.same_coupon", lang, label=label), joined, replaces=last.line)
    # Two levies never need two coupons, unless a house rule caps what one raises.
    if form == "march" or draft.after.state.options.pieces_per_coupon:
        yield Choice(TEXT.say("choices.new_coupon", lang, label=label), _written(form, terms, pay, lang))


def _written(form: str, terms: Iterable[Term], pay: Mapping[str, int], lang: Lang) -> str:
    lang = typed_in(lang)
    groups: dict[str, Counter[str]] = {}
    for origin, zone, number, kind in terms:
        groups.setdefault(f"{origin} > {zone}" if origin else zone, Counter())[kind] += number
    legs = ", ".join(f"{where} {_sum(pieces, lang)}" for where, pieces in groups.items())
    return FORMS.line(form, lang, legs, *([PAY.spelled(lang), _sum(pay, lang)] if pay else []))


def _sum(amounts: Mapping[str, int], lang: Lang) -> str:
    return " + ".join(_counted(number, kind, lang) for kind, number in amounts.items())


def _counted(number: int, kind: str, lang: Lang) -> str:
    if kind == ANY_TROOP:
        return str(number)
    return noun(HERO, lang) if (number, kind) == (1, HERO) else count(number, kind, lang)
