"""The words of orders, in English and French. Each table's keys are the English ones."""

from collections.abc import Iterable

from domain.nations.tokens import with_plurals

COMMANDS = with_plurals({
    "march": ("marche", "marcher"),
    "attack": ("attaque", "attaquer"),
    "fight": ("combat", "combattre"),
    "stop": ("cesser",),
    "target": ("cible", "cibler"),
    "harvest": ("récolte", "récolter"),
    "accord": (),
    "revoke": ("révoquer",),
    "raise": ("lever",),
    "demolish": ("démolir",),
    "give": ("donner",),
    "offer": ("offrir",),
    "accept": ("accepter",),
    "cancel": ("annuler",),
    "special": ("spé",),
    "givecard": ("cédercarte", "céder carte", "give card"),
    "status": ("état",),
    "why": ("pourquoi",),
    "start": ("début",),
    "pause": (),
    "resume": ("reprise",),
    "end": ("fin",),
    "day": ("jour",),
    "tick": ("production",),
    "site": (),
    "dice": ("dés",),
    "discipline": (),
    "encounter": ("rencontre",),
    "chargeat": ("charge", "charge at"),
    "refine": ("raffiner",),
    "merchant": ("marchand",),
    "adjust": ("ajuster",),
})  # fmt: skip

CHANGES = with_plurals({
    "piece": (),
    "goods": ("denrées",),
    "coupon": (),
    "reserve": (),
    "feud": ("haine",),
    "card": ("carte",),
    "gem": ("gemme",),
    "battle": ("bataille",),
})  # fmt: skip

PIECES = with_plurals({
    "soldier": ("soldat",),
    "mercenary": ("mercenaries", "mercenaire"),
    "catapult": ("catapulte",),
    "ship": ("navire",),
    "hero": ("heroes", "héros"),
    "tower": ("tour",),
    "citadel": ("citadelle",),
})  # fmt: skip

_GOODS = {
    "slaves": ("esclaves",), "wood": ("bois",), "metal": ("métaux",), "stone": ("pierre",),
    "food": ("nourriture",), "servant": (), "colossus": ("colossi", "colosse"), "convicts": ("forçats",),
    "planks": ("planches",), "beams": ("poutrelles",), "copper": ("cuivre",), "bronze": (),
    "steel": ("acier",), "granite": ("granit",), "marble": ("marbre",), "chicken": ("poulet",),
    "meat": ("viande",), "fish": ("poisson",),
}  # fmt: skip

DAY_NAMES = with_plurals({"friday": ("vendredi",), "saturday": ("samedi",), "sunday": ("dimanche",)})
VALIDITIES = DAY_NAMES | with_plurals({"any": ("libre", "tous")})
COUPON_KINDS = with_plurals({"action": (), "special": ("spé",)})
SWITCHES = with_plurals({"on": ("oui",), "off": ("non",)})
TROOP = with_plurals({"troop": ("troupe", "légion")})
AS = with_plurals({"as": ("pour",)})
PRESENT = with_plurals({"present": ("présente",)})
PAY = with_plurals({"pay": ("payer",)})
FOR = with_plurals({"for": ("contre",)})
ALL = with_plurals({"all": ("tout", "tous")})
CLOSE = with_plurals({"close": ("fermer",)})
BECAUSE = with_plurals({"because": ("motif",)})


def good_names(products: Iterable[str] = ()) -> dict[str, str]:
    """The standard goods, and those that a scenario adds."""
    return with_plurals(dict.fromkeys(products, ()) | _GOODS)
