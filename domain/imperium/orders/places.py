"""Reading a place, with or without its parentheses (IMP-1, IMP-2)."""

import re

from msgspec import Struct

from domain.imperium.model.places import column_number
from domain.imperium.orders.cursor import Cursor, whole_number
from domain.lines import Unreadable
from domain.text import nearest

_OPENING = re.compile(r" ?\(")
_CLOSING = re.compile(r" ?\)")
_INSIDE = re.compile(r"[^()>]{0,80}")
_PARCEL = re.compile(r" ?(?:([a-z]{1,2})( ?)([0-9]+)|([0-9]+) ?[,;] ?([0-9]+)|([0-9]+))(?![0-9])")
_SLASH = re.compile(r" ?/")
_DASH = re.compile(r" ?-+(?! ?>)")
_DISTANCE = re.compile(r" ?/ ?([0-9]+)")
_BETWEEN_WORDS = re.compile(r"[()/>=]")


class Place(Struct, frozen=True):
    """`facing` is the second body named, for a point of a route."""

    name: str
    facing: str = ""


def read_place(cursor: Cursor) -> Place | None:
    """The place here, if one is written. One that is written but is on no map is refused."""
    start = cursor.position
    if not cursor.take(_OPENING):
        place = _bare_place(cursor)
        if not place:
            cursor.position = start
        return place
    inside = _INSIDE.match(cursor.text, cursor.position)
    place = _bare_place(cursor)
    if place and (cursor.take(_CLOSING) or not cursor.rest[:1].isalnum()) and cursor.rest[:1] != "/":
        return place
    name = cursor.as_typed(inside[0] if inside else "")
    raise Unreadable("unknown_place", "IMP-2", name=name, near=nearest(name, cursor.vocabulary.body_names()))


def need_place(cursor: Cursor) -> Place:
    if place := read_place(cursor):
        return place
    raise Unreadable("no_place", "IMP-6", form=cursor.form, rest=cursor.rest[:80])


def _bare_place(cursor: Cursor) -> Place | None:
    body = _body(cursor)
    if not body:
        return _parcel(cursor, cursor.vocabulary.main_body)
    if cursor.take(_SLASH):
        return _parcel(cursor, body)
    orbit_end = cursor.position
    if cursor.take(_DASH) and (other := _body(cursor)) and (distance := cursor.take(_DISTANCE)):
        return Place(cursor.vocabulary.route_point(body, other, whole_number(distance[1])), other)
    cursor.position = orbit_end
    return Place(body)


def _body(cursor: Cursor) -> str | None:
    if not cursor.vocabulary.may_start_a_body(cursor.text, cursor.position):
        return None
    for key, end in cursor.names_ahead():
        body = cursor.vocabulary.body(key)
        if body and not _BETWEEN_WORDS.search(cursor.text, cursor.position, end):
            cursor.position = end
            return body
    return None


def _parcel(cursor: Cursor, body: str) -> Place | None:
    bracketed = cursor.text[: cursor.position].rstrip().endswith(("(", "/"))
    found = cursor.take(_PARCEL)
    if not found:
        return None
    letters, space, row, x, y, number = found.groups()
    if letters:
        parcel = cursor.vocabulary.parcel(body, column_number(letters), whole_number(row))
    elif x:
        parcel = cursor.vocabulary.parcel(body, whole_number(x), whole_number(y))
    else:
        parcel = cursor.vocabulary.numbered_parcel(body, whole_number(number))
    if parcel:
        return Place(parcel)
    if space and not bracketed:
        return None  # Such as `P 2`: an operator and its number, after a forgotten place.
    raise cursor.vocabulary.off_the_map(body, found[0].strip().upper())
