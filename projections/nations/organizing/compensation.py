"""The adjustments that bring one board to another."""

from collections.abc import Iterator
from functools import partial

from domain.game import Game
from domain.kit.parts import Words
from domain.language import Lang
from domain.nations.model.values import HERO, MAX_NUMBER
from domain.nations.orders.words import COUPON_KINDS, SWITCHES, VALIDITIES
from domain.nations.state import State
from projections.kit.compensation import gaps, one_line
from projections.nations.editor.forms import FORMS, typed_in
from projections.nations.wording import signed

# An order in which no step is refused or has a side effect: piles are not harvested early,
# no stack empties on the way, and a nation never has two heroes or two citadels.
(_BATTLES, _PILES_DOWN, _WORKS_DOWN, _TROOPS_UP, _HERO_DOWN, _HERO_UP, _TROOPS_DOWN, _THE_REST) = range(8)
_KEYWORDS = Words(FORMS.keywords, COUPON_KINDS.by_meaning, VALIDITIES.by_meaning, SWITCHES.by_meaning)
_word = _KEYWORDS.spelled
_gaps = partial(gaps, most=MAX_NUMBER)


def compensation(actual: Game[State], wanted: Game[State], reason: str, lang: Lang) -> list[str]:
    """Battles, accords, offers and sites that only `wanted` has cannot be made by an adjustment."""
    because = one_line(reason, {"#": " "}).rstrip(".!?; ") or "ruling"
    boards, lang = (actual.state, wanted.state), typed_in(lang)
    changes = sorted([*_on_the_map(*boards, lang), *_on_the_cards(*boards, lang)], key=lambda each: each[0])
    return [f"{change} {_word('because', lang)} {because}" for _, change in changes]


def _change(kind: str, lang: Lang, *arguments: object) -> str:
    return FORMS.line(f"adjust_{kind}", lang, _word(kind, lang), *arguments)


def _on_the_map(actual: State, wanted: State, lang: Lang) -> Iterator[tuple[int, str]]:
    for name, zone in actual.zones.items():
        goal = wanted.zones[name]
        if zone.battle and not (goal.battle and goal.battle.sides == zone.battle.sides):
            yield _BATTLES, _change("battle", lang, name, _word("close", lang))
        for good, gap in _gaps(zone.pile, goal.pile):
            yield _PILES_DOWN if gap < 0 else _THE_REST, _change("goods", lang, name, signed(gap, good, lang))
        for nation in actual.nations:
            old, new = zone.work_of(nation), goal.work_of(nation)
            if old and old != new:
                yield _WORKS_DOWN, _change("piece", lang, nation, name, signed(-1, old, lang))
            if new and old != new:
                yield _THE_REST, _change("piece", lang, nation, name, signed(1, new, lang))
            for kind, gap in _gaps(zone.stacks.get(nation, {}), goal.stacks.get(nation, {})):
                down, up = (_HERO_DOWN, _HERO_UP) if kind == HERO else (_TROOPS_DOWN, _TROOPS_UP)
                yield down if gap < 0 else up, _change("piece", lang, nation, name, signed(gap, kind, lang))


def _on_the_cards(actual: State, wanted: State, lang: Lang) -> Iterator[tuple[int, str]]:
    for name, nation in actual.nations.items():
        goal = wanted.nations[name]
        changes = [
            _change("goods", lang, name, signed(gap, good, lang))
            for good, gap in _gaps(nation.goods, goal.goods)
        ]
        changes += [
            _change("reserve", lang, name, signed(gap, kind, lang))
            for kind, gap in _gaps(nation.reserve, goal.reserve)
        ]
        changes += [
            _change("coupon", lang, name, f"{gap:+}", _word(kind, lang), _word(day, lang))
            for kind, by_day in nation.coupons.items()
            for day, gap in _gaps(by_day, goal.coupons[kind])
            if not actual.has_lapsed(day)
        ]
        changes += [
            _change("feud", lang, name, enemy, _word("on" if enemy in goal.enemies else "off", lang))
            for enemy in sorted(set(nation.enemies) ^ set(goal.enemies))
            if name < enemy
        ]
        if goal.holder and not nation.is_held_by(goal.holder):
            changes.append(_change("card", lang, name, goal.holder))
        yield from ((_THE_REST, change) for change in changes)
    for number, gem in enumerate(wanted.gems, 1):
        if [held.holder for held in actual.gems[number - 1 : number]] != [gem.holder]:
            yield _THE_REST, _change("gem", lang, number, gem.holder)
