"""A sweep in the workshop: two small armies to begin with, and brushes for terrain and roads."""

from collections.abc import Sequence

from domain.authoring.guide import Data
from domain.game import Game
from domain.language import UserError
from domain.sweep.state import State
from projections.drafting import Brush, Drafter, list_in, unused_name
from projections.scene import Spot
from projections.sweep.wording import TEXT

_BENDS_A_ROAD = 8


class SweepDrafter(Drafter[State]):
    def blank(self) -> Data:
        return super().blank() | {"players": [_army("A"), _army("B")]}

    def brushes(self) -> list[Brush]:
        return [
            Brush("terrain", TEXT.say("drafting.terrain", self.lang)),
            Brush("road", TEXT.say("drafting.road", self.lang)),
        ]

    def paint(self, data: Data, game: Game[State], brush: str, stroke: Sequence[Spot]) -> None:
        points = list(dict.fromkeys(self.presenter.written_point(game, spot) for spot in stroke))
        if brush == "terrain":
            list_in(data, "terrain").append({"id": unused_name(data, "terrain", "T"), "at": points[0]})
        elif len(points) < 2:
            raise UserError(TEXT("drafting.road_too_short"))
        else:
            bends = points[: -1 : len(points) // _BENDS_A_ROAD + 1]
            road = {"id": unused_name(data, "roads", "R"), "points": [*bends, points[-1]]}
            list_in(data, "roads").append(road)


def _army(player: str) -> Data:
    formation = {"id": f"{player}1", "points": 200, "units": [{"id": "u", "speed": 15, "count": 4}]}
    return {"id": player, "strategy": 2, "formations": [formation]}
