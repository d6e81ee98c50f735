"""How a line was understood."""

from domain.common import LineAccepted
from domain.event import Details
from domain.language import Lang, Phrase, labelled, listed
from projections.nations.words import count, items, lot, noun, signed, unflatten, word

# By form, or by form and the field that changes its meaning.
_READINGS = {
    "march": Phrase("March {legs}", "Marche : {legs}"),
    "attack": Phrase("Attack {nation} in {zone}", "Attaquer {nation} à {zone}"),
    "fight": Phrase("Fight {rounds} in {zone}", "Livrer {rounds} à {zone}"),
    "fight/all": Phrase("Fight to the end in {zone}", "Combattre jusqu'au bout à {zone}"),
    "stop": Phrase("Stop fighting in {zone}", "Cesser le combat à {zone}"),
    "target": Phrase("Strike {kinds} first", "Frapper d'abord les {kinds}"),
    "harvest": Phrase("Harvest all that lies in {zone}", "Tout récolter à {zone}"),
    "harvest/goods": Phrase("Harvest {goods} in {zone}", "Récolter {goods} à {zone}"),
    "accord": Phrase("Give {nation} an accord in {zone}", "Donner un accord à {nation} pour {zone}"),
    "revoke": Phrase(
        "Revoke the accord to {nation} in {zone}", "Retirer l'accord donné à {nation} pour {zone}"
    ),
    "raise": Phrase("Raise {legs}", "Lever {legs}"),
    "demolish": Phrase("Demolish the work in {zone}", "Démolir la construction à {zone}"),
    "give": Phrase("Give {nation} {goods}", "Donner {goods} à {nation}"),
    "offer": Phrase("Offer {nation} {goods} for {wanted}", "Offrir à {nation} {goods} contre {wanted}"),
    "accept": Phrase("Accept offer {offer}", "Accepter l'offre {offer}"),
    "cancel": Phrase("Cancel offer {offer}", "Annuler l'offre {offer}"),
    "special": Phrase("Use the special power", "Utiliser le pouvoir spécial"),
    "givecard": Phrase("Hand the card to {player}", "Céder la carte à {player}"),
    "status": Phrase("Show the situation", "Afficher la situation"),
    "status/zone": Phrase("Show {zone}", "Afficher {zone}"),
    "why": Phrase("Explain {subject}", "Expliquer {subject}"),
    "unchecked": Phrase(
        "Well written; its outcome depends on the dice", "Bien écrit ; la suite dépend des dés"
    ),
    "start": Phrase("Start the game", "Commencer la partie"),
    "pause": Phrase("Pause the game", "Mettre la partie en pause"),
    "resume": Phrase("Resume the game", "Reprendre la partie"),
    "end": Phrase("End the game", "Terminer la partie"),
    "day": Phrase("Move on to {day}", "Passer à {day}"),
    "tick": Phrase("Make every site produce", "Faire produire tous les sites"),
    "site": Phrase("Open a site ({kind}) in {zone}", "Ouvrir un site ({kind}) à {zone}"),
    "site/count": Phrase(
        "Open a site ({kind}) in {zone} for {ticks}", "Ouvrir un site ({kind}) à {zone} pour {ticks}"
    ),
    "site/close": Phrase("Close a site ({kind}) in {zone}", "Fermer un site ({kind}) à {zone}"),
    "dice": Phrase(
        "Throw in {zone}: attacker {faces}, defender {enemy_faces}",
        "Jet à {zone} : attaquant {faces}, défenseur {enemy_faces}",
    ),
    "discipline": Phrase(
        "Discipline: newcomer {faces}, other side {enemy_faces}",
        "Discipline : arrivant {faces}, autre camp {enemy_faces}",
    ),
    "encounter": Phrase(
        "Test {nation} in {zone} against {enemy} in {enemy_zone}",
        "Confronter {nation} à {zone} et {enemy} à {enemy_zone}",
    ),
    "chargeat": Phrase("Fight the charge in {zone}", "Livrer la charge à {zone}"),
    "refine": Phrase("Refine {amount} for {nation}", "Raffiner {amount} pour {nation}"),
    "merchant": Phrase("Sell {nation} {amount}", "Vendre {amount} à {nation}"),
    "adjust_piece": Phrase("Adjust {nation} in {zone}: {change}", "Ajuster {nation} à {zone} : {change}"),
    "adjust_goods": Phrase(
        "Adjust the account of {nation}: {change}", "Ajuster le compte ({nation}) : {change}"
    ),
    "adjust_goods/zone": Phrase("Adjust the pile in {zone}: {change}", "Ajuster le tas à {zone} : {change}"),
    "adjust_coupon": Phrase("Adjust {nation}: {change} for {day}", "Ajuster {nation} : {change} pour {day}"),
    "adjust_reserve": Phrase(
        "Adjust the reserve of {nation}: {change}", "Ajuster la réserve ({nation}) : {change}"
    ),
    "adjust_feud/on": Phrase(
        "Start a feud between {nation} and {enemy}", "Déclarer une haine entre {nation} et {enemy}"
    ),
    "adjust_feud/off": Phrase(
        "End the feud between {nation} and {enemy}", "Éteindre la haine entre {nation} et {enemy}"
    ),
    "adjust_card": Phrase("Hand the card of {nation} to {player}", "Remettre la carte ({nation}) à {player}"),
    "adjust_gem": Phrase("Hand the gem to {player}", "Remettre la gemme à {player}"),
    "adjust_battle": Phrase("Close the battle in {zone}", "Clore la bataille à {zone}"),
}
_LEG = Phrase("{pieces} from {origin} to {zone}", "{pieces} depuis {origin} vers {zone}")
_LEVY = Phrase("{pieces} in {zone}", "{pieces} à {zone}")
_PAYING = Phrase(", paying {goods}", ", en payant {goods}")
_FOR = Phrase("For {nation}", "Pour {nation}")


