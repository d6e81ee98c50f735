"""Whole lines for what the player points at."""

from domain.event import ORGANIZER
from domain.game import Game
from domain.language import Lang
from domain.nations.model.values import ESCORT, HERO, SOLD_IN_TOWN, classic_count
from domain.nations.orders.words import ALL, PAY
from domain.nations.rules.marching import toll_for
from domain.nations.rules.play import dispute_in
from domain.nations.state import State
from projections.nations.view.board import all_pieces
from projections.nations.view.descriptions import offer_line
from projections.nations.wording import count, noun
from projections.nations.words.forms import FORMS, typed_in
from projections.roles import Pointing, Suggestion

_PHASE_ORDERS = {"waiting": "start", "paused": "resume"}


def _line(form: str, lang: Lang, *arguments: str) -> Suggestion:
    text = FORMS.line(form, lang, *arguments)
    return Suggestion(text.strip(), text)


def compose(game: Game[State], sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
    state = game.state
    zone_of = {code: piece.at for code, piece in all_pieces(state).items()}
    origin = zone_of.get(pointing.piece, "")
    aim = zone_of.get(pointing.target) or (pointing.spot.place if pointing.spot else "")
    zone = aim if aim in state.zones else origin
    if not zone:
        return awaited(state, sender, lang)
    if sender == ORGANIZER:
        return [
            *_rounds_to_call(state, zone, lang),
            _line("site", lang, zone, ""),
            _line("status", lang, zone),
        ]
    if origin and origin != zone:
        return _marches(state, sender, origin, zone, typed_in(lang))
    return [
        *_pressing(state, sender, zone, lang),
        *_possible(state, sender, zone, typed_in(lang)),
        _line("status", lang, zone),
    ]


def awaited(state: State, sender: str, lang: Lang) -> list[Suggestion]:
    """What the game is waiting for from this sender."""
    if state.phase != "running":
        form = _PHASE_ORDERS.get(state.phase)
        return [_line(form, lang)] if form and sender == ORGANIZER else []
    if sender != ORGANIZER:
        lines = [line for zone in state.zones for line in _pressing(state, sender, zone, lang)]
        return lines + [
            Suggestion(offer_line(name, offer, lang), FORMS.line("accept", lang, name))
            for name, offer in state.offers.items()
            if offer.to == sender
        ]
    lines = [line for zone in state.zones for line in _rounds_to_call(state, zone, lang)]
    for first in state.encounters[:1]:
        fields = dict.fromkeys((first.suggested, first.zone, first.enemy_zone))
        charges = [_line("chargeat", lang, zone) for zone in fields]
        lines = (charges if first.chargers else [_line("discipline", lang, "")]) + lines
    return lines


def _rounds_to_call(state: State, zone: str, lang: Lang) -> list[Suggestion]:
    if not state.zones[zone].battle:
        return []
    return [_line("fight", lang, zone) if state.options.dice == "server" else _line("dice", lang, zone, "")]


def _pressing(state: State, nation: str, name: str, lang: Lang) -> list[Suggestion]:
    zone = state.zones[name]
    if zone.battle and nation in zone.battle.leaders:
        rounds = [_line("fight", lang, name), _line("fight", lang, name, ALL.spelled(lang))]
        return [*(rounds if state.options.dice == "server" else []), _line("stop", lang, name)]
    if zone.pile and nation in zone.stacks and not dispute_in(state, nation, name, "NAT-34"):
        return [_line("harvest", lang, name)]
    return []


def _possible(state: State, nation: str, name: str, lang: Lang) -> list[Suggestion]:
    zone, card = state.zones[name], state.nations[nation]
    lines: list[Suggestion] = []
    if zone.battle:
        return lines
    if nation in zone.stacks:
        for other in sorted(set(zone.stacks) - {nation}):
            accord = "revoke" if zone.accord(nation, other) else "accord"
            lines += [_line("attack", lang, name, other), _line(accord, lang, name, other)]
        if zone.work and zone.work.owner not in zone.stacks:
            lines.append(_line("attack", lang, name, zone.work.owner))
        if zone.work_of(nation):
            lines.append(_line("demolish", lang, name))
    based = zone.kind == "land" and (nation in zone.stacks or name in card.home)
    if based:
        lines.append(_line("raise", lang, name, count(1, "soldier", lang), PAY.spelled(lang), "1 "))
    return lines + [
        _line("raise", lang, name, count(card.reserve[kind], kind, lang))
        for kind in SOLD_IN_TOWN
        if kind in card.reserve and (zone.kind == "sea" if kind == "ship" else based)
    ]


def _marches(state: State, nation: str, origin: str, destination: str, lang: Lang) -> list[Suggestion]:
    stack = state.zones[origin].stacks.get(nation, {})
    if destination not in state.zones[origin].adjacent:
        return []
    crossing = state.zones[origin].kind != state.zones[destination].kind
    classic = classic_count(stack)
    parties = (
        [(f"{classic} + {noun(HERO, lang)}", classic + 1)] if HERO in stack and classic >= ESCORT else []
    )
    sizes = sorted(
        {size for size in (classic, classic - 1, classic // 2, 1) if 0 < size <= classic}, reverse=True
    )
    parties += [(str(size), size) for size in sizes]
    # The good that pays the toll is the player's choice, so the line stops just before it.
    return [
        _line("march", lang, origin, ">", destination, troops, *_toll(size, lang) * crossing)
        for troops, size in parties
    ]


def _toll(troops: int, lang: Lang) -> list[str]:
    return [PAY.spelled(lang), f"{toll_for(troops)} "]
