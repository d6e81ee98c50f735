"""What is added to an answer, and to a nation's report."""

from collections.abc import Sequence

from domain.common import LineAccepted
from domain.event import ORGANIZER
from domain.game import Game
from domain.language import Lang, labelled
from domain.nations.orders.order import legs_of
from domain.nations.rules.combat import is_garrisoned, next_sides
from domain.nations.state import State
from projections.document import Block, Cell, Heading, Item, Items, Verbatim
from projections.kit.view import grid
from projections.nations.editor.composing import awaited
from projections.nations.evidence.odds import attackers_chance
from projections.nations.view import descriptions
from projections.nations.wording import TEXT, count, lot, noun, word
from projections.roles import Advice


def advise(game: Game[State], lines: Sequence[LineAccepted], lang: Lang) -> dict[int, Advice]:
    state, advice = game.state, {}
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
        note = TEXT.say(
            "advice.coupons_left", lang, coupons=count(state.usable_coupons(nation, kind), kind, lang)
        )
        advice[number] = advice[number]._replace(note=note)
    return advice


def _status(state: State, nation: str, zone: str, lang: Lang) -> list[str]:
    if zone:
        title = f"{zone} ({word(state.zones[zone].kind, lang)})"
        return [title, *descriptions.zone_lines(zone, state.zones[zone], lang)]
    lines = descriptions.game_lines(state, lang)
    if not nation:
        for name in state.nations:
            tally = {"troop": state.troops(name), "zone": state.zones_held(name)}
            lines.append(labelled(name, lot(tally, lang), lang))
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
        *((kind, descriptions.coupons(state, name, kind, lang)) for kind in ("action", "special")),
        ("goods", lot(nation.goods, lang)),
        ("reserve", lot(nation.reserve, lang) if nation.reserve else ""),
        ("target", noun(nation.target, lang, 2)),
        ("power", nation.special),
        *(("gem", gem.text or "-") for gem in state.gems if name in state.may_read_gem(gem)),
    ]
    return [labelled(TEXT.say(f"advice.card.{label}", lang), text, lang) for label, text in facts if text] + [
        descriptions.offer_line(number, offer, lang)
        for number, offer in state.offers.items()
        if name in (offer.giver, offer.to)
    ]


def _forecast(state: State, name: str, lang: Lang) -> str:
    zone = state.zones[name]
    if zone.battle is None:
        return ""
    attacker, defender = next_sides(state, zone, zone.battle)
    chance = round(100 * attackers_chance(attacker, defender))
    return TEXT.say("advice.forecast", lang, attacker=attacker, defender=defender, chance=chance)


def _warnings(state: State, nation: str, line: LineAccepted, lang: Lang) -> tuple[str, ...]:
    warnings = []
    for origin, zone in legs_of(line.reading):
        left = state.zones.get(origin)
        if left and left.work_of(nation) == "citadel" and not is_garrisoned(left):
            warnings.append(TEXT.say("advice.weak_citadel", lang, zone=origin))
        warnings += [
            TEXT.say("advice.feud", lang, enemy=encounter.enemy, zone=zone)
            for encounter in state.encounters
            if (encounter.newcomer, encounter.zone) == (nation, zone) and not encounter.chargers
        ]
    return tuple(dict.fromkeys(warnings))


def past_report(game: Game[State], owner: str, lang: Lang) -> list[Block]:
    return [
        Heading(TEXT.say("advice.situation_then", lang)),
        Items([Item(line) for line in _status(game.state, owner, "", lang)]),
    ]


def report(game: Game[State], owner: str, lang: Lang) -> list[Block]:
    state = game.state
    prices: list[list[Cell]] = [[word(piece, lang), lot(cost, lang)] for piece, cost in state.costs.items()]
    blocks: list[Block] = [
        Heading(TEXT.say("advice.situation", lang)),
        Items([Item(line) for line in _status(state, owner, "", lang)]),
        grid(TEXT, "advice.costs", prices, lang),
    ]
    if orders := awaited(state, owner, lang):
        blocks.append(Heading(TEXT.say("advice.open_now", lang)))
        # Some of these exclude each other, so each is a comment until the player picks it.
        blocks.append(Verbatim("\n".join(f"# {order.text}" for order in orders), orders=True))
    return blocks
