"""Filling sentences with the figures and codes of a battle."""

import re
from collections import Counter
from collections.abc import Iterable
from string import Formatter

from domain.fleet.model.geometry import Point, figure, written
from domain.fleet.model.pieces import CraftSquadron
from domain.language import Lang, Phrase
from projections.fleet.vocabulary import KINDS, NOUNS


class _Filler(Formatter):
    """`{range:cm}` is a length, `{hits:hit}` a counted noun, and `{order:order}` a code of that kind."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def format_field(self, value: object, spec: str) -> str:
        if isinstance(value, Phrase):
            return value.say(self.lang)
        if isinstance(value, Point):
            return written(value)
        if isinstance(value, tuple | list):
            faces = not spec and all(isinstance(item, int) for item in value)
            return (" " if faces else ", ").join(self.format_field(item, spec) for item in value)
        if spec in KINDS:
            return word(spec, str(value), self.lang)
        if isinstance(value, int) and spec in NOUNS:
            one, many, un, des = NOUNS[spec]
            return (
                f"{value} {(un if value < 2 else des) if self.lang == 'fr' else one if value == 1 else many}"
            )
        if isinstance(value, int) and spec in ("cm", "deg"):
            return self.format_field(figure(value), "number") + ("°" if spec == "deg" else " cm")
        if spec == "number":
            return str(value).replace(".", ",") if self.lang == "fr" else str(value)
        return format(value, spec)


_ELISION = re.compile(r"(?<!\S)(d)e (?=[aeiouàâéèêîô])", re.IGNORECASE)
_FILLERS = {"en": _Filler("en"), "fr": _Filler("fr")}


def say(phrase: Phrase, lang: Lang, /, **values: object) -> str:
    text = _FILLERS[lang].vformat(phrase.say(lang), (), values)
    return _ELISION.sub(r"\1'", text) if lang == "fr" else text


def both(phrase: Phrase, /, **values: object) -> Phrase:
    """Filled in both languages, to be a value of another phrase."""
    return Phrase(say(phrase, "en", **values), say(phrase, "fr", **values))


def word(kind: str, code: str, lang: Lang) -> str:
    phrase = KINDS[kind].get(code.replace("-", "_"))
    return phrase.say(lang) if phrase else code


def craft_list(craft: Iterable[CraftSquadron]) -> list[Phrase]:
    counts = Counter(squadron.kind for squadron in craft)
    each = Phrase("{kind:thing} × {count}", "{kind:thing} × {count}")
    return [both(each, kind=kind, count=count) for kind, count in counts.items()]
