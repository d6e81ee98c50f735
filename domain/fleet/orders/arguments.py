"""The arguments of commands. Any word reads as a name: the rules look it up."""

import re
from collections.abc import Callable
from typing import Any, cast

from domain.fleet.model.geometry import Point, figure, written
from domain.fleet.orders import words
from domain.fleet.orders.dialect import DIALECT, MAX_LINE, MAX_LIST, CommandCursor
from domain.fleet.orders.figures import heading_in, length_in, point_in, turn_in
from domain.fleet.orders.names import Names
from domain.fleet.orders.order import HIT, Item, Leg
from domain.kit.cursor import Cursor
from domain.kit.parts import Arg, Either, Filler, Kind, Many, Maybe, Shape, Values, Words, one_of
from domain.lines import Unreadable

_COUNT = re.compile(r"[0-9]{1,3}")
_AMOUNT = re.compile(r"=([0-9]+)")
_SIDE_AND_ANGLE = re.compile(r"(g?)([pbst]) *[^ ]+")
_ENGLISH_TURN = re.compile(r"g?[ps][0-9.]+")
_FRENCH_SIDES = str.maketrans({side.en: side.fr for side in (words.TO_PORT, words.TO_STARBOARD)})
_ORDER = Words(words.ORDER)


def _kind(name: str, read: Callable[[CommandCursor], object], shape: Shape = "text", **more: Any) -> Kind:
    """These readers need the ruleset's own cursor."""
    return Kind(name, cast(Callable[[Cursor[Any]], object], read), shape, **more)


def _name(cursor: CommandCursor) -> str | None:
    if name := cursor.context.get(cursor.peek(), cursor.peek()):
        cursor.accept(name)
    return name or None


def _name_or_turn(cursor: CommandCursor) -> str | None:
    """`b1` or `t1` may be a turn or a marker's name: the kind of marker that flies settles it."""
    word = cursor.peek()
    is_salvo = cursor.tidy_line.partition(" ")[2].startswith("t")
    if cursor.in_french and is_salvo and _ENGLISH_TURN.fullmatch(word):
        cursor.accept(word.translate(_FRENCH_SIDES))
        return word
    return _name(cursor)


def _point(cursor: CommandCursor) -> Point | None:
    if point := point_in(cursor.peek()):
        cursor.accept(written(point))
    return point


def _only_point(cursor: CommandCursor) -> tuple[Point] | None:
    return (point,) if (point := _point(cursor)) else None


def _heading(cursor: CommandCursor) -> int | None:
    if (heading := heading_in(cursor.peek())) is not None:
        cursor.accept(figure(heading))
    return heading


def _leg(cursor: CommandCursor) -> Leg | None:
    if words.MAX.read(cursor, {}):
        return Leg("max")
    if words.HOLD.read(cursor, {}):
        return Leg("straight")
    if (length := length_in(cursor.peek())) is not None:
        cursor.accept(figure(length))
        return Leg("straight", length)
    found = cursor.at(_SIDE_AND_ANGLE)
    if not (found and (turn := turn_in(found[0]))):
        return None
    english = f"{found[1]}{'p' if found[2] in 'pb' else 's'}{figure(abs(turn.amount))}"
    cursor.accept(english.translate(_FRENCH_SIDES) if cursor.in_french else english, found.end())
    return turn


def _one_max(legs: list[Leg]) -> tuple[Leg, ...]:
    if sum(leg.kind == "max" for leg in legs) > 1:
        raise Unreadable("max_twice", "FLT-B16")
    return tuple(legs)


def _count(cursor: CommandCursor) -> int | None:
    """From the first count on, a comma parts two counts and is no decimal mark."""
    cursor.text = cursor.text[: cursor.position] + re.sub("[,;]", " ", cursor.text[cursor.position :])
    if not _COUNT.fullmatch(word := cursor.peek()):
        return None
    cursor.accept(str(int(word)))
    return int(word)


def _item_name(cursor: CommandCursor, known: Words, *, any_name: bool = False) -> str | None:
    """What stands before `=N`. A bad amount is refused here, so that the whole word is quoted."""
    typed, equals, amount = cursor.peek().partition("=")
    meanings = known.meanings(DIALECT)
    if not typed or not (any_name or typed.replace("_", "-") in meanings):
        return None
    if equals and not (_COUNT.fullmatch(amount) and int(amount)):
        raise cursor.expected("amount")
    if meaning := cursor.keyword(meanings, up_to_equals=True):
        return meaning
    cursor.accept(typed, cursor.start + len(typed))
    return typed


def _amount(cursor: CommandCursor) -> int | None:
    if not (found := cursor.at(_AMOUNT, glued=True)):
        return None
    cursor.accept(f"={int(found[1])}", found.end())
    return int(found[1])


def _weapon(cursor: CommandCursor) -> str | None:
    if words.ARC.is_next(cursor) or words.COLUMN.is_next(cursor):
        return None
    return _item_name(cursor, words.WEAPON_GROUPS, any_name=True)


def _ordnance(known: Words, suggested: Words) -> Kind:
    def missing(cursor: CommandCursor) -> Exception:
        return cursor.expected("ordnance", suggested.meanings(DIALECT), up_to_equals=True)

    return _kind("ordnance", lambda c: _item_name(c, known), "choice", missing=missing, choices=known)


