"""What is added to an answer, a nation's report, and the organizer's alerts."""

from collections.abc import Sequence

from domain.common import LineAccepted
from domain.event import ORGANIZER
from domain.language import Lang, Phrase, labelled
from domain.nations.combat import is_garrisoned, next_sides
from domain.nations.state import State
from projections.document import Block, Cell, Heading, Item, Items, Verbatim
from projections.nations import descriptions, tables
from projections.nations.analysis import attackers_chance
from projections.nations.editor import awaited
from projections.nations.readback import legs_of
from projections.nations.words import count, lot, noun, word
from projections.presenter import Advice

_FORECAST = Phrase(
    "Next round: {attacker} throws {dice} and {defender} {enemy_dice}; {attacker} has a {chance}% chance.",
    "Prochain assaut : {attacker} lance {dice} et {defender} {enemy_dice} ; "
    "{attacker} a {chance} % de chances.",
)
_COUPONS_LEFT = Phrase("Left for today: {coupons}.", "Il reste pour aujourd'hui {coupons}.")
_WEAK_CITADEL = Phrase(
    "The citadel in {zone} has fewer than 3 troops: it gives no bonus (NAT-15).",
    "La citadelle à {zone} a moins de 3 troupes : elle ne donne aucun bonus (NAT-15).",
)
_FEUD = Phrase(
    "{enemy}, an ancestral enemy, is in or next to {zone}: arriving there tests discipline (NAT-36).",
    "Haine ancestrale : {enemy} est à {zone} ou tout près, et y arriver éprouve la discipline (NAT-36).",
)
_STALE = Phrase(
    'The battle in {zone} has been idle for {minutes}; "fight {zone}" or "dice {zone}" moves it on.',
    "La bataille à {zone} est au point mort depuis {minutes} ; "
    "« combat {zone} » ou « dés {zone} » la relance.",
)
_NOT_STARTED = Phrase(
    'Players\' orders are refused until you send "start".',
    "Les ordres des joueurs sont refusés tant que vous n'avez pas envoyé « début ».",
)


def advise(state: State, lines: Sequence[LineAccepted], lang: Lang) -> dict[int, Advice]:
    advice = {}
    last_spent: dict[tuple[str, str], int] = {}
    for line in lines:
        nation = str(line.reading.get("acting_as") or ("" if line.sender == ORGANIZER else line.sender))
        zone = str(line.reading.get("zone", ""))
        if line.form == "status":
            advice[line.line] = Advice("\n".join(_status(state, nation, zone, lang)))
        elif line.form in ("attack", "fight", "dice", "chargeat"):
            advice[line.line] = Advice(_forecast(state, zone, lang))
        elif line.form in ("march", "raise", "special"):
            advice[line.line] = Advice(warnings=_warnings(state, nation, line, lang))
            last_spent[nation, "special" if line.form == "special" else "action"] = line.line
    for (nation, kind), number in last_spent.items():
        note = _COUPONS_LEFT.say(lang, coupons=count(state.usable_coupons(nation, kind), kind, lang))
        advice[number] = advice[number]._replace(note=note)
    return advice


def _status(state: State, nation: str, zone: str, lang: Lang) -> list[str]:
    if zone:
        title = f"{zone} ({word(state.zones[zone].kind, lang)})"
        return [title, *descriptions.zone_lines(zone, state.zones[zone], lang)]
    lines = descriptions.game_lines(state, lang)
    if not nation:
        for name in state.nations:
            lines.append(
                labelled(name, lot({"troop": state.troops(name), "zone": state.zones_held(name)}, lang), lang)
            )
        return lines
    forces = [
        labelled(name, descriptions.forces(place, nation, lang), lang)
        for name, place in state.zones.items()
        if nation in place.stacks or place.work_of(nation)
    ]
    return [*lines, *forces, *_card_lines(state, nation, lang)]


def _card_lines(state: State, name: str, lang: Lang) -> list[str]:
    nation = state.nations[name]
    facts = [
        (tables.ACTION_COUPONS, descriptions.coupons(state, name, "action", lang)),
        (tables.SPECIAL_COUPONS, descriptions.coupons(state, name, "special", lang)),
        (descriptions.GOODS, lot(nation.goods, lang)),
        (descriptions.RESERVE, lot(nation.reserve, lang) if nation.reserve else ""),
        (Phrase("First target", "Cible prioritaire"), noun(nation.target, lang, plural=True)),
        (Phrase("Special power", "Pouvoir spécial"), nation.special),
        *((Phrase("Gem", "Gemme"), gem.text or "-") for gem in state.gems if name in state.may_read_gem(gem)),
    ]
    return [labelled(label.say(lang), text, lang) for label, text in facts if text] + [
        descriptions.offer_line(number, offer, lang)
        for number, offer in state.offers.items()
        if name in (offer.giver, offer.to)
    ]


def _forecast(state: State, name: str, lang: Lang) -> str:
    zone = state.zones[name]
    if zone.battle is None:
        return ""
    attacker, defender = next_sides(state, zone, zone.battle)
    return _FORECAST.say(
        lang,
        attacker=attacker.nation,
        defender=defender.nation,
        dice=count(attacker.dice, "die", lang),
        enemy_dice=count(defender.dice, "die", lang),
        chance=round(100 * attackers_chance(attacker, defender)),
    )


def _warnings(state: State, nation: str, line: LineAccepted, lang: Lang) -> tuple[str, ...]:
    warnings = []
    for origin, zone in legs_of(line.reading):
        if (
            origin
            and state.zones[origin].work_of(nation) == "citadel"
            and not is_garrisoned(state.zones[origin])
        ):
            warnings.append(_WEAK_CITADEL.say(lang, zone=origin))
        warnings += [
            _FEUD.say(lang, enemy=encounter.enemy, zone=zone)
            for encounter in state.encounters
            if (encounter.newcomer, encounter.zone) == (nation, zone) and not encounter.chargers
        ]
    return tuple(dict.fromkeys(warnings))


def alerts(state: State, now: int, lang: Lang) -> list[tuple[str, str]]:
    if state.phase != "running":
        return [("", _NOT_STARTED.say(lang))] if state.phase == "waiting" else []
    found = [
        (first.newcomer, f"{descriptions.encounter_line(first, lang)}.") for first in state.encounters[:1]
    ]
    for name, zone in state.zones.items():
        if zone.battle and 0 < state.options.stale_minutes <= (
            idle := (now - zone.battle.idle_from) // 60_000
        ):
            found.append(
                (zone.battle.attacker, _STALE.say(lang, zone=name, minutes=count(idle, "minute", lang)))
            )
    return found


def report(state: State, nation: str, lang: Lang) -> list[Block]:
    prices: list[list[Cell]] = [[word(piece, lang), lot(cost, lang)] for piece, cost in state.costs.items()]
    blocks: list[Block] = [
        Heading(Phrase("Situation", "Situation").say(lang)),
        Items([Item(line) for line in _status(state, nation, "", lang)]),
        tables.grid(Phrase("Costs", "Coûts"), (Phrase("Piece", "Pièce"), descriptions.GOODS), prices, lang),
    ]
    if orders := awaited(state, nation, lang):
        blocks.append(Heading(Phrase("Open to you now", "Possible dès maintenant").say(lang)))
        # Some of these exclude each other, so each is a comment until the player picks it.
        blocks.append(Verbatim("\n".join(f"# {order.text}" for order in orders), orders=True))
    return blocks
