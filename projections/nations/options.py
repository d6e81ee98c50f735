"""The options in force, each with its rule and meaning."""

from domain.language import Lang, Phrase
from domain.nations.scenario import Options
from projections.document import Cell, Grid
from projections.nations.tables import grid

_MEANINGS = {
    "dice": (
        "NAT-51",
        "Who throws: the server, or players at the table.",
        "Qui lance : le serveur, ou les joueurs à la table.",
    ),
    "goods": (
        "NAT-41",
        "Payments are checked against the ledger, or trusted to the cards.",
        "Les paiements sont vérifiés sur le compte (ledger), ou les cartes font foi (cards).",
    ),
    "tick_minutes": (
        "NAT-32",
        "Minutes between productions; 0 for none.",
        "Minutes entre deux productions ; 0 : à la main.",
    ),
    "stale_minutes": (
        "NAT-24",
        "Idle minutes before a battle is flagged; 0 for never.",
        "Minutes d'inaction avant de signaler une bataille ; 0 : jamais.",
    ),
    "lone_hero_attacks": ("NAT-11", "A lone hero may attack.", "Un héros seul peut attaquer."),
    "citadel_check": (
        "NAT-15",
        "A citadel's garrison is counted each round, or once a battle.",
        "La garnison d'une citadelle se compte à chaque assaut (round), ou une fois par bataille (battle).",
    ),
    "coupon_carry_over": (
        "NAT-17",
        "Coupons of earlier days stay good.",
        "Les coupons des jours passés restent valables.",
    ),
    "crossing_pool": (
        "NAT-20",
        "The toll is rounded for each leg, or once a march.",
        "Le prix du passage s'arrondit par trajet (leg), ou une fois par marche (march).",
    ),
    "auto_harvest": (
        "NAT-33",
        "A nation alone in a zone harvests unasked.",
        "Une nation seule dans une zone récolte d'office.",
    ),
    "discipline_on_reinforce": (
        "NAT-36",
        "Reinforcements test discipline too.",
        "Les renforts éprouvent aussi la discipline.",
    ),
    "charge_rounds": (
        "NAT-40",
        "Rounds that a charger must fight.",
        "Assauts que doit livrer celui qui charge (all : tous).",
    ),
    "pieces_per_coupon": (
        "NAT-44",
        "Pieces raised by one coupon; 0 for no cap.",
        "Pièces levées par coupon ; 0 : sans limite.",
    ),
}
_COLUMNS = (
    Phrase("Option", "Option"),
    Phrase("Value", "Valeur"),
    Phrase("Rule", "Règle"),
    Phrase("Meaning", "Sens"),
)


def options_grid(options: Options, lang: Lang) -> Grid:
    rows: list[list[Cell]] = []
    for name, (rule, en, fr) in _MEANINGS.items():
        value = getattr(options, name)
        if isinstance(value, bool):
            value = (Phrase("yes", "oui") if value else Phrase("no", "non")).say(lang)
        rows.append([name, value, rule, Phrase(en, fr).say(lang)])
    return grid(Phrase("Options", "Options"), _COLUMNS, rows, lang)
