"""The arguments of orders. They know names and the table's size, and nothing of the position."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple, TypeAlias

from domain.autocorrect import DOUBLE_QUOTES
from domain.kit.cursor import Cursor
from domain.kit.parts import Arg, Either, Kind, Many, Maybe, Part, Values, Word, Words, named, need
from domain.lines import Refusal, Unreadable
from domain.sweep.model import geometry
from domain.sweep.model.geometry import OFF_TABLE, TERRITORIES, Place, Point
from domain.sweep.model.names import is_typable, name_key
from domain.sweep.orders import words
from domain.sweep.state import Formation, State
from domain.text import nearest

MAX_DICE = 200
MAX_SIDES = 1000

_TERRITORY = re.compile(r"([a-z]) ?(\d{1,3})(?!\w|[.,]\d)", re.ASCII)
_EVENT_ID = re.compile(r"[0-9a-f]{10}\b")
_NUMBER = re.compile(r"-?\d{1,9}(?![^ ,;.)\]]|\.\d)", re.ASCII)
_THROW = re.compile(r"(\d{0,9}) *d *(\d{1,9})\b", re.ASCII)
_SUBJECT = re.compile(r"[0-9a-f]{10}\b|swp[ -]?(\d{1,2})\b")
_LAST_PREPOSITION = re.compile(r" (?:in|at|en|à)$", re.IGNORECASE)
_LAST_PLACE = re.compile(
    rf"{geometry.POINT.pattern}|(?<=[ (\[])(?:[a-z] ?\d+|off|hors)(?=[ .)\]]*$)", re.ASCII
)
_DOT = re.compile(r"\]? *\. *(?=[^ .])")
_EQUALS = re.compile(r"[ \])]*=")
_WORD_THEN_EQUALS = re.compile(r"(?=[^ =,;]+ *=)")


class Context(NamedTuple):
    state: State
    sender: str

    def formations(self) -> list[str]:
        """Those that the sender speaks for: the organizer speaks for all."""
        return [each.id for each in self.state.army(self.sender) or self.state.formations.values()]

    def units(self) -> list[str]:
        return [code for name in self.formations() for code in self.state.formations[name].units.values()]


Line: TypeAlias = Cursor[Context]


class Together(Either):
    """Parts that depend on one another. They are shown in a row, and one function reads all their fields."""

    def __init__(self, reader: Callable[[Line], Values], *parts: Part) -> None:
        super().__init__(parts)
        self._reader = reader

    def read(self, cursor: Line, values: Values) -> bool:
        values |= self._reader(cursor)
        return True


def _name(cursor: Line, until: re.Pattern[str] | None = None) -> str | None:
    cursor.position = cursor.start
    return " ".join(cursor.free_text(until).split()).strip(f" .,;:()[]{DOUBLE_QUOTES}") or None


def _new_name(follower: re.Pattern[str], cursor: Line) -> str:
    name = _name(cursor, follower) or ""
    if not any(name_key(name) in player.fortifications for player in cursor.context.state.players.values()):
        name = _LAST_PREPOSITION.sub("", name)
    if not name or cursor.done:
        raise Unreadable("incomplete", cursor.rule, form=cursor.form)
    if not is_typable(name):
        raise Unreadable("bad_name", cursor.rule, typed=name[:80])
    return name


def _unknown(cursor: Line, reason: str, known: Iterable[str], prefix: str = "") -> Refusal:
    if cursor.done:
        return cursor.expected(reason)
    typed = prefix + cursor.found()
    return Unreadable(reason, "SWP-31", typed=typed, near=nearest(typed, known))


def _formation(cursor: Line) -> Formation:
    state = cursor.context.state
    if name := cursor.name(state.formation_ids):
        return state.formations[name]
    typed = cursor.found()
    for formation in state.formations.values():
        if code := formation.units.get(name_key(typed)):
            raise Unreadable("unknown_formation", "SWP-31", typed=typed, near=code)
    raise _unknown(cursor, "unknown_formation", state.units if "." in typed else state.formations)


def _unit_after(cursor: Line, formation: Formation) -> str | None:
    """The unit, if the formation just read goes on with `.id`."""
    if not cursor.take(_DOT, glued=True):
        return None
    if code := cursor.name(formation.units):
        return code
    raise _unknown(cursor, "unknown_unit", formation.units.values(), f"{formation.id}.")


def _unit(cursor: Line) -> str:
    formation = _formation(cursor)
    if code := _unit_after(cursor, formation):
        return code
    example = next(iter(formation.units.values()))
    raise Unreadable("unit_needed", "SWP-31", formation=formation.id, unit=example)


def _loss(cursor: Line) -> str:
    formation = _formation(cursor)
    return _unit_after(cursor, formation) or formation.id


def _unit_before_equals(cursor: Line, formation: Formation) -> str | None:
    """The unit of an `id=place`. Its id may well look like a territory."""
    start = cursor.start
    if not (cursor.name({name_key(formation.id): True}) and cursor.take(_DOT, glued=True)):
        cursor.position = start
    name_start = cursor.position
    if (code := cursor.name(formation.units)) and cursor.take(_EQUALS, glued=True):
        return code
    cursor.position = name_start
    if cursor.take(_WORD_THEN_EQUALS):
        raise _unknown(cursor, "unknown_unit", formation.units.values(), f"{formation.id}.")
    cursor.position = start
    return None


def _territory(cursor: Line) -> str | None:
    if not (found := cursor.take(_TERRITORY)):
        return None
    if (name := "".join(found.groups()).upper()) not in TERRITORIES:
        raise Refusal("unknown_territory", "SWP-6", typed=name)
    return name


def _point(cursor: Line) -> Point | None:
    if not (found := cursor.take(geometry.POINT)):
        return None
    point, table = geometry.point_of(found), cursor.context.state.table
    if not table.holds(point):
        typed = geometry.written(point)
        raise Refusal("outside_table", "SWP-6", typed=typed, length=table.length, width=table.width)
    return point


def _place(cursor: Line) -> Place:
    words.TO.read(cursor, {})
    if words.OFF.read(cursor, {}):
        return OFF_TABLE
    if point := _point(cursor):
        return Place(cursor.context.state.table.territory_at(point), point)
    if territory := _territory(cursor):
        return Place(territory)
    raise cursor.expected("place")


def _placings(cursor: Line) -> Values:
    """The formation's own place may stand anywhere among its units'."""
    formation = _formation(cursor)
    at: Place | None = None
    placings: dict[str, Place] = {}
    if unit := _unit_after(cursor, formation):
        words.EQUALS.read(cursor, {})
        placings[unit] = _place(cursor)
    while not cursor.done:
        if unit := _unit_before_equals(cursor, formation):
            if unit in placings:
                raise Unreadable("placed_twice", "SWP-15", unit=unit)
            placings[unit] = _place(cursor)
        elif at is None:
            at = _place(cursor)
        else:
            raise cursor.expected("placing")
    return {"formation": formation.id, "at": at, "placings": tuple(placings.items())}


def _points(parts: Iterable[Part], cursor: Line) -> Values:
    read: Values = {}
    need(parts, cursor, read)
    return {"points": (read["point"], *read.get("more", ()))}


def _number(cursor: Line) -> int | None:
    return int(found[0]) if (found := cursor.take(_NUMBER)) else None


def _faces(cursor: Line, count: int, sides: int) -> tuple[int, ...]:
    faces = []
    while (face := _number(cursor)) is not None:
        faces.append(face)
    if len(faces) != count:
        raise Refusal("face_count", cursor.rule, wanted=count, given=len(faces))
    for face in faces:
        if not 1 <= face <= sides:
            raise Refusal("bad_face", cursor.rule, face=face, sides=sides)
    return tuple(faces)


def _throw(cursor: Line, *, with_faces: bool = False) -> Values:
    if not (found := cursor.take(_THROW)):
        raise cursor.expected("throw")
    count, sides = int(found[1] or 1), int(found[2])
    if not (1 <= count <= MAX_DICE and 2 <= sides <= MAX_SIDES):
        raise Refusal("bad_dice", "SWP-32", most=MAX_DICE, sides=MAX_SIDES)
    return {"dice": count, "sides": sides, "faces": _faces(cursor, count, sides) if with_faces else ()}


def _subject(cursor: Line) -> str | None:
    if not (found := cursor.take(_SUBJECT)):
        return None
    return f"SWP-{int(found[1])}" if found[1] else found[0]


def _yes_or_no(cursor: Line) -> bool | None:
    return True if words.YES.read(cursor, {}) else False if words.NO.read(cursor, {}) else None


def _event_id(cursor: Line) -> str | None:
    return found[0] if (found := cursor.take(_EVENT_ID)) else None


NAME = Kind("name", _name)
NAME_BEFORE_POINT = Kind("name", partial(_new_name, geometry.POINT))
NAME_BEFORE_PLACE = Kind("name", partial(_new_name, _LAST_PLACE))
TEXT = Kind("text", lambda cursor: cursor.free_text().strip().lstrip("]):,;.").strip())
FORMATION = Kind("formation", lambda cursor: _formation(cursor).id, "choice", choices=Context.formations)
UNIT = Kind("unit", _unit, "piece", choices=Context.units)
LOSS = Kind("loss", _loss, "piece", choices=lambda context: context.formations() + context.units())
TERRITORY = Kind("territory", _territory, "place", choices=lambda context: TERRITORIES)
PLACE = Kind("place", _place, "place", choices=Words(*map(Word, TERRITORIES), words.OFF))
POINT = Kind("point", _point, "point", sample="30,40")
DAMAGE = Kind("damage", _number, "number")
YES_OR_NO = Kind("holds", _yes_or_no, "choice", choices=Words(words.YES, words.NO))
TWO_FACES = Kind("two_faces", lambda cursor: cursor.at(_NUMBER) and _faces(cursor, 2, 6), sample="5 2")
SUBJECT = Kind("subject", _subject, sample="SWP-20")
REPORT = Kind("report", _event_id, sample="3fa2c91b07")
DISPUTED = REPORT._replace(shape="choice", choices=lambda context: context.state.disputes)
ANY_FORMATION = named("formation", lambda context: context.state.formation_ids)
REPORT_OR_FORMATION = Either(Arg("report", REPORT), Arg("formation", ANY_FORMATION), name="report")

A_FORMATION, A_UNIT, A_PLACE = Arg("formation", FORMATION), Arg("unit", UNIT), Arg("at", PLACE)
PLACINGS = Together(
    _placings, A_FORMATION, Maybe(A_PLACE), Maybe(Many("placings", A_UNIT, words.EQUALS, A_PLACE))
)
_ONE_POINT = (Arg("point", POINT),)
_PATH = (*_ONE_POINT, Many("more", *_ONE_POINT, to_the_end=True))
ONE_POINT, PATH = (Together(partial(_points, parts), *parts) for parts in (_ONE_POINT, _PATH))
_DICE, _FACES = (
    Arg("dice", TEXT._replace(sample="3d6"), "dice"),
    Arg("faces", TEXT._replace(sample="6 4 1"), "faces"),
)
SERVER_DICE = Together(_throw, _DICE)
TABLE_DICE = Together(partial(_throw, with_faces=True), _DICE, _FACES)
