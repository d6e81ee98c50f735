"""Sentences for the refusals of the kit's default `Dialect`, which every ruleset shares.

A ruleset's `orders.po` may add `expected.NAME`, such as "a zone", and `commands`, the verbs to suggest.
"""

from typing import TYPE_CHECKING

from domain.event import Details
from domain.language import Catalogue, Lang
from projections.wording import TEXT

if TYPE_CHECKING:
    from projections.kit.forms import OrderForms

REASONS = ("incomplete", "unexpected", "unknown", "out_of_range", "line_too_long", "too_many")


def label(reason: str, lang: Lang) -> str:
    return TEXT.say(f"unreadable.label.{reason}", lang)


def message(text: Catalogue, forms: "OrderForms | None", reason: str, details: Details, lang: Lang) -> str:
    """What is wrong, then a near miss, the commands to try, or the form's usage."""
    expected = str(details.get("expected", ""))
    suggests_commands = expected == "command" and "orders.commands" in text
    values = {
        "expected": _expected(text, forms, expected, lang),
        "commands": text.say("orders.commands", lang) if suggests_commands else "",
        "usage": forms.usage(str(details.get("form", "")), lang) if forms else "",
    }
    return TEXT.fill(f"unreadable.{reason}", lang, {**details, **values})


def _expected(text: Catalogue, forms: "OrderForms | None", name: str, lang: Lang) -> str:
    if (own := f"orders.expected.{name}") in text:
        return text.say(own, lang)
    shared = "variant" if name.endswith("_variant") else name
    if f"unreadable.expected.{shared}" in TEXT:
        return TEXT.say(f"unreadable.expected.{shared}", lang)
    if word := forms and forms.keywords.get(name):
        return TEXT.say(
            "unreadable.sign" if word.is_sign else "unreadable.word", lang, word=word.spelled(lang)
        )
    return text.say(argument, lang) if (argument := f"orders.argument.{name}") in text else name
