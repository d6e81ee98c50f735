"""The names that one sender may use. What it cannot know is not in here, so no answer can betray it."""

import re
from functools import lru_cache

from msgspec import Struct

from domain.game import Owner
from domain.imperium.model.geography import Geography
from domain.imperium.model.names import name_key
from domain.imperium.model.places import Parcel
from domain.imperium.model.scores import is_unit
from domain.imperium.model.sight import find_piece, sees
from domain.imperium.state import Imperium
from domain.lines import Unreadable

_WORD = re.compile(r"[^\W_]+")


class Known(Struct, frozen=True):
    """A piece, a lot or an owner, with every way to spell it."""

    code: str
    spellings: tuple[str, ...]
    own: bool = False
    at: str = ""
    is_unit: bool = False
    is_drill: bool = False


@lru_cache(maxsize=16)
def _bodies(geography: Geography) -> tuple[dict[str, str], frozenset[str]]:
    """Bodies by their key, and the first words of those keys."""
    by_key = {name_key(name): name for name in geography.bodies}
    return by_key, frozenset(key.partition(" ")[0] for key in by_key)


@lru_cache(maxsize=16)
def _owners(owners: tuple[Owner, ...]) -> dict[str, Known]:
    known = [Known(owner.code, (owner.code, owner.name)) for owner in owners]
    return {name_key(owner.spellings[which]): owner for which in (1, 0) for owner in known}


class Vocabulary:
    __slots__ = ("_game", "_geography", "_sender", "_state", "main_body")

    def __init__(self, game: Imperium, sender: str) -> None:
        self._game = game
        self._state = game.state
        self._geography = game.state.geography
        self._sender = sender
        self.main_body = self._geography.main.name

    def piece(self, key: str) -> Known | None:
        if key not in self._state.names or not (piece := find_piece(self._state, self._sender, key)):
            return None
        spellings = (piece.code, piece.name, piece.secret_code)
        own = piece.owner == self._sender
        return Known(piece.code, spellings, own, piece.at, is_unit(piece), piece.kind == "drill")

    def piece_names(self, *, own: bool) -> list[str]:
        return [
            name
            for piece in self._state.pieces.values()
            if not piece.gone and (piece.owner == self._sender if own else sees(self._sender, piece))
            for name in (piece.code, piece.name, piece.secret_code if piece.owner == self._sender else "")
            if name
        ]

    def lot(self, key: str) -> Known | None:
        lot = self._state.lots.get(self._state.names.get(key, ""))
        return Known(lot.code, (lot.code, lot.name)) if lot else None

    def owner(self, key: str) -> Known | None:
        return _owners(self._game.owners).get(key)

    def owner_names(self) -> list[str]:
        return [name for owner in self._game.owners for name in (owner.code, owner.name) if name]

    def may_start_a_body(self, text: str, position: int) -> bool:
        word = _WORD.search(text, position)
        return word is not None and word[0] in _bodies(self._geography)[1]

    def body(self, key: str) -> str | None:
        return _bodies(self._geography)[0].get(key)

    def body_names(self) -> list[str]:
        return list(self._geography.bodies)

    def parcel(self, body: str, column: int, row: int) -> str | None:
        return self._geography.parcel(body, column, row)

    def numbered_parcel(self, body: str, number: int) -> str | None:
        return self._geography.numbered(body, number)

    def off_the_map(self, body: str, written: str) -> Unreadable:
        last = str(Parcel("", *self._geography.bodies[body].size))
        return Unreadable("off_the_map", "IMP-1", body=body, name=written, last=last)

    def route_point(self, start: str, end: str, step: int) -> str:
        space = self._geography.space
        if point := space.point(start, end, step):
            return point
        if route := space.route(start, end):
            raise Unreadable("past_route_end", "IMP-2", body=start, other=end, length=route.length)
        raise Unreadable("no_such_route", "IMP-2", body=start, other=end)
