"""Short lines about a zone, a nation or the game, for tables, tooltips and `status`."""

from domain.language import NOTHING, Lang, Phrase, labelled, listed
from domain.nations.catalogue import DAYS, TROOPS, UNDATED
from domain.nations.state import Battle, Encounter, Offer, State, Zone
from projections.nations.words import count, lot, word

SITES = Phrase("Sites", "Sites")
PILE = Phrase("To harvest", "À récolter")
GOODS = Phrase("Goods", "Denrées")
RESERVE = Phrase("Reserve", "Réserve")
_BORDERS = Phrase("Borders", "Zones voisines")
_ACCORD = Phrase("Accord from {giver} to {to}", "Accord donné par {giver} à {to}")
_BATTLE = Phrase(
    "Battle in {zone}: {attacker} attacks {defender}, {rounds} so far",
    "Bataille à {zone} : {attacker} attaque {defender}, {rounds} jusqu'ici",
)
_TEST = Phrase(
    "Discipline test due: {newcomer} in {zone}, {enemy} in {enemy_zone}",
    "Jet de discipline attendu : {newcomer} à {zone}, {enemy} à {enemy_zone}",
)
_CHARGE = Phrase(
    "Charge between {newcomer} and {enemy}: the organizer must choose {zone} or {enemy_zone}",
    "Charge entre {newcomer} et {enemy} : l'organisateur doit choisir {zone} ou {enemy_zone}",
)
_OFFER = Phrase(
    "Offer {name}: {giver} offers {to} {goods} for {wanted}",
    "Offre {name} : {giver} propose à {to} {goods} contre {wanted}",
)
_PHASE = Phrase("{day}, game {phase}", "{day}, partie {phase}")


def forces(zone: Zone, nation: str, lang: Lang) -> str:
    stack, work = zone.stacks.get(nation, {}), zone.work_of(nation)
    return lot({kind: stack[kind] for kind in TROOPS if kind in stack} | ({work: 1} if work else {}), lang)


def all_forces(zone: Zone, lang: Lang) -> list[str]:
    present = sorted({*zone.stacks, *([zone.work.owner] if zone.work else [])})
    return [labelled(nation, forces(zone, nation, lang), lang) for nation in present]


def sites(zone: Zone, lang: Lang) -> str:
    return ", ".join(
        word(site.good, lang) + (f" ({count(site.ticks_left, 'tick', lang)})" if site.ticks_left else "")
        for site in zone.sites
    )


def battle_line(zone: str, battle: Battle, lang: Lang) -> str:
    rounds = count(battle.rounds, "round", lang)
    return _BATTLE.say(lang, zone=zone, attacker=battle.attacker, defender=battle.defender, rounds=rounds)


def encounter_line(encounter: Encounter, lang: Lang) -> str:
    (newcomer, zone), (enemy, enemy_zone) = encounter.stacks
    phrase = _CHARGE if encounter.chargers else _TEST
    return phrase.say(lang, newcomer=newcomer, zone=zone, enemy=enemy, enemy_zone=enemy_zone)


def offer_line(name: str, offer: Offer, lang: Lang) -> str:
    goods, wanted = lot(offer.goods, lang), lot(offer.wanted, lang)
    return _OFFER.say(lang, name=name, giver=offer.giver, to=offer.to, goods=goods, wanted=wanted)


def zone_lines(name: str, zone: Zone, lang: Lang) -> list[str]:
    lines = all_forces(zone, lang)
    if zone.battle:
        lines.append(battle_line(name, zone.battle, lang))
    if zone.sites:
        lines.append(labelled(SITES.say(lang), sites(zone, lang), lang))
    if zone.pile:
        lines.append(labelled(PILE.say(lang), lot(zone.pile, lang), lang))
    lines += [_ACCORD.say(lang, giver=accord.giver, to=accord.to) for accord in zone.accords]
    return [*lines, labelled(_BORDERS.say(lang), listed(zone.adjacent, lang), lang)]


def game_lines(state: State, lang: Lang) -> list[str]:
    """The day, the open battles, and the encounter that waits."""
    return [
        _PHASE.say(lang, day=word(state.day, lang).capitalize(), phase=word(state.phase, lang)),
        *(battle_line(name, zone.battle, lang) for name, zone in state.zones.items() if zone.battle),
        *(encounter_line(encounter, lang) for encounter in state.encounters[:1]),
    ]


def coupons(state: State, nation: str, kind: str, lang: Lang) -> str:
    by_day = state.nations[nation].coupons[kind]
    days = [f"{word(day, lang)} {by_day[day]}" for day in (*DAYS, UNDATED) if day in by_day]
    return ", ".join(days) or NOTHING.say(lang)
