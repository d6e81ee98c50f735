"""Reading a place, with or without its parentheses (IMP-1, IMP-2)."""

import re
from functools import lru_cache

from msgspec import Struct

from domain.imperium.model.geography import Geography
from domain.imperium.model.places import Parcel, column_number
from domain.imperium.orders.cursor import LineCursor, spelling, whole_number
from domain.imperium.orders.dialect import DIALECT, MAX_NAME
from domain.lines import Unreadable
from domain.text import nearest

_USUAL = re.compile(r" ?\(([a-z]{1,2})([0-9]{1,4})\)(?! ?/)")
"""Nearly every place is written as `(C4)`, which is read in one step."""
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


def read_place(cursor: LineCursor) -> Place | None:
    """The place here, if one is written. One that is written but is on no map is refused."""
    start, usual = cursor.position, _USUAL.match(cursor.text, cursor.position)
    if usual and (place := _on_main_body(cursor.context.state.geography, *usual.groups())):
        cursor.position = usual.end()
        return place
    if not cursor.take(_OPENING):
        place = _bare_place(cursor)
        if not place:
            cursor.position = start
        return place
    inside = _INSIDE.match(cursor.text, cursor.position)
    place = _bare_place(cursor)
    if place and (cursor.take(_CLOSING) or not cursor.rest[:1].isalnum()) and cursor.rest[:1] != "/":
        return place
    name = spelling(cursor, inside[0] if inside else "")
    raise Unreadable(
        "unknown_place", "IMP-2", name=name, near=nearest(name, cursor.context.state.geography.bodies)
    )


@lru_cache(maxsize=1024)
def _on_main_body(geography: Geography, letters: str, row: str) -> Place | None:
    if letters + row in _bodies(geography)[1]:
        return None
    parcel = geography.parcel(geography.main.name, column_number(letters), int(row))
    return Place(parcel) if parcel else None


def no_place(cursor: LineCursor) -> Unreadable:
    return Unreadable("no_place", "IMP-6", form=cursor.verb, rest=cursor.rest[:MAX_NAME])


def _bare_place(cursor: LineCursor) -> Place | None:
    geography, body = cursor.context.state.geography, _body(cursor)
    if not body:
        return _parcel(cursor, geography.main.name)
    if cursor.take(_SLASH):
        return _parcel(cursor, body)
    orbit_end = cursor.position
    if cursor.take(_DASH) and (other := _body(cursor)) and (distance := cursor.take(_DISTANCE)):
        return Place(_route_point(geography, body, other, whole_number(distance[1])), other)
    cursor.position = orbit_end
    return Place(body)


def _route_point(geography: Geography, start: str, end: str, step: int) -> str:
    if point := geography.space.point(start, end, step):
        return point
    if route := geography.space.route(start, end):
        raise Unreadable("past_route_end", "IMP-2", body=start, other=end, length=route.length)
    raise Unreadable("no_such_route", "IMP-2", body=start, other=end)


@lru_cache(maxsize=16)
def _bodies(geography: Geography) -> tuple[dict[str, str], frozenset[str]]:
    """Bodies by their key, and the first words of those keys."""
    by_key = DIALECT.keyed(geography.bodies)
    return by_key, frozenset(key.partition(" ")[0] for key in by_key)


def _body(cursor: LineCursor) -> str | None:
    by_key, first_words = _bodies(cursor.context.state.geography)
    if cursor.peek() not in first_words:
        return None
    for key, end in cursor.names_ahead():
        body = by_key.get(key)
        if body and not _BETWEEN_WORDS.search(cursor.text, cursor.position, end):
            cursor.position = end
            return body
    return None


def _parcel(cursor: LineCursor, body: str) -> Place | None:
    bracketed = cursor.text[: cursor.position].rstrip().endswith(("(", "/"))
    found = cursor.take(_PARCEL)
    if not found:
        return None
    letters, space, row, x, y, number = found.groups()
    geography = cursor.context.state.geography
    if letters:
        parcel = geography.parcel(body, column_number(letters), whole_number(row))
    elif x:
        parcel = geography.parcel(body, whole_number(x), whole_number(y))
    else:
        parcel = geography.numbered(body, whole_number(number))
    if parcel:
        return Place(parcel)
    if space and not bracketed:
        return None  # Such as `P 2`: an operator and its number, after a forgotten place.
    last = str(Parcel("", *geography.bodies[body].size))
    raise Unreadable("off_the_map", "IMP-1", body=body, name=found[0].strip().upper(), last=last)
