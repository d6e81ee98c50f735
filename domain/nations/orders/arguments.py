"""The arguments of orders. They know names, and nothing of the position."""

import re
from itertools import chain

from domain.autocorrect import DOUBLE_QUOTES
from domain.kit.cursor import Cursor
from domain.kit.parts import Arg, Either, Kind, Many, Maybe, Word, Words, named, number, one_of
from domain.lines import Refusal, Unreadable
from domain.nations.model.values import ANY_TROOP, MAX_NAME, MAX_NUMBER, Lot, add
from domain.nations.orders import words
from domain.nations.orders.order import Term
from domain.nations.state import State

_BECAUSE = re.compile(r"(?<![^\W\d_])(?:because|motif)s?(?![^\W\d_])")
_PLUS, _COMMA = Word("+"), Word(",")


class _Because(Word):
    def missing(self, cursor: Cursor[State]) -> Refusal:
        return Unreadable("no_reason", cursor.rule) if cursor.done else cursor.expected("because")


def _text(cursor: Cursor[State], until: re.Pattern[str] | None = None) -> str:
    return " ".join(cursor.free_text(until).split()).lstrip(":])} ")


def _player(cursor: Cursor[State], until: re.Pattern[str] | None = None) -> str:
    name = _text(cursor, until).strip(f" .,;![]{DOUBLE_QUOTES}")
    if not name or len(name) > MAX_NAME or not name.isprintable():
        raise Unreadable("bad_player", cursor.rule, most=MAX_NAME)
    return name


def _reason(cursor: Cursor[State]) -> str:
    if cursor.done:
        raise Unreadable("no_reason", cursor.rule)
    return _text(cursor)


def _change(cursor: Cursor[State]) -> int | None:
    sign = 1 if _PLUS.read(cursor, {}) else -1 if words.MINUS.read(cursor, {}) else 0
    return sign * _need_number(cursor) if sign else None


def _need_number(cursor: Cursor[State], most: int = MAX_NUMBER) -> int:
    if found := cursor.number(1, most):
        return found
    raise cursor.expected("number")


def _offer(cursor: Cursor[State]) -> str:
    receipt, part = _need_number(cursor, 10**9), cursor.number(1, MAX_NUMBER)
    return f"{receipt}-{part}" if part else str(receipt)


def _faces(cursor: Cursor[State]) -> tuple[int, ...]:
    """A dash stands for none."""
    if words.MINUS.read(cursor, {}):
        if cursor.peek().isdigit():
            raise cursor.expected("slash")
        return ()
    rule, cursor.rule = cursor.rule, "NAT-51"
    faces = [_need_number(cursor, 6)]
    while face := _need_number(cursor, 6) if _COMMA.read(cursor, {}) else cursor.number(1, 6):
        faces.append(face)
    cursor.rule = rule
    return tuple(faces)


def _nations_and_zones(state: State) -> dict[str, str]:
    return state.zone_names | state.nation_names


def _zone_unless_nation(cursor: Cursor[State]) -> str | None:
    """Where a nation may stand too, the longer name is the one read."""
    state, start = cursor.context, cursor.position
    if (name := cursor.name(_nations_and_zones(state))) in state.zones:
        return name
    cursor.position = start
    return None


def _goods_offered(state: State) -> Words:
    return Words({good: Word(good) for good in state.good_names.values()} | words.GOODS.by_meaning)


def _lot(counted: list[tuple[int, str]]) -> Lot:
    lot: Lot = {}
    for count, good in counted:
        add(lot, good, count)
    return lot


ZONE = named("zone", lambda state: state.zone_names, "place")
NATION = named("nation", lambda state: state.nation_names)
GOOD = named("good", lambda state: state.good_names)._replace(choices=_goods_offered)
PIECE = one_of("piece", words.PIECES)
NUMBER = number(1, MAX_NUMBER)
CHANGE = Kind("change", _change, "change", bounds=(-MAX_NUMBER, MAX_NUMBER))
OFFER = Kind("offer", _offer, sample="12")
FACES = Kind("faces", _faces, sample="4")
NOTE = Kind("note", _text)
REASON = Kind("reason", _reason)
SUBJECT = Kind(
    "subject", lambda cursor: None if cursor.done else _text(cursor).rstrip(" ?."), sample="NAT-20"
)
PLAYER = Kind("player", _player)
PLAYER_BEFORE_REASON = Kind("player", lambda cursor: _player(cursor, _BECAUSE))

A_ZONE, A_NATION, A_COUNT = Arg("zone", ZONE), Arg("nation", NATION), Arg("count", NUMBER)
A_ZONE_FIRST = Arg("zone", ZONE._replace(read=_zone_unless_nation))
NATION_OR_ZONE = Either(A_ZONE_FIRST, A_NATION, name="nation_or_zone", known=_nations_and_zones)
BECAUSE = _Because(words.BECAUSE.en, words.BECAUSE.fr)


def goods(field: str, label: str = "") -> Many:
    return Many(
        field,
        A_COUNT,
        Arg("good", GOOD),
        between=Word("+", "+", ",", "and", "et"),
        item=lambda count, good: (count, good),
        gather=_lot,
        label=label,
    )


def _terms(*parts: Arg | Word | Many) -> Many:
    """Groups of pieces, each with its zone."""
    return Many(
        "terms",
        *parts,
        between=words.COMMA,
        until=words.PAY,
        item=lambda zone, pieces, origin="": [Term(origin, zone, count, kind) for count, kind in pieces],
        gather=lambda groups: list(chain(*groups)),
    )


def _pieces(*parts: Either | Maybe | Arg, label: str = "") -> Many:
    return Many(
        "pieces", *parts, between=words.PLUS, item=lambda count=1, kind=ANY_TROOP: (count, kind), label=label
    )


_TROOPS = Either(
    (A_COUNT, Maybe(Arg("kind", one_of("piece", words.TROOPS)))),
    Arg("kind", one_of("piece", Words(words.HERO))),
    name="troops",
)
LEGS = _terms(
    Arg("origin", ZONE, "from"), words.ARROW, Arg("zone", ZONE, "to"), _pieces(_TROOPS, label="troops")
)
LEVIES = _terms(A_ZONE, _pieces(Maybe(A_COUNT), Arg("kind", PIECE)))
PAYMENT = Maybe(words.PAY, goods("pay", "goods"))
