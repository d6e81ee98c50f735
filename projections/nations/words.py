"""The game's nouns in both languages, and how lots of them are written."""

from collections.abc import Mapping, Sequence

from domain.event import Detail
from domain.language import Lang, Phrase, listed
from domain.nations.catalogue import OR

# Singular and plural in English, then in French.
_NOUNS = {
    "troop": ("troop", "troops", "troupe", "troupes"),
    "soldier": ("soldier", "soldiers", "soldat", "soldats"),
    "mercenary": ("mercenary", "mercenaries", "mercenaire", "mercenaires"),
    "catapult": ("catapult", "catapults", "catapulte", "catapultes"),
    "ship": ("ship", "ships", "navire", "navires"),
    "hero": ("hero", "heroes", "héros", "héros"),
    "tower": ("tower", "towers", "tour", "tours"),
    "citadel": ("citadel", "citadels", "citadelle", "citadelles"),
    "slaves": ("slave", "slaves", "esclave", "esclaves"),
    "wood": ("wood", "wood", "bois", "bois"),
    "metal": ("metal", "metal", "métal", "métaux"),
    "stone": ("stone", "stone", "pierre", "pierres"),
    "food": ("food", "food", "nourriture", "nourritures"),
    "servant": ("servant", "servants", "servant", "servants"),
    "colossus": ("colossus", "colossi", "colosse", "colosses"),
    "convicts": ("convict", "convicts", "forçat", "forçats"),
    "planks": ("plank", "planks", "planche", "planches"),
    "beams": ("beam", "beams", "poutrelle", "poutrelles"),
    "copper": ("copper", "copper", "cuivre", "cuivres"),
    "bronze": ("bronze", "bronze", "bronze", "bronzes"),
    "steel": ("steel", "steel", "acier", "aciers"),
    "granite": ("granite", "granite", "granite", "granites"),
    "marble": ("marble", "marble", "marbre", "marbres"),
    "chicken": ("chicken", "chickens", "poulet", "poulets"),
    "meat": ("meat", "meat", "viande", "viandes"),
    "fish": ("fish", "fish", "poisson", "poissons"),
    "raw": ("raw good", "raw goods", "denrée brute", "denrées brutes"),
    "refined": ("refined good", "refined goods", "denrée raffinée", "denrées raffinées"),
    "action": ("action coupon", "action coupons", "coupon d'action", "coupons d'action"),
    "special": ("special coupon", "special coupons", "coupon spécial", "coupons spéciaux"),
    "die": ("die", "dice", "dé", "dés"),
    "round": ("round", "rounds", "assaut", "assauts"),
    "tick": ("tick", "ticks", "production", "productions"),
    "site": ("site", "sites", "site", "sites"),
    "zone": ("zone", "zones", "zone", "zones"),
    "work": ("work", "works", "construction", "constructions"),
    "minute": ("minute", "minutes", "minute", "minutes"),
}
_NAMED_IN_THE_PLURAL = ("slaves", "convicts", "planks", "beams")

