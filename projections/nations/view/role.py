"""The board, as one viewer may know it."""

from collections.abc import Mapping

from domain.game import Game
from domain.nations.state import State
from domain.viewer import Viewer
from projections.kit.view import StructView
from projections.nations.view import board, scene, shown, tables


class NationsView(StructView[State]):
    struct = shown.NationsBoard
    typed_board = staticmethod(board.board)
    scene = staticmethod(scene.scene)
    tables = staticmethod(tables.tables)

    def standings(self, game: Game[State], viewer: Viewer) -> Mapping[str, float]:
        return {nation: game.state.zones_held(nation) for nation in game.state.nations}

    def holdings(self, game: Game[State]) -> Mapping[tuple[str, str], int]:
        nations = game.state.nations.items()
        return {(name, good): count for name, nation in nations for good, count in nation.goods.items()}
