"""Imperium in the workshop: a planet to begin with, and brushes for ridges and railways."""

from collections.abc import Sequence
from itertools import groupby

from domain.authoring.guide import Data
from domain.game import Game
from domain.imperium.model.places import Parcel, parcel_of
from domain.imperium.state import State
from domain.language import UserError
from projections.drafting import Brush, Drafter, list_in, rows_of
from projections.imperium.view.layout import surface_id
from projections.imperium.wording import TEXT
from projections.scene import Spot

_LONGEST_SIDE = 200


class ImperiumDrafter(Drafter[State]):
    def blank(self) -> Data:
        planet = {"name": "Prima", "main": True, "size": [10, 8], "atmosphere": True}
        return super().blank() | {"bodies": [planet], "owners": []}

    def with_stand_ins(self, data: Data) -> Data:
        return data | {"owners": data.get("owners") or [{"code": "NOBODY"}]}

    def brushes(self) -> list[Brush]:
        return [
            Brush("blocked", TEXT.say("drafting.blocked", self.lang)),
            Brush("open", TEXT.say("drafting.open", self.lang)),
            Brush("rail", TEXT.say("drafting.rail", self.lang)),
        ]

    def paint(self, data: Data, game: Game[State], brush: str, stroke: Sequence[Spot]) -> None:
        bodies = {surface_id(str(row.get("name")).strip()): row for _, row in rows_of(data, "bodies")}
        places = [place for place, _ in groupby(spot.place for spot in stroke) if parcel_of(place)]
        if stroke[0].board not in bodies or not places:
            raise UserError(TEXT("drafting.only_on_a_surface"))
        if brush == "rail":
            if len(places) < 2:
                raise UserError(TEXT("drafting.rail_too_short"))
            list_in(data, "rails").append({"through": places})
            return
        blocked = list_in(bodies[stroke[0].board], "blocked")
        painted = dict.fromkeys(square for place in places for square in _squares(place))
        if brush == "blocked":
            already = {square for entry in blocked for square in _squares(entry)}
            blocked += [square for square in painted if square not in already]
        else:
            blocked[:] = [kept for entry in blocked for kept in _without(entry, set(painted))]


def _without(entry: object, cleared: set[str]) -> list[object]:
    """A range that the stroke missed stays as it was written."""
    squares = _squares(entry)
    return [entry] if cleared.isdisjoint(squares) else [one for one in squares if one not in cleared]


def _squares(entry: object) -> list[str]:
    """Those of a parcel or a range such as `H1:H8`, without their body's name."""
    ends = [parcel_of(end.strip().upper()) for end in str(entry).split(":")]
    first, last = ends[0], ends[-1]
    if not (first and last) or max(*first[1:], *last[1:]) > _LONGEST_SIDE:
        return []
    (west, east), (north, south) = sorted((first.column, last.column)), sorted((first.row, last.row))
    columns, rows = range(west, east + 1), range(north, south + 1)
    return [str(Parcel("", column, row)) for column in columns for row in rows]
