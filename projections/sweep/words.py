"""The vocabulary that the board, the narration and the refusals share."""

from collections.abc import Iterable

from domain.language import Lang, Phrase
from domain.sweep.geometry import Place, Point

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
NOBODY = Phrase("nobody", "personne")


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


def labelled(label: str, text: str, lang: Lang) -> str:
    return f"{label} : {text}" if lang == "fr" else f"{label}: {text}"


def quoted(text: str, lang: Lang) -> str:
    return f"« {text} »" if lang == "fr" else f'"{text}"'


def point(at: Point, lang: Lang) -> str:
    return (" ; " if lang == "fr" else ", ").join(number(value, lang) for value in at)


def place(at: Place, lang: Lang) -> str:
    if at.point:
        return f"{at.territory} ({point(at.point, lang)})"
    return at.territory or TERMS["off"].say(lang)
