"""Short lines about a zone, a nation or the game, for tables, tooltips and `status`."""

from msgspec.structs import asdict

from domain.language import NOTHING, Lang, labelled
from domain.nations.model.values import DAYS, TROOPS, UNDATED
from domain.nations.state import Battle, Encounter, Offer, State, Zone
from projections.nations.wording import TEXT, count, lot, word


def forces(zone: Zone, nation: str, lang: Lang) -> str:
    stack, work = zone.stacks.get(nation, {}), zone.work_of(nation)
    return lot({kind: stack[kind] for kind in TROOPS if kind in stack} | ({work: 1} if work else {}), lang)


def all_forces(zone: Zone, lang: Lang) -> list[str]:
    return [labelled(nation, forces(zone, nation, lang), lang) for nation in zone.present()]


def sites(zone: Zone, lang: Lang) -> str:
    return ", ".join(
        word(site.good, lang) + (f" ({count(site.ticks_left, 'tick', lang)})" if site.ticks_left else "")
        for site in zone.sites
    )


def battle_line(zone: str, battle: Battle, lang: Lang) -> str:
    return TEXT.say("board.battle", lang, zone=zone, **asdict(battle))


def encounter_line(encounter: Encounter, lang: Lang) -> str:
    return TEXT.fill("board.charge" if encounter.chargers else "board.test", lang, asdict(encounter))


def offer_line(name: str, offer: Offer, lang: Lang) -> str:
    return TEXT.say("board.offer", lang, name=name, **asdict(offer))


def zone_lines(name: str, zone: Zone, lang: Lang) -> list[str]:
    lines = all_forces(zone, lang)
    if zone.battle:
        lines.append(battle_line(name, zone.battle, lang))
    if zone.sites:
        lines.append(TEXT.say("board.sites", lang, sites=sites(zone, lang)))
    if zone.pile:
        lines.append(TEXT.say("board.pile", lang, pile=zone.pile))
    lines += [TEXT.say("board.accord", lang, giver=accord.giver, to=accord.to) for accord in zone.accords]
    return [*lines, TEXT.say("board.borders", lang, zones=zone.adjacent)]


def game_lines(state: State, lang: Lang) -> list[str]:
    """The day, the open battles, and the encounter that waits."""
    return [
        TEXT.say("board.phase", lang, day=state.day, phase=state.phase),
        *(battle_line(name, zone.battle, lang) for name, zone in state.zones.items() if zone.battle),
        *(encounter_line(encounter, lang) for encounter in state.encounters[:1]),
    ]


def coupons(state: State, nation: str, kind: str, lang: Lang) -> str:
    by_day = state.nations[nation].coupons[kind]
    days = [f"{word(day, lang)} {by_day[day]}" for day in (*DAYS, UNDATED) if day in by_day]
    return ", ".join(days) or NOTHING.say(lang)
