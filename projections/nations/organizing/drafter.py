"""Nations in the workshop: zones are painted, joined and dragged, and forces go from zone to zone."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from domain.authoring.guide import Data
from domain.authoring.paths import value_at
from domain.game import Game
from domain.language import UserError
from domain.mismatches import Path
from domain.nations.state import State
from projections.drafting import Brush, Drafter, Handle, list_in, rows_of, unused_name
from projections.nations.view.layout import layout_of
from projections.nations.wording import TEXT
from projections.scene import Scene, Spot


class NationsDrafter(Drafter[State]):
    def blank(self) -> Data:
        zones = [{"id": "Z1", "kind": "land", "adjacent": ["Z2"]}, {"id": "Z2", "kind": "land"}]
        nations = [{"id": "A", "home": ["Z1"]}, {"id": "B", "home": ["Z2"]}]
        return super().blank() | {"zones": zones, "nations": nations}

    def brushes(self) -> list[Brush]:
        border = Brush("border", TEXT.say("drafting.border", self.lang))
        return [*self.choices_at(("zones", 0, "kind")), border]

    def paint(self, data: Data, game: Game[State], brush: str, stroke: Sequence[Spot]) -> None:
        """Land or sea on empty ground is a new zone."""
        zones = {str(row.get("id")): row for _, row in rows_of(data, "zones")}
        crossed = [name for name, _ in groupby(spot.place for spot in stroke if spot.place in zones)]
        if brush == "border":
            if len(crossed) < 2:
                raise UserError(TEXT("drafting.border_needs_two"))
            for one, other in pairwise(crossed):
                if other not in game.state.zones[one].adjacent:
                    list_in(zones[one], "adjacent").append(other)
        elif crossed:
            for name in crossed:
                zones[name]["kind"] = brush
        else:
            _pin_zones(data, game.state)
            zone = {"id": unused_name(data, "zones", "Z"), "kind": brush}
            list_in(data, "zones").append(zone | _coordinates(stroke[0].x, stroke[0].y))

    def handles(self, data: Data, scene: Scene) -> Iterator[Handle]:
        (board,) = scene.boards
        for index, nation in rows_of(data, "nations"):
            for rank, force in rows_of(nation, "forces"):
                for piece in board.pieces:
                    if (piece.owner, piece.place) == (nation.get("id"), force.get("zone")):
                        path = ("nations", index, "forces", rank, "zone")
                        yield Handle(path, board.id, piece.x, piece.y, piece.id)
        for index, zone in rows_of(data, "zones"):
            areas = (area for area in board.areas if area.place == zone.get("id"))
            yield from (Handle(("zones", index, "x"), board.id, area.x, area.y) for area in areas)

    def put(self, data: Data, game: Game[State], path: Path, spot: Spot) -> None:
        match path, value_at(data, path[:-1]):
            case ("zones", int(), "x"), dict(zone):
                _pin_zones(data, game.state)
                zone.update(_coordinates(spot.x, spot.y))
            case ("nations", int(), "forces", int(), "zone"), dict(force):
                if not spot.place:
                    raise UserError(TEXT("drafting.drop_on_a_zone"))
                force["zone"] = spot.place
            case _:
                super().put(data, game, path, spot)


def _pin_zones(data: Data, state: State) -> None:
    """Coordinates are for all zones or none, so each takes those where it is now drawn."""
    spots = layout_of(state).spots
    for _, zone in rows_of(data, "zones"):
        if spot := spots.get(str(zone.get("id"))):
            zone.update(_coordinates(*spot))


def _coordinates(x: float, y: float) -> Data:
    return {"x": round(x), "y": round(y)}