def _order_given(cursor: CommandCursor) -> str | None:
    """`order=ORDER`."""
    key, _, typed = cursor.peek().partition("=")
    if key not in _ORDER.meanings(DIALECT):
        return None
    if not (order := words.ORDERS.meanings(DIALECT).get(typed)):
        raise cursor.expected("order")
    lang = "fr" if cursor.in_french else "en"
    cursor.accept(f"{words.ORDER.spelled(lang)}={words.ORDERS.spelled(order, lang)}")
    return order


class _Squadrons(Many):
    """`CRAFT=N...`. A missing amount is refused only once the whole list is read."""

    def __init__(self, suggested: Words) -> None:
        craft = Arg("name", _ordnance(words.CRAFT, suggested), "craft")
        amount = Arg("amount", _AN_AMOUNT.kind._replace(read=lambda c: _AN_AMOUNT.kind.read(c) or 0))
        super().__init__(
            "items",
            craft,
            amount,
            until=words.WAVE,
            to_the_end=True,
            most=MAX_LIST,
            item=Item,
            label="squadrons",
        )

    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        found = super().read(cursor, values)
        if found and not all(item.amount for item in values["items"]):
            raise cursor.expected("amount")
        return found


class _ArcAfterColumn(Filler):
    def read(self, cursor: Cursor[Any], values: Values) -> bool:
        return "arc" in values or super().read(cursor, values)


PIECE = _kind("name", _name, "piece")
TEXT = PIECE._replace(shape="text")
PIECE_OR_TURN = _kind("name", _name_or_turn, "piece", choices=Names.on_table)
_POINT = _kind("point", _point, "point", sample="60:20")
_AN_AMOUNT = Arg("amount", _kind("amount", _amount, "number", written="={}", bounds=(1, 999)))

OWN_SHIP, OWN_MARKER = PIECE._replace(choices=Names.ships), PIECE._replace(choices=Names.markers)
ANY_PIECE = PIECE._replace(choices=Names.on_table)

SHIP, MARKER = Arg("unit", OWN_SHIP, "ship"), Arg("unit", OWN_MARKER, "marker")
UNIT = Arg("unit", PIECE._replace(choices=Names.units), "unit")
TARGET = Arg("target", PIECE._replace(choices=Names.targets), "target")
POINT = Arg("points", _kind("point", _only_point, "point", sample=_POINT.sample))
POINTS = Many("points", Arg("point", _POINT), most=MAX_LIST)
HEADING = Arg("angle", _kind("heading", _heading, "number", bounds=(0, 359)))
LEGS = Many(
    "legs",
    Arg("leg", _kind("leg", _leg, sample="10")),
    until=words.BOARD,
    to_the_end=True,
    most=MAX_LIST,
    gather=_one_max,
)
# Brace is a command of its own, which is also understood as an order.
ORDER = Either(
    (Arg("order", one_of("order", words.ORDERS_BUT_BRACE)), Maybe(words.RAM, TARGET)),
    words.BRACE,
    name="order",
    known=lambda _: words.ORDERS.meanings(DIALECT),
    usual=1,
)

_A_WEAPON = Arg("name", _kind("weapon", _weapon, "choice", choices=words.WEAPON_GROUPS))
_AN_ARC = (words.ARC, Arg("arc", one_of("arc", words.ARCS)))
WEAPONS = Many("items", _A_WEAPON, Maybe(_AN_AMOUNT), most=40, item=Item, label="weapons")
ARC_AND_COLUMN = (
    Maybe(*_AN_ARC),
    Maybe(words.COLUMN, Arg("column", one_of("column", words.COLUMNS))),
    _ArcAfterColumn(*_AN_ARC),
)

SQUADRONS = _Squadrons(words.CRAFT)
ORDNANCE = Either(
    (Arg("torpedoes", _ordnance(words.TORPEDOES, words.ORDNANCE), "torpedoes"), Maybe(_AN_AMOUNT), HEADING),
    (_Squadrons(words.ORDNANCE), Maybe(words.WAVE)),
)

RESULTS = Many(
    "numbers", Arg("result", _kind("number", _count, "number", bounds=(2, 12)), "result"), most=100
)
FACES = Many(
    "numbers",
    Either(Arg("value", _kind("number", _count, "number", bounds=(0, 359)), "value"), words.HIT),
    to_the_end=True,
    most=MAX_LINE,
    item=lambda value: HIT if value == "hit" else value,
    label="values",
)

_ADJUSTED = _kind(
    "adjustment", lambda c: _item_name(c, words.ADJUSTMENTS), "choice", choices=words.ADJUSTMENTS
)
_NEW_ORDER = _kind("order", _order_given, "choice", choices=words.ORDERS, written="order={}")
ADJUSTMENTS = Many(
    "adjustments",
    Either((Arg("name", _ADJUSTED), _AN_AMOUNT), Arg("name", _NEW_ORDER)),
    to_the_end=True,
    item=Item,
)


def names(label: str, kind: Kind = OWN_SHIP) -> Many:
    return Many("names", Arg("name", kind, label), most=MAX_LIST)
