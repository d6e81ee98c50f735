"""Help for the order editor: keys, and whole lines for what the player points at."""

from domain.event import ORGANIZER
from domain.language import Lang, Phrase
from domain.nations.catalogue import ESCORT, HERO, RAW_GOODS, SOLD_IN_TOWN, TROOPS, WORKS, classic_count
from domain.nations.marching import toll_for
from domain.nations.orders.forms import GRAMMAR
from domain.nations.play import dispute_in
from domain.nations.state import State
from projections.nations.board import pieces_in
from projections.nations.descriptions import offer_line
from projections.nations.usage import verb
from projections.nations.words import count, noun, word
from projections.presenter import Pointing, Suggestion

_PAY = Phrase("pay", "payer")
_ALL = Phrase("all", "tout")
_FOR = Phrase("for", "contre")
_ORGANIZERS_WORDS = (Phrase("as", "pour"), Phrase("present", "présent"), Phrase("because", "motif"))
_PHASE_ORDERS = {"waiting": "start", "paused": "resume"}


def _line(form: str, lang: Lang, *arguments: str) -> Suggestion:
    text = " ".join((verb(form, lang), *arguments))
    return Suggestion(text.strip(), text)


def keys(state: State, sender: str, lang: Lang) -> list[Suggestion]:
    if sender == ORGANIZER:
        words = [form.verb.spelled(lang) for form in GRAMMAR if form.sender == "organizer"]
        words += [verb("fight", lang), verb("status", lang)]
        words += [*(phrase.say(lang) for phrase in _ORGANIZERS_WORDS), "/", "+", "-", *state.nations]
    else:
        words = [form.verb.spelled(lang) for form in GRAMMAR if form.is_for(sender) and form.name != "why"]
        words += [">", "+", ",", _PAY.say(lang), _FOR.say(lang)]
        words += [word(code, lang) for code in (*TROOPS, *WORKS, *RAW_GOODS)]
    return [Suggestion(text, f"{text} ") for text in dict.fromkeys(words)]


def waiting(state: State, nation: str, lang: Lang) -> list[Suggestion]:
    return [
        Suggestion(offer_line(name, offer, lang), _line("cancel", lang, name).text)
        for name, offer in state.offers.items()
        if nation in (offer.giver, offer.to)
    ]


def compose(state: State, sender: str, pointing: Pointing, lang: Lang) -> list[Suggestion]:
    pieces = {
        code: piece for name, zone in state.zones.items() for code, piece in pieces_in(name, zone).items()
    }
    origin = pieces.get(pointing.piece, {}).get("at", "")
    aim = pieces.get(pointing.target, {}).get("at") or (pointing.spot.place if pointing.spot else "")
    zone = aim if aim in state.zones else origin
    if not zone:
        return awaited(state, sender, lang)
    if sender == ORGANIZER:
        return [*_refereeing(state, zone, lang), _line("site", lang, zone, ""), _line("status", lang, zone)]
    if origin and origin != zone:
        return _marches(state, sender, origin, zone, lang)
    return [
        *_pressing(state, sender, zone, lang),
        *_possible(state, sender, zone, lang),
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
            Suggestion(offer_line(name, offer, lang), _line("accept", lang, name).text)
            for name, offer in state.offers.items()
            if offer.to == sender
        ]
    lines = [line for zone in state.zones for line in _refereeing(state, zone, lang)]
    for first in state.encounters[:1]:
        fields = dict.fromkeys((first.suggested, first.zone, first.enemy_zone))
        charges = [_line("chargeat", lang, zone) for zone in fields]
        lines = (charges if first.chargers else [_line("discipline", lang, "")]) + lines
    return lines


def _refereeing(state: State, zone: str, lang: Lang) -> list[Suggestion]:
    if not state.zones[zone].battle:
        return []
    return [_line("fight", lang, zone) if state.options.dice == "server" else _line("dice", lang, zone, "")]


def _pressing(state: State, nation: str, name: str, lang: Lang) -> list[Suggestion]:
    zone = state.zones[name]
    if zone.battle and nation in zone.battle.leaders:
        rounds = [_line("fight", lang, name), _line("fight", lang, name, _ALL.say(lang))]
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
        lines.append(_line("raise", lang, name, count(1, "soldier", lang), _PAY.say(lang), "1 "))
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
        _line(
            "march",
            lang,
            origin,
            ">",
            destination,
            troops,
            *([_PAY.say(lang), f"{toll_for(size)} "] * crossing),
        )
        for troops, size in parties
    ]
