"""How two boards differ, owner by owner, for any ruleset."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from domain.amending.places import follow
from domain.language import LANGUAGE, number_in
from projections.game_view import GameView
from projections.presenter import Json
from projections.wording import TEXT

_NAMED_BY_THEIR_ITEMS = ("owners", "pieces")
_MAX_VALUE_CHARACTERS = 160

Path = tuple[str, ...]


class Difference(Struct):
    """`owner` is null if it is nobody's. `path` leads through the board's keys."""

    owner: str | None
    path: Path
    before: Any
    after: Any
    message: str


def differences(view: GameView, before: Json, after: Json) -> list[Difference]:
    # An amendment may bring owners that the present game lacks.
    codes = list(
        dict.fromkeys([*(owner.code for owner in view.history.game.owners), *after.get("owners", ())])
    )
    found = [
        Difference(_owner_of(path, codes, after, before), path, old, new, _message(view, path, old, new))
        for path, old, new in _changes((), before, after)
        if not _is_derived(view, path)
    ]
    return sorted(found, key=lambda change: [*codes, None].index(change.owner))


def _message(view: GameView, path: Path, before: Any, after: Any) -> str:
    """Of a long list, only what left it and what joined it."""
    what = _name(view, path)
    if isinstance(before, list | tuple) and isinstance(after, list | tuple) and len(before) + len(after) > 2:
        old, new = (Counter(_value(view, item) for item in items) for items in (before, after))
        moves = [
            f"{sign} {item}"
            for sign, items in (("−", old - new), ("+", new - old))
            for item in items.elements()
        ]
        if moves:
            return TEXT.say(
                "differences.list_change", view.lang, what=what, moves=_shortened(", ".join(moves))
            )
    return TEXT.say(
        "differences.change", view.lang, what=what, before=_value(view, before), after=_value(view, after)
    )


def _changes(path: Path, before: Any, after: Any) -> Iterator[tuple[Path, Any, Any]]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _changes((*path, str(key)), before.get(key), after.get(key))
    else:
        yield path, before, after


def _is_derived(view: GameView, path: Path) -> bool:
    """A piece may bear the name of a derived key."""
    keys = path[2:] if path[0] in _NAMED_BY_THEIR_ITEMS else path
    return not view.presenter.derived_keys.isdisjoint(keys)


def _owner_of(path: Path, codes: Sequence[str], *boards: Json) -> str | None:
    for board in boards:
        node: Any = board
        for key in path:
            node = node.get(key) if isinstance(node, dict) else None
            if isinstance(node, dict) and node.get("owner") in codes:
                return str(node["owner"])
    return next((key for key in path if key in codes), None)


def _name(view: GameView, path: Path) -> str:
    if path[0] == "options":
        return follow(view.presenter.ruleset, path, view.lang)[0]
    if path[0] in _NAMED_BY_THEIR_ITEMS and len(path) > 1:
        return ", ".join([path[1], *(_word(view, key) for key in path[2:])])
    return ", ".join(_word(view, key) for key in path)


def _word(view: GameView, code: str) -> str:
    """The keys and values that every board has are worded here, and the others by the ruleset."""
    key = f"differences.words.{code}"
    return TEXT.say(key, view.lang) if key in TEXT else view.presenter.word(code, view.lang)


def _value(view: GameView, value: Any) -> str:
    if isinstance(value, bool):
        return LANGUAGE.say("language.yes" if value else "language.no", view.lang)
    if isinstance(value, int | float):
        return number_in(view.lang, value)
    if not value:
        return TEXT.say("differences.none", view.lang)
    if isinstance(value, dict) and "text" in value:
        text = str(value["text"])
    elif isinstance(value, dict):
        text = ", ".join(
            f"{_word(view, str(key))} {_value(view, item)}"
            for key, item in value.items()
            if item and key not in view.presenter.derived_keys
        )
    elif isinstance(value, list | tuple):
        text = "; ".join(_value(view, item) for item in value)
    else:
        text = _word(view, str(value))
    return _shortened(text)


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_VALUE_CHARACTERS else text[:_MAX_VALUE_CHARACTERS] + "…"
