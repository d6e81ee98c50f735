"""Reading the parts that lines are made of: names, places, numbers and ids."""

import re
from collections.abc import Iterable

from domain.lines import Refusal, Unreadable
from domain.sweep.geometry import OFF_TABLE, POINT, TERRITORIES, Place, Point, point_of, written
from domain.sweep.names import is_typable, name_key
from domain.sweep.orders import FORMS
from domain.sweep.scanner import Scanner
from domain.sweep.state import Formation, State
from domain.text import nearest

TERRITORY = re.compile(r"([a-z]) ?(\d{1,3})(?!\w|[.,]\d)", re.ASCII)
EVENT_ID = re.compile(r"[0-9a-f]{10}\b")
NUMBER = re.compile(r"-?\d{1,9}(?![^ ,;.)\]]|\.\d)", re.ASCII)
_OFF = re.compile(r"(?:off(?:[ -](?:the )?table)?|hors(?:[ -](?:de la |de )?table)?)\b")
_PREPOSITION = re.compile(r"(?:to|in|at|en|vers|dans|sur) ")
_LAST_PREPOSITION = re.compile(r" (?:in|at|en|à)$", re.IGNORECASE)
_DOT = re.compile(r"\]? *\. *(?=[^ .])")
_EQUALS = re.compile(r"[ \])]*=")
_WORD_THEN_EQUALS = re.compile(r"(?=[^ =,;]+ *=)")


class Arguments:
    """What follows the command word of a line of this `form`."""

    def __init__(self, state: State, scanner: Scanner, form: str) -> None:
        self.state = state
        self.scanner = scanner
        self.form = form

    def misread(self) -> Unreadable:
        rule = FORMS[self.form].rule
        if self.scanner.at_end():
            return Unreadable("incomplete", rule, form=self.form)
        return Unreadable("unexpected", rule, form=self.form, typed=self.scanner.next_word())

    def unknown(self, reason: str, known: Iterable[str], prefix: str = "") -> Unreadable:
        if self.scanner.at_end():
            return self.misread()
        typed = prefix + self.scanner.next_word()
        return Unreadable(reason, "SWP-31", typed=typed, near=nearest(typed, known))

    def need(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if match := self.scanner.take(pattern):
            return match
        raise self.misread()

    def finish(self) -> None:
        if not self.scanner.at_end():
            raise self.misread()

    def player(self) -> str:
        players = {name_key(player): player for player in self.state.players}
        if player := self.scanner.take_name(players):
            return player
        raise Unreadable(
            "unknown_player", "SWP-33", typed=self.scanner.next_word(), players=tuple(self.state.players)
        )

    def new_name(self, follower: re.Pattern[str]) -> str:
        name = self.scanner.take_until(follower)
        if not any(name_key(name) in player.fortifications for player in self.state.players.values()):
            name = _LAST_PREPOSITION.sub("", name)
        if not name or self.scanner.at_end():
            raise Unreadable("incomplete", FORMS[self.form].rule, form=self.form)
        if not is_typable(name):
            raise Unreadable("bad_name", FORMS[self.form].rule, typed=name[:80])
        return name

    def formation(self) -> Formation:
        if name := self.scanner.take_name(self.state.formation_ids):
            return self.state.formations[name]
        typed = self.scanner.next_word()
        for formation in self.state.formations.values():
            if code := formation.units.get(name_key(typed)):
                raise Unreadable("unknown_formation", "SWP-31", typed=typed, near=code)
        known = self.state.units if "." in typed else self.state.formations
        raise self.unknown("unknown_formation", known)

    def unit_after(self, formation: Formation) -> str | None:
        """The unit, if the formation just read goes on with `.id`."""
        if not self.scanner.take(_DOT, glued=True):
            return None
        if code := self.scanner.take_name(formation.units):
            return code
        raise self.unknown("unknown_unit", formation.units.values(), f"{formation.id}.")

    def unit(self) -> str:
        formation = self.formation()
        if code := self.unit_after(formation):
            return code
        example = next(iter(formation.units.values()))
        raise Unreadable("unit_needed", "SWP-31", formation=formation.id, unit=example)

    def unit_before_equals(self, formation: Formation) -> str | None:
        """The unit of an `id=place`. Its id may well look like a territory."""
        scanner, start = self.scanner, self.scanner.index
        if scanner.take_name({name_key(formation.id): True}) is None or not scanner.take(_DOT, glued=True):
            scanner.index = start
        name_start = scanner.index
        if (code := scanner.take_name(formation.units)) and scanner.take(_EQUALS, glued=True):
            return code
        scanner.index = name_start
        if scanner.take(_WORD_THEN_EQUALS):
            raise self.unknown("unknown_unit", formation.units.values(), f"{formation.id}.")
        scanner.index = start
        return None

    def territory(self) -> str:
        name = "".join(self.need(TERRITORY).groups()).upper()
        if name not in TERRITORIES:
            raise Refusal("unknown_territory", "SWP-6", typed=name)
        return name

    def point(self) -> Point:
        point, table = point_of(self.need(POINT)), self.state.table
        if not table.holds(point):
            raise Refusal(
                "outside_table", "SWP-6", typed=written(point), length=table.length, width=table.width
            )
        return point

    def place(self) -> Place:
        self.scanner.take(_PREPOSITION)
        if self.scanner.take(_OFF):
            return OFF_TABLE
        start = self.scanner.index
        is_point = self.scanner.take(POINT)
        self.scanner.index = start
        if not is_point:
            return Place(self.territory())
        point = self.point()
        return Place(self.state.table.territory_at(point), point)

    def numbers(self) -> tuple[int, ...]:
        found = []
        while match := self.scanner.take(NUMBER):
            found.append(int(match[0]))
        return tuple(found)
