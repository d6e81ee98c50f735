"""The vocabulary that the board, the narration and the refusals share."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from domain.language import Lang, Phrase
from domain.sweep.geometry import Place, Point
from domain.sweep.state import SweepGame

STAGES = {
    "terrain": Phrase("terrain", "décors"),
    "zones": Phrase("choice of zones", "choix des zones"),
    "fortifications": Phrase("step 1, fortifications", "étape 1, fortifications"),
    "spacecraft": Phrase("step 2, spacecraft", "étape 2, vaisseaux"),
    "assault": Phrase("step 3, planetary assault", "étape 3, assaut planétaire"),
    "vanguard": Phrase("step 4, vanguard", "étape 4, avant-garde"),
    "reserves": Phrase("step 5, reserves", "étape 5, réserves"),
    "main_body": Phrase("step 6, main body", "étape 6, gros de l'armée"),
    "battle": Phrase("battle", "bataille"),
    "over": Phrase("game over", "partie terminée"),
}
ROLES = {
    "spacecraft": Phrase("spacecraft", "vaisseau"),
    "assault": Phrase("planetary assault", "assaut planétaire"),
    "vanguard": Phrase("vanguard", "avant-garde"),
    "reserve": Phrase("reserve", "réserve"),
    "main_body": Phrase("main body", "gros de l'armée"),
}
HINDRANCES = {
    "broken": Phrase("broken", "démoralisée"),
    "cannot_hold": Phrase("cannot hold objectives", "ne peut pas tenir d'objectif"),
    "one_unit": Phrase("a single unit", "une seule unité"),
    "no_majority": Phrase("not more than half", "pas plus de la moitié"),
}
TERMS = {
    "tiebreak": Phrase("tie-break", "départage"),
    "free_throw": Phrase("free throw", "jet libre"),
    "unit": Phrase("ordinary unit", "unité"),
    "war_engine": Phrase("war engine", "engin de guerre"),
    "destroyed": Phrase("destroyed", "détruite"),
    "off": Phrase("off the table", "hors table"),
}
# The keys and coded values of the board, which a what-if lists.
BOARD_KEYS = {
    "stage": Phrase("stage", "phase"),
    "turn": Phrase("turn", "tour"),
    "first_player": Phrase("first player", "premier joueur"),
    "to_play": Phrase("to play", "à qui de jouer"),
    "confirmed": Phrase("confirmed by", "confirmé par"),
    "decided_by": Phrase("decided by", "issue décidée par"),
    "concession": Phrase("concession", "abandon"),
    "length": Phrase("length", "longueur"),
    "width": Phrase("width", "largeur"),
    "terrain_count": Phrase("terrain to place", "décors à placer"),
    "roads": Phrase("roads", "routes"),
    "strategy": Phrase("strategy rating", "valeur stratégique"),
    "army_points": Phrase("army points", "points d'armée"),
    "deployment_zone": Phrase("deployment zone", "zone de déploiement"),
    "vanguard_zone": Phrase("vanguard zone", "zone d'avant-garde"),
    "vanguard_points": Phrase("points in the vanguard", "points en avant-garde"),
    "vanguard_limit": Phrase("vanguard budget", "budget d'avant-garde"),
    "fortifications": Phrase("fortifications", "fortifications"),
    "occupies": Phrase("territories occupied", "territoires occupés"),
    "victory_points": Phrase("victory points", "points de victoire"),
    "role": Phrase("role", "rôle"),
    "holds": Phrase("can hold objectives", "peut tenir un objectif"),
    "units": Phrase("units", "unités"),
    "weight": Phrase("weight", "poids"),
    "out_of": Phrase("out of", "sur"),
    "losses": Phrase("losses", "pertes"),
    "yields": Phrase("points given away", "points cédés"),
    "may_be_vanguard": Phrase("may be vanguard", "admise en avant-garde"),
    "note": Phrase("plan", "plan"),
    "revealed": Phrase("revealed", "révélé"),
    "speed": Phrase("speed", "vitesse"),
    "point": Phrase("coordinates", "coordonnées"),
    "dc": Phrase("damage capacity", "capacité de dommage"),
    "damage": Phrase("damage", "dégâts"),
    "carried_by": Phrase("aboard", "à bord de"),
    "scout": Phrase("scout", "éclaireur"),
    "territories": Phrase("territories", "territoires"),
    "occupied_by": Phrase("occupied by", "occupé par"),
    "claims": Phrase("claimed by", "revendiqué par"),
    "contests": Phrase("contested by", "contesté par"),
    "disputes": Phrase("disputes", "contestations"),
    "by": Phrase("by", "par"),
    "text": Phrase("text", "texte"),
}

S = TypeVar("S", bound=Struct)

_PLAYERS = frozenset({"owner", "sender", "actor", "to_play", "winner", "occupied_by"})
_BY_PLAYER = frozenset({"faces", "held", "points"})
_NESTED = frozenset({"count", "territories", "claims", "contests", "others", "formations", "result"})


def number(value: float, lang: Lang) -> str:
    text = f"{value:f}".rstrip("0").rstrip(".")
    return text.replace(".", ",") if lang == "fr" else text


def counted(value: float, one: Phrase, many: Phrase, lang: Lang) -> str:
    """French keeps the singular below two."""
    singular = abs(value) < 2 if lang == "fr" else value == 1
    return f"{number(value, lang)} {(one if singular else many).say(lang)}"


def points(value: float, lang: Lang) -> str:
    return counted(value, Phrase("point", "point"), Phrase("points", "points"), lang)


def territories(value: int, lang: Lang) -> str:
    return counted(value, Phrase("territory", "territoire"), Phrase("territories", "territoires"), lang)


def units(value: int, lang: Lang) -> str:
    return counted(value, Phrase("unit", "unité"), Phrase("units", "unités"), lang)


def listed(names: Iterable[object], lang: Lang) -> str:
    *first, last = [str(name) for name in names] or [""]
    return f"{', '.join(first)} {'et' if lang == 'fr' else 'and'} {last}" if first else last


def quoted(text: str, lang: Lang) -> str:
    return f"« {text} »" if lang == "fr" else f'"{text}"'


def point(at: Point, lang: Lang) -> str:
    return (" ; " if lang == "fr" else ", ").join(number(value, lang) for value in at)


def place(at: Place, lang: Lang) -> str:
    if at.point:
        return f"{at.territory} ({point(at.point, lang)})"
    return at.territory or TERMS["off"].say(lang)


def names_of(game: SweepGame) -> dict[str, str]:
    """Sentences use names, and orders ids. Two armies of one name keep their ids."""
    names = {owner.code: owner.name or owner.code for owner in game.owners}
    return names if len(set(names.values())) == len(names) else {code: code for code in names}


def named(value: S, names: Mapping[str, str]) -> S:
    """A copy of an event or a count with names for ids, to be worded and nothing else."""
    fields = {name: _field(name, getattr(value, name), names) for name in value.__struct_fields__}
    return replace(value, **fields)


def _field(name: str, value: object, names: Mapping[str, str]) -> object:
    if name in _PLAYERS and isinstance(value, str):
        return names.get(value, value)
    if name in _BY_PLAYER and isinstance(value, dict):
        return {names.get(player, player): figure for player, figure in value.items()}
    if name in _BY_PLAYER and isinstance(value, tuple):
        return tuple(_pair(item, names) for item in value)
    if name in _NESTED and isinstance(value, tuple):
        return tuple(_field(name, item, names) for item in value)
    if name in _NESTED and isinstance(value, Struct):
        return named(value, names)
    return value


def _pair(item: object, names: Mapping[str, str]) -> object:
    """A road's `points` are pairs too, but of numbers."""
    return (names.get(item[0], item[0]), item[1]) if isinstance(item, tuple) else item
