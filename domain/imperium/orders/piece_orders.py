"""Reading what follows the name of a piece: its place, an operator, and the rest."""

import re
from collections.abc import Callable

from domain.imperium.orders import order as orders
from domain.imperium.orders.cursor import Cursor
from domain.imperium.orders.order import PieceOrder
from domain.imperium.orders.places import need_place, read_place
from domain.imperium.orders.vocabulary import Known
from domain.imperium.orders.words import DIRECTIONS, NATURES, PIECE_VERBS, PRODUCTS, RESOURCES
from domain.lines import Refusal, Unreadable

MAX_STEPS = 50

ARROW = re.compile(r" ?-[- ]*>(?! ?>)")
_OPERATOR = re.compile(
    r" ?(?:(?P<patrol>< ?-[- ]*>)|(?P<patrol_or_attack>< ?=[= ]*>)|(?P<ram>-[- ]*> ?>)|(?P<move>-[- ]*>)"
    r"|(?P<attack>=[= ]*>)|(?P<warp>w ?-*>)|(?P<support>-+))"
)
_COMMA = re.compile(r" ?,")
_EXPLORE = re.compile(r" ?(?:x|explorer?)\b(?! ?[0-9]+ ?[-=<])")
_UPGRADE_OF = re.compile(r" ?\(? ?amelioration (?:de l'|de la |de |du |d')")
"""The book's way of naming a building's upgrades."""
_CLOSING = re.compile(r" ?\)")
_IMPROVEMENTS = RESOURCES | NATURES


def read_piece_order(cursor: Cursor, piece: Known) -> PieceOrder:
    if cursor.take(_EXPLORE):
        cursor.form = "explore"
        return orders.Explore(piece.code, need_place(cursor).name)
    place = read_place(cursor)
    at = place.name if place else ""
    operator = cursor.take(_OPERATOR)
    form = operator.lastgroup if operator else cursor.word(PIECE_VERBS)
    if not form:
        raise Unreadable("no_operator", "IMP-6", name=piece.code, rest=cursor.rest[:80])
    cursor.form = form
    if piece.is_drill and form == "move":
        return _drill(cursor, piece, at)
    if not at and not (piece.is_drill and form in ("rest", "assign", "upgrade")):
        raise Unreadable("no_origin", "IMP-6", name=piece.code, at=piece.at, form=form)
    return _FORMS[form](cursor, piece, at)


def _drill(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    cursor.form = "drill"
    directions = [cursor.word(DIRECTIONS)]
    while directions[-1] and cursor.rest:
        if not cursor.take(ARROW):
            cursor.take(_COMMA)
        directions.append(cursor.word(DIRECTIONS))
    if not directions[-1]:
        raise cursor.bad_syntax()
    return orders.Drill(piece.code, at, _limited(list(filter(None, directions))))


def _limited(steps: list[str]) -> tuple[str, ...]:
    if len(steps) > MAX_STEPS:
        raise Refusal("too_many_steps", "IMP-6", limit=MAX_STEPS)
    return tuple(steps)


def _move(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    waypoints = [_waypoint(cursor, piece, at)]
    while cursor.take(ARROW):
        waypoints.append(_waypoint(cursor, piece, at))
    return orders.Move(piece.code, at, _limited(waypoints))


def _waypoint(cursor: Cursor, piece: Known, at: str) -> str:
    start = cursor.position
    if not cursor.rest.startswith("(") and (target := cursor.piece()):
        place = read_place(cursor)
        if place or not _is_place(cursor, start):
            where = place.name if place else target.at
            raise Unreadable("move_has_target", "IMP-6", name=piece.code, at=at, target=target.code, to=where)
    cursor.position = start
    return need_place(cursor).name


def _is_place(cursor: Cursor, start: int) -> bool:
    """A station's name is a piece's and an orbit's."""
    cursor.position = start
    return read_place(cursor) is not None


def _patrol_or_attack(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    raise Unreadable("patrol_or_attack", "IMP-6", name=piece.code, at=at, to=need_place(cursor).name)


def _warp(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    place = need_place(cursor)
    return orders.Warp(piece.code, at, place.name, place.facing)


def _target(cursor: Cursor) -> tuple[str, str]:
    return cursor.need_piece().code, need_place(cursor).name


def _attack(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    start = cursor.position
    named = not cursor.rest.startswith("(") and cursor.piece() and cursor.rest
    cursor.position = start
    if not named and (place := read_place(cursor)) and not cursor.rest:
        return orders.Attack(piece.code, at, "", place.name)
    cursor.position = start
    return orders.Attack(piece.code, at, *_target(cursor))


def _produce(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    amount, good = cursor.need_goods()
    if good not in PRODUCTS:
        raise cursor.bad_syntax()
    return orders.Produce(piece.code, at, amount, good)


def _upgrade(cursor: Cursor, piece: Known, at: str) -> PieceOrder:
    titled = cursor.take(_UPGRADE_OF)
    nature = cursor.need_word(_IMPROVEMENTS, "unknown_upgrade", "IMP-19")
    if titled:
        cursor.take(_CLOSING)
    if nature in RESOURCES.values():
        return orders.Convert(piece.code, at, nature)
    return orders.Upgrade(piece.code, at, fitted_nature(piece, nature))


def fitted_nature(piece: Known, nature: str) -> str:
    """The book has one word for a unit's hold and a building's storage."""
    return "hold" if nature == "storage" and piece.is_unit else nature


def _freight(cursor: Cursor) -> tuple[int, str, str]:
    start = cursor.position
    troop = cursor.piece()
    if troop and not cursor.rest:
        return 0, "", troop.code
    cursor.position = start
    if cursor.rest.lstrip("( ")[:1].isdigit():
        return *cursor.need_goods(), ""
    raise cursor.bad_syntax()


_FORMS: dict[str, Callable[[Cursor, Known, str], PieceOrder]] = {
    "move": _move,
    "patrol": lambda cursor, piece, at: orders.Patrol(piece.code, at, need_place(cursor).name),
    "patrol_or_attack": _patrol_or_attack,
    "ram": lambda cursor, piece, at: orders.Ram(piece.code, at, *_target(cursor)),
    "warp": _warp,
    "attack": _attack,
    "support": lambda cursor, piece, at: orders.Support(piece.code, at, *_target(cursor)),
    "explore": lambda cursor, piece, at: orders.Explore(piece.code, at),
    "produce": _produce,
    "build": lambda cursor, piece, at: orders.Build(piece.code, at),
    "upgrade": _upgrade,
    "rest": lambda cursor, piece, at: orders.Rest(piece.code, at, cursor.number() or 0),
    "load": lambda cursor, piece, at: orders.Load(piece.code, at, *_freight(cursor)),
    "unload": lambda cursor, piece, at: orders.Unload(
        piece.code, at, *(_freight(cursor) if cursor.rest else ())
    ),
    "assign": lambda cursor, piece, at: orders.Assign(piece.code, at, _mine(cursor)),
}


def _mine(cursor: Cursor) -> str:
    mine = cursor.need_piece()
    read_place(cursor)
    return mine.code