WORDS = {
    "friday": Phrase("Friday", "vendredi"),
    "saturday": Phrase("Saturday", "samedi"),
    "sunday": Phrase("Sunday", "dimanche"),
    "any": Phrase("any day", "tous les jours"),
    "land": Phrase("land", "terre"),
    "sea": Phrase("sea", "mer"),
    "waiting": Phrase("not started", "pas commencée"),
    "running": Phrase("running", "en cours"),
    "paused": Phrase("paused", "en pause"),
    "ended": Phrase("over", "terminée"),
    "server": Phrase("server", "serveur"),
    "table": Phrase("table", "table"),
    "both": Phrase("table and server", "table et serveur"),
    "combat": Phrase("combat throw", "jet de combat"),
    "discipline": Phrase("discipline test", "jet de discipline"),
    "stock": Phrase("account", "compte"),
    "pile": Phrase("pile", "tas"),
    "troops": Phrase("troops", "troupes"),
    "starting": Phrase("starting stock", "dotation de départ"),
    "produced": Phrase("produced", "production"),
    "harvested": Phrase("harvested", "récolte"),
    "crossing": Phrase("embarking or landing", "embarquement ou débarquement"),
    "raised": Phrase("raising forces", "levée de forces"),
    "bought": Phrase("paid to a merchant", "achat chez un marchand"),
    "given": Phrase("gift", "don"),
    "traded": Phrase("traded", "échange"),
    "refined": Phrase("refining", "raffinage"),
    "adjusted": Phrase("adjusted by the organizer", "ajustement de l'organisateur"),
    "cards": Phrase("cards obtained elsewhere", "cartes obtenues ailleurs"),
    "lapsed": Phrase("lapsed coupons", "coupons périmés"),
    # The keys of the board, which a what-if lists.
    "phase": Phrase("state of the game", "état de la partie"),
    "day": Phrase("day", "jour"),
    "name": Phrase("name", "nom"),
    "holder": Phrase("holder", "porteur"),
    "home": Phrase("home zones", "zones d'origine"),
    "feuds": Phrase("feuds", "haines"),
    "works": Phrase("works", "constructions"),
    "zones": Phrase("zones", "zones"),
    "zones_held": Phrase("zones held", "zones tenues"),
    "coupons": Phrase("coupons", "coupons"),
    "usable_coupons": Phrase("coupons good today", "coupons valables aujourd'hui"),
    "reserve": Phrase("reserve", "réserve"),
    "target": Phrase("first target", "cible prioritaire"),
    "count": Phrase("number", "nombre"),
    "active": Phrase("in play", "en jeu"),
    "kind": Phrase("terrain", "terrain"),
    "adjacent": Phrase("borders", "zones voisines"),
    "sites": Phrase("sites", "sites"),
    "good": Phrase("good", "denrée"),
    "goods": Phrase("goods", "denrées"),
    "passing": Phrase("passing", "éphémère"),
    "ticks_left": Phrase("ticks left", "productions restantes"),
    "forces": Phrase("forces", "forces"),
    "power": Phrase("power", "puissance"),
    "accords": Phrase("accords", "accords"),
    "from": Phrase("from", "de"),
    "to": Phrase("to", "à"),
    "battle": Phrase("battle", "bataille"),
    "attacker": Phrase("attacker", "attaquant"),
    "defender": Phrase("defender", "défenseur"),
    "chargers": Phrase("charging", "en train de charger"),
    "rounds": Phrase("rounds", "assauts"),
    "tied": Phrase("tie to throw again", "égalité à rejouer"),
    "stopping": Phrase("ready to stop", "prêt à cesser"),
    "dice": Phrase("dice", "dés"),
    "encounters": Phrase("encounters", "rencontres"),
    "newcomer": Phrase("newcomer", "arrivant"),
    "enemy": Phrase("enemy", "ennemi"),
    "enemy_zone": Phrase("enemy's zone", "zone de l'ennemi"),
    "suggested": Phrase("suggested field", "terrain suggéré"),
    "offers": Phrase("offers", "offres"),
    "wanted": Phrase("asked in return", "demandé en retour"),
    "gems": Phrase("gems", "gemmes"),
    "text": Phrase("description", "description"),
    "options": Phrase("options", "options"),
    "costs": Phrase("costs", "coûts"),
    "products": Phrase("refined goods", "denrées raffinées"),
}
_OR = Phrase(" or ", " ou ")


def noun(code: str, lang: Lang, plural: bool = False) -> str:
    """A product that a scenario adds keeps the name that it was given."""
    if OR in code:
        return _OR.say(lang).join(noun(part, lang, plural) for part in code.split(OR))
    return _NOUNS[code][2 * (lang == "fr") + plural] if code in _NOUNS else code


def word(code: str, lang: Lang) -> str:
    return WORDS[code].say(lang) if code in WORDS else noun(code, lang, code in _NAMED_IN_THE_PLURAL)


def count(number: int, code: str, lang: Lang) -> str:
    return f"{number} {noun(code, lang, abs(number) > 1 or (number == 0 and lang == 'en'))}"


def signed(number: int, code: str, lang: Lang) -> str:
    return ("+" if number > 0 else "") + count(number, code, lang)


def lot(amounts: Mapping[str, int], lang: Lang) -> str:
    return listed((count(number, code, lang) for code, number in amounts.items()), lang)


def typed_lot(amounts: Mapping[str, int], lang: Lang) -> str:
    """A lot as an order spells it."""
    return " + ".join(count(number, code, lang) for code, number in amounts.items())


def items(detail: Detail) -> Sequence[str | int]:
    return detail if isinstance(detail, tuple | list) else ()


def unflatten(detail: Detail) -> dict[str, int]:
    flat = items(detail)
    return {str(kind): int(number) for number, kind in zip(flat[::2], flat[1::2], strict=True)}
