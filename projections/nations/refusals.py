"""Why a line was refused, and what to write instead."""

from domain.event import Details
from domain.language import Lang, Phrase, listed
from projections.nations.reasons import REASONS
from projections.nations.usage import USAGE
from projections.nations.words import count, items, lot, noun, unflatten, word

_EXPECTED = {
    "command": Phrase("a command", "une commande"),
    "zone": Phrase("a zone", "une zone"),
    "nation": Phrase("a nation", "une nation"),
    "nation_or_zone": Phrase("a nation or a zone", "une nation ou une zone"),
    "good": Phrase("a good", "une denrée"),
    "piece": Phrase("a piece", "une pièce"),
    "troops": Phrase('a number of troops or "hero"', "un nombre de troupes ou « héros »"),
    "number": Phrase("a whole number", "un nombre entier"),
    "change": Phrase("a number with its sign, + or -", "un nombre avec son signe, + ou -"),
    "arrow": Phrase('the sign ">"', "le signe « > »"),
    "slash": Phrase('the sign "/"', "le signe « / »"),
    "for": Phrase('the word "for"', "le mot « contre »"),
    "because": Phrase('the word "because"', "le mot « motif »"),
    "close": Phrase('the word "close"', "le mot « fermer »"),
    "switch": Phrase('"on" or "off"', "« oui » ou « non »"),
    "coupon": Phrase('"action" or "special"', "« action » ou « spé »"),
    "day": Phrase("Friday, Saturday or Sunday", "vendredi, samedi ou dimanche"),
    "validity": Phrase('a day or "any"', "un jour ou « libre »"),
    "adjustment": Phrase("what to adjust", "l'objet de l'ajustement"),
    "subject": Phrase("the id of an event or a rule", "l'identifiant d'un événement ou d'une règle"),
    "line_end": Phrase("the end of the line", "la fin de la ligne"),
}
_NEAR = Phrase(' Did you mean "{near}"?', " Vouliez-vous dire « {near} » ?")
_WRITE = Phrase(" Write: {usage}", " Écrivez : {usage}")
_COMMANDS = Phrase(
    " Try march, attack, fight, stop, harvest, raise, offer or status.",
    " Essayez marche, attaque, combat, cesser, récolte, lever, offrir ou état.",
)


def short_name(reason: str, lang: Lang) -> str:
    return REASONS[reason].say(lang).partition(":")[0].strip().lower()


def refusal(reason: str, details: Details, lang: Lang) -> str:
    values: dict[str, object] = {"reason": reason, **details}
    for name, detail in details.items():
        if name in ("goods", "troops", "due"):
            values[name] = lot(unflatten(detail), lang)
        elif name in ("day", "good"):
            values[name] = word(str(detail), lang)
    number, enemy_number = (int(str(details.get(name, 0))) for name in ("count", "enemy_count"))
    values |= {
        "expected": _EXPECTED.get(str(details.get("expected"))),
        "coupon": noun(str(details.get("coupon")), lang),
        "others": listed(map(str, items(details.get("others"))), lang),
        "products": listed((word(str(product), lang) for product in items(details.get("products"))), lang),
        "rounds": count(number, "round", lang),
        "dice": count(number, "die", lang),
        "enemy_dice": count(enemy_number, "die", lang),
    }
    return REASONS[reason].say(lang, **values) + _hint(details, lang)


def _hint(details: Details, lang: Lang) -> str:
    if details.get("near"):
        return _NEAR.say(lang, near=details["near"])
    if details.get("expected") == "command":
        return _COMMANDS.say(lang)
    usage = USAGE.get(str(details.get("form")))
    return _WRITE.say(lang, usage=usage) if usage else ""