def read_back(line: LineAccepted, lang: Lang) -> str:
    parts = line.reading
    variants = (f"{line.form}/{variant}" for variant in (parts.get("switch"), *parts))
    key = next((variant for variant in variants if variant in _READINGS), line.form)
    text = _READINGS[key].say(lang, **_values(parts, lang))
    if "pay" in parts:
        text += _PAYING.say(lang, goods=lot(unflatten(parts["pay"]), lang))
    if "text" in parts:
        text += f" ({parts['text']})"
    if "acting_as" in parts:
        text = labelled(_FOR.say(lang, nation=parts["acting_as"]), text[0].lower() + text[1:], lang)
    return f"{text}."


def legs_of(parts: Details) -> dict[tuple[str, str], list[tuple[int, str]]]:
    """The terms of a march or raise, by origin and destination."""
    flat = items(parts.get("terms"))
    legs: dict[tuple[str, str], list[tuple[int, str]]] = {}
    for start in range(0, len(flat), 4):
        origin, zone, number, kind = flat[start : start + 4]
        legs.setdefault((str(origin), str(zone)), []).append((int(number), str(kind)))
    return legs


def _values(parts: Details, lang: Lang) -> dict[str, object]:
    number, kind = int(str(parts.get("count", 0))), str(parts.get("kind", ""))
    legs = (
        (_LEG if origin else _LEVY).say(
            lang, origin=origin, zone=zone, pieces=listed((count(*term, lang) for term in terms), lang)
        )
        for (origin, zone), terms in legs_of(parts).items()
    )
    return {
        **parts,
        "legs": (" ; " if lang == "fr" else "; ").join(legs),
        "kind": word(kind, lang),
        "kinds": noun(kind, lang, plural=True),
        "day": word(str(parts.get("day", "")), lang),
        "amount": count(number, kind, lang),
        "change": signed(number, kind, lang),
        "rounds": count(number, "round", lang),
        "ticks": count(number, "tick", lang),
        **{name: lot(unflatten(parts.get(name)), lang) for name in ("goods", "wanted")},
        **{name: " ".join(map(str, items(parts.get(name)))) or "-" for name in ("faces", "enemy_faces")},
    }
