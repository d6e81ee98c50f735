"""The options in force, for a game's house rules."""

from domain.imperium.model.terms import PROFILES
from domain.imperium.state import Imperium, State
from domain.language import Lang, Phrase
from projections.document import Cell, Grid

_MEANINGS = {
    "cycle_minutes": (4, Phrase("minutes in a cycle", "minutes par cycle")),
    "diagonal_moves": (1, Phrase("a diagonal step counts 1 UDS", "un pas en diagonale compte 1 UDS")),
    "rank": (
        7,
        Phrase(
            "receipt: each order runs whole, in turn; rounds: one action a piece at a time",
            "receipt : chaque ordre s'exécute en entier à son tour ; rounds : une action par pièce à la fois",
        ),
    ),
    "secret_codes": (
        12,
        Phrase("only its owner knows a piece's code", "seul son propriétaire connaît le code d'une pièce"),
    ),
    "patrol_moves": (
        14,
        Phrase("most moves of a patrol in a cycle", "mouvements de patrouille par cycle, au plus"),
    ),
    "subsoil_depth": (
        18,
        Phrase("deepest level that a drill can reach", "profondeur que peut atteindre une foreuse"),
    ),
    "storage_per_level": (
        22,
        Phrase(
            "USS that a mine or centre stores, for each level", "USS stockées par niveau de mine ou de centre"
        ),
    ),
    "output_per_level": (
        22,
        Phrase("output in a cycle, for each level", "rendement par cycle et par niveau"),
    ),
    "promethium_yield": (
        26,
        Phrase("promethium refined from 1 lourdonium", "prométhéum tiré de 1 lourdonium"),
    ),
    "ration": (
        26,
        Phrase(
            "promethium given to each owner each cycle", "prométhéum versé à chaque propriétaire par cycle"
        ),
    ),
    "free_energy": (
        27,
        Phrase("energy in the pool before anybody pays", "énergie disponible sans que personne ne paie"),
    ),
    "energy_per_promethium": (27, Phrase("energy made from 1 promethium", "énergie tirée de 1 prométhéum")),
    "unit_worth": (
        30,
        Phrase(
            "what a unit adds to net worth, for each class", "valeur d'une unité dans la fortune, par classe"
        ),
    ),
    "wind": (
        31,
        Phrase(
            "force of the wind: fixed, cycle by cycle, or random",
            "force du vent : fixe, cycle par cycle, ou aléatoire (random)",
        ),
    ),
    "destruction_weapons": (
        43,
        Phrase(
            "whose weapons count at hull 0: the unit's own, or the attacker's",
            "armement retenu à coque zéro : celui de l'unité (own) ou de l'attaquant (attacker)",
        ),
    ),
}
_INSTEAD = Phrase("instead of the book's {usual}", "au lieu de {usual} dans le livre")
_TITLE = Phrase("Options in force", "Options en vigueur")
_COLUMNS = (
    Phrase("Option", "Option"),
    Phrase("Value", "Valeur"),
    Phrase("Rule", "Règle"),
    Phrase("Meaning", "Sens"),
)


def options_grid(game: Imperium, lang: Lang) -> Grid:
    options = game.state.options
    rows: list[list[Cell]] = []
    for name in options.__struct_fields__:
        rule, meaning = _MEANINGS[name]
        value = getattr(options, name)
        if isinstance(value, tuple) and len(value) > game.cycle and not game.ended:
            # Players read this, and a wind is announced only in its turn.
            value = (*value[: game.cycle], "…")
        rows.append([name, _shown(value, lang), f"IMP-{rule}", meaning.say(lang)])
    rows += _changed_profiles(game.state, lang)
    return Grid(_TITLE.say(lang), [column.say(lang) for column in _COLUMNS], rows)


def _changed_profiles(state: State, lang: Lang) -> list[list[Cell]]:
    return [
        [f"profiles.{kind}.{stat}", str(value), "IMP-12", _INSTEAD.say(lang, usual=usual)]
        for kind, profile in PROFILES.items()
        for stat, usual in profile.items()
        if (value := state.profiles[kind][stat]) != usual
    ]


def _shown(value: object, lang: Lang) -> str:
    if isinstance(value, bool):
        return (Phrase("yes", "oui") if value else Phrase("no", "non")).say(lang)
    return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)
