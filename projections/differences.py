"""How two boards differ, owner by owner, for any ruleset."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from domain.language import Phrase, number_in
from projections.lens import Lens
from projections.presenter import Json

# The keys and values that the public contract gives to every board.
_WORDS = {
    "at": Phrase("place", "position"),
    "status": Phrase("status", "état"),
    "owner": Phrase("owner", "propriétaire"),
    "stock": Phrase("stock", "stock"),
    "active": Phrase("active", "en service"),
    "wreck": Phrase("wreck", "épave"),
    "destroyed": Phrase("destroyed", "détruit"),
    "result": Phrase("result", "résultat"),
    "winner": Phrase("winner", "vainqueur"),
    "cycle": Phrase("last closed", "dernier clos"),
    "open_cycle": Phrase("open", "ouvert"),
}
_CHANGE = Phrase("{what}: {before} → {after}", "{what} : {before} → {after}")
_LIST_CHANGE = Phrase("{what}: {moves}", "{what} : {moves}")
_NONE, _YES, _NO = Phrase("none", "néant"), Phrase("yes", "oui"), Phrase("no", "non")
_NAMED_BY_THEIR_ITEMS = ("owners", "pieces")
_MAX_VALUE_CHARACTERS = 160

Path = tuple[str, ...]


def differences(lens: Lens, before: Json, after: Json) -> list[Json]:
    """Each has `owner` (None if it is nobody's), `path`, `before`, `after` and `message`."""
    codes = [owner.code for owner in lens.history.game.owners]
    found = [
        {
            "owner": _owner_of(path, codes, after, before),
            "path": list(path),
            "before": old,
            "after": new,
            "message": _message(lens, path, old, new),
        }
        for path, old, new in _changes((), before, after)
        if not _is_derived(lens, path)
    ]
    return sorted(found, key=lambda change: [*codes, None].index(change["owner"]))


def _message(lens: Lens, path: Path, before: Any, after: Any) -> str:
    """Of a long list, only what left it and what joined it."""
    what = _name(lens, path)
    if isinstance(before, list | tuple) and isinstance(after, list | tuple) and len(before) + len(after) > 2:
        old, new = (Counter(_value(lens, item) for item in items) for items in (before, after))
        moves = [
            f"{sign} {item}"
            for sign, items in (("−", old - new), ("+", new - old))
            for item in items.elements()
        ]
        if moves:
            return _LIST_CHANGE.say(lens.lang, what=what, moves=_shortened(", ".join(moves)))
    return _CHANGE.say(lens.lang, what=what, before=_value(lens, before), after=_value(lens, after))


def _changes(path: Path, before: Any, after: Any) -> Iterator[tuple[Path, Any, Any]]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _changes((*path, str(key)), before.get(key), after.get(key))
    else:
        yield path, before, after


def _is_derived(lens: Lens, path: Path) -> bool:
    """A piece may bear the name of a derived key."""
    keys = path[2:] if path[0] in _NAMED_BY_THEIR_ITEMS else path
    return not lens.presenter.derived_keys.isdisjoint(keys)


def _owner_of(path: Path, codes: Sequence[str], *boards: Json) -> str | None:
    for board in boards:
        node: Any = board
        for key in path:
            node = node.get(key) if isinstance(node, dict) else None
            if isinstance(node, dict) and node.get("owner") in codes:
                return str(node["owner"])
    return next((key for key in path if key in codes), None)


def _name(lens: Lens, path: Path) -> str:
    if path[0] in _NAMED_BY_THEIR_ITEMS and len(path) > 1:
        return ", ".join([path[1], *(_word(lens, key) for key in path[2:])])
    return ", ".join(_word(lens, key) for key in path)


def _word(lens: Lens, code: str) -> str:
    return _WORDS[code].say(lens.lang) if code in _WORDS else lens.presenter.word(code, lens.lang)


def _value(lens: Lens, value: Any) -> str:
    if isinstance(value, bool):
        return (_YES if value else _NO).say(lens.lang)
    if isinstance(value, int | float):
        return number_in(lens.lang, value)
    if not value:
        return _NONE.say(lens.lang)
    if isinstance(value, dict) and "text" in value:
        text = str(value["text"])
    elif isinstance(value, dict):
        text = ", ".join(
            f"{_word(lens, str(key))} {_value(lens, item)}"
            for key, item in value.items()
            if item and key not in lens.presenter.derived_keys
        )
    elif isinstance(value, list | tuple):
        text = "; ".join(_value(lens, item) for item in value)
    else:
        text = _word(lens, str(value))
    return _shortened(text)


def _shortened(text: str) -> str:
    return text if len(text) <= _MAX_VALUE_CHARACTERS else text[:_MAX_VALUE_CHARACTERS] + "…"
