"""The ruleset's sentences, `text/`, and how figures and lists are written in them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from domain.fleet.model.geometry import Point, figure, written
from domain.fleet.model.pieces import CraftSquadron
from domain.language import Catalogue, Lang, Phrase, decimal_in


def thing(code: str, lang: Lang) -> str:
    """The word for a kind of ship, weapon, marker or phenomenon. A piece's name stays as it is."""
    key = f"words.thing.{code.replace('-', '_')}"
    return TEXT.say(key, lang) if key in TEXT else code


def _listed(items: Sequence[object], lang: Lang) -> str:
    are_faces = all(isinstance(item, int) for item in items)
    return TEXT.say("words.faces" if are_faces else "words.list", lang, items=items)


TEXT: Catalogue = Catalogue(
    "projections.fleet",
    # A board reads `words`; the codes that only events and disputes use are kept apart.
    words=("words", "codes"),
    formats={
        "thing": thing,
        "cm": lambda hundredths, lang: f"{decimal_in(lang, figure(hundredths))} cm",
        "deg": lambda hundredths, lang: f"{decimal_in(lang, figure(hundredths))}°",
    },
    by_type={Point: lambda point, lang: written(point), tuple: _listed, list: _listed},
)


def craft_list(craft: Iterable[CraftSquadron]) -> list[Phrase]:
    counts = Counter(squadron.kind for squadron in craft)
    return [TEXT("words.craft_count", kind=kind, count=count) for kind, count in counts.items()]
