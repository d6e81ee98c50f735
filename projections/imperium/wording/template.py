"""Filling a phrase from an event's or a refusal's values.

After the colon, a placeholder may ask for `word` (a code, or codes, in words), `of good` (an amount of the
good named by that other value), `at` (a place with its preposition), `de`
(French, with elision), `die/dice` (a count and its noun), `?text` (that text if there is a value) or
`!text` (if there is none).
"""

import re
from collections.abc import Mapping
from functools import cache
from operator import attrgetter
from string import Formatter

from domain.language import Lang, Phrase, listed
from projections.imperium.wording.terms import amount_of, is_plural, word

_PARCEL = re.compile(r"[A-Z]{1,2}[0-9]+")


def fill(phrase: Phrase, lang: Lang, values: Mapping[str, object]) -> str:
    return _fill(phrase.say(lang), lang, values)


def say(phrase: Phrase, lang: Lang, /, **values: object) -> str:
    return fill(phrase, lang, values)


def goods_list(amounts: Mapping[str, int], lang: Lang) -> str:
    return listed((amount_of(amount, good, lang) for good, amount in amounts.items() if amount), lang)


@cache
def _parts(template: str) -> tuple[tuple[str, str | None, str | None, str | None], ...]:
    return tuple(Formatter().parse(template))


def _fill(template: str, lang: Lang, values: Mapping[str, object]) -> str:
    return "".join(
        text + (_show(_value(values, name), spec or "", lang, values) if name else "")
        for text, name, spec, _ in _parts(template)
    )


def _value(values: Mapping[str, object], name: str) -> object:
    name, dot, part = name.partition(".")
    return attrgetter(part)(values[name]) if dot else values.get(name)


def _show(value: object, spec: str, lang: Lang, values: Mapping[str, object]) -> str:
    if spec.startswith("?"):
        return _fill(spec[1:], lang, values) if value else ""
    if spec.startswith("!"):
        return "" if value else _fill(spec[1:], lang, values)
    if isinstance(value, Phrase):
        return fill(value, lang, values)
    if isinstance(value, Mapping):
        return goods_list(value, lang)
    if isinstance(value, tuple | list):
        return listed((_show(item, spec, lang, values) for item in value), lang)
    if isinstance(value, int) and spec.startswith("of "):
        return amount_of(value, str(values.get(spec[3:], spec[3:])), lang)
    if isinstance(value, int) and "/" in spec:
        return f"{value} {spec.split('/')[is_plural(value, lang)]}"
    return _show_text("?" if value is None else str(value), spec, lang)


def _show_text(text: str, spec: str, lang: Lang) -> str:
    if spec.startswith("word"):
        return word(text, lang, spec[5:])
    if spec == "de":
        return _de(text)
    if spec != "at":
        return text
    if "/" in text or _PARCEL.fullmatch(text):
        return f"en {text}" if lang == "fr" else f"at {text}"
    return f"en orbite {_de(text)}" if lang == "fr" else f"in orbit of {text}"


def _de(name: str) -> str:
    elided = name[:1].lower() in "aeiouéèêâîôû" and name[1:2].isalpha()
    return f"d'{name}" if elided else f"de {name}"
