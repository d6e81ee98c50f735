"""Nothing in a battle is hidden, so every viewer is shown the same."""

from collections.abc import Mapping

from domain.fleet.rules.sequence.victory import points
from domain.fleet.state import State
from domain.game import Game
from domain.language import Lang
from domain.viewer import Viewer
from projections.document import Grid
from projections.fleet.view.board import board
from projections.fleet.view.scene import scene
from projections.fleet.view.shown import FleetBoard
from projections.fleet.view.tables import tables
from projections.kit.view import StructView


class FleetView(StructView[State]):
    struct = FleetBoard
    typed_board = staticmethod(board)
    scene = staticmethod(scene)

    def tables(self, game: Game[State], viewer: Viewer, lang: Lang) -> list[Grid]:
        return tables(game.state.battle, self.standings(game, viewer), lang)

    def standings(self, game: Game[State], viewer: Viewer) -> Mapping[str, float]:
        return game.result.points if game.result else points(game.state.battle)
