"""An amendment's edits in words."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from domain.amending.places import Slot, follow
from domain.common import Edit, EditAction
from domain.language import LANGUAGE, Lang, number_in
from projections.presenter import Presenter
from projections.wording import TEXT

_MAX_VALUE_CHARACTERS = 200
_MOST_IN_A_SENTENCE = 12


class ShownEdit(Struct):
    """`path` is `table`, `item` and `key` in one list. A table of keys, such as `options`, has no `item`."""

    table: str
    item: str | None
    key: str | None
    path: tuple[str, ...]
    action: EditAction
    before: Any
    after: Any
    message: str


def edits_shown(presenter: Presenter[Any], edits: Iterable[Edit], lang: Lang) -> list[ShownEdit]:
    shown = []
    for edit in edits:
        table, *rest = edit.path
        is_a_key = len(rest) == 1 and edit.action == "change"
        item, key = (None, rest[0]) if is_a_key else (next(iter(rest), None), ".".join(rest[1:]) or None)
        message = edit_in_words(presenter, edit, lang)
        shown.append(ShownEdit(table, item, key, edit.path, edit.action, edit.before, edit.after, message))
    return shown


def edit_in_words(presenter: Presenter[Any], edit: Edit, lang: Lang) -> str:
    place, slot = follow(presenter.ruleset, edit.path, lang)
    before, after = (_shortened(_value(slot, value, lang)) for value in (edit.before, edit.after))
    details = "" if after == edit.path[-1] else after
    return TEXT.say(
        f"amendments.{edit.action}", lang, place=place, before=before, after=after, details=details
    )


def edits_in_a_sentence(presenter: Presenter[Any], edits: tuple[Edit, ...], lang: Lang) -> dict[str, object]:
    """The values that an event's sentence takes."""
    worded = [edit_in_words(presenter, edit, lang) for edit in edits[:_MOST_IN_A_SENTENCE]]
    return {"changes": worded, "more": len(edits) - len(worded)}


def _value(slot: Slot, value: Any, lang: Lang) -> str:
    if isinstance(value, bool):
        return LANGUAGE.say("language.yes" if value else "language.no", lang)
    if isinstance(value, int | float):
        return number_in(lang, value)
    if not value:
        return TEXT.say("differences.none", lang)
    if isinstance(value, dict):
        parts = ((*slot.enter(key, lang), item) for key, item in value.items() if item)
        given = ((key, _value(inner, item, lang)) for key, inner, item in parts if item != inner.default)
        return ", ".join(f"{key} {text}" for key, text in given if text)
    if isinstance(value, list):
        return " / ".join(_value(slot.enter("", lang)[1], item, lang) for item in value)
    return slot.word(str(value), lang)


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_VALUE_CHARACTERS else text[:_MAX_VALUE_CHARACTERS] + "…"
