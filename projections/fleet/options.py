"""The options of a battle, with what each means."""

from domain.fleet.model.battle import Battle
from domain.language import Lang
from domain.language import Phrase as P
from projections.document import Cell, Grid

_MEANINGS = {
    "dice": (
        "FLT-B4",
        P("Who throws: the server, or the players", "Qui jette les dés : le serveur ou les joueurs"),
    ),
    "first": (
        "FLT-B8",
        P("Who starts, unless the dice decide", "Qui commence, si les dés n'en décident pas"),
    ),
    "turns": ("FLT-B57", P("The last turn; 0 for no limit", "Le dernier tour ; 0 pour aucune limite")),
    "points_limit": (
        "FLT-B5",
        P(
            "The most that a fleet may cost; 0 for no limit",
            "Le coût maximal d'une flotte ; 0 pour aucune limite",
        ),
    ),
    "campaign": ("FLT-89", P("Whether renown and campaign lists apply", "Renom et listes de campagne")),
    "waive": ("FLT-B5", P("Fleet-list rules set aside", "Règles de liste écartées")),
    "exterminatus": (
        "FLT-117",
        P("The Armageddon gun may fire on a planet", "Le canon Armageddon peut viser une planète"),
    ),
    "brace_vs_raids": (
        "FLT-17",
        P("Brace also saves against raids", "L'Alerte Impact protège aussi des frappes éclair"),
    ),
    "instant_raids": ("FLT-53", P("Raids are settled at once", "Les frappes éclair se jouent aussitôt")),
    "ordnance_limits": (
        "FLT-61",
        P("Craft in flight are limited by bays", "Les soutes limitent les appareils en vol"),
    ),
    "repulsive_shield": (
        "FLT-72",
        P("A Repulsive may buy a third shield", "Un Repulsive peut acheter un troisième bouclier"),
    ),
    "escort_vp": (
        "FLT-84",
        P("Escorts that disengage score by squadron", "Les escorteurs désengagés comptent par escadron"),
    ),
    "leave_squadron": (
        "FLT-86",
        P("A capital ship may quit its squadron", "Un vaisseau de ligne peut quitter son escadron"),
    ),
    "blast_marker_size": ("FLT-B3", P("Width of a blast marker, in cm", "Diamètre d'un pion impact, en cm")),
    "mine_size": ("FLT-B3", P("Width of a mine, in cm", "Diamètre d'une mine, en cm")),
    "doubles_run_out": (
        "FLT-B38",
        P("A double on Reload exhausts ordnance", "Un double au Rechargement épuise les munitions"),
    ),
    "escort_raid_score": (
        "FLT-B50",
        P(
            "What a raid needs to destroy an escort",
            "Résultat requis pour qu'une frappe éclair détruise un escorteur",
        ),
    ),
    "slaanesh_range": (
        "FLT-38",
        P("Reach of the Mark of Slaanesh, in cm", "Portée de la Marque de Slaanesh, en cm"),
    ),
    "slaanesh_penalty": (
        "FLT-38",
        P("Leadership that it takes from enemies", "Commandement qu'elle retire aux ennemis"),
    ),
}
_TABLE_MEANINGS = {
    "sunward": ("FLT-B56", P("The edge toward the sun", "Le bord tourné vers le soleil")),
    "glare": (
        "FLT-B56",
        P("Range shifts double toward the sun", "Décalages de portée doublés face au soleil"),
    ),
    "flares": (
        "FLT-90",
        P("Dice thrown each turn for a solar flare", "Dés jetés à chaque tour pour une éruption"),
    ),
    "radiation": (
        "FLT-B56",
        P("Dice thrown each turn for radiation", "Dés jetés à chaque tour pour les radiations"),
    ),
}
_COLUMNS = P("Option|Value|Rule|Meaning", "Option|Valeur|Règle|Sens")


def options(battle: Battle, lang: Lang) -> Grid:
    rows: list[list[Cell]] = [
        [prefix + name, _as_written(getattr(table, name)), rule, meaning.say(lang)]
        for prefix, table, meanings in (
            ("", battle.options, _MEANINGS),
            ("table.", battle.table, _TABLE_MEANINGS),
        )
        for name, (rule, meaning) in meanings.items()
    ]
    return Grid("Options", _COLUMNS.say(lang).split("|"), rows)


def _as_written(value: bool | float | str | tuple[str, ...]) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:g}"
    return (value if isinstance(value, str) else ", ".join(value)) or "-"
