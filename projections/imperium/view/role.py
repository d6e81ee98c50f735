"""Imperium's `View`."""

from collections.abc import Mapping

from domain.imperium.state import Imperium, State
from domain.language import Lang
from domain.viewer import Viewer
from projections.document import Grid
from projections.imperium.view.board import board
from projections.imperium.view.scene import scene
from projections.imperium.view.shapes import view_of
from projections.imperium.view.tables import tables
from projections.roles import View
from projections.scene import Scene


class ImperiumView(View[State]):
    board = staticmethod(board)

    def scene(self, game: Imperium, viewer: Viewer, lang: Lang) -> Scene:
        return scene(game.state.geography, view_of(board(game, viewer)), lang)

    def tables(self, game: Imperium, viewer: Viewer, lang: Lang) -> list[Grid]:
        return tables(view_of(board(game, viewer)), lang)

    def standings(self, game: Imperium, viewer: Viewer) -> Mapping[str, float]:
        from domain.imperium.model.worth import net_worth  # A board starts without the rules.

        return net_worth(game.state, viewer)

    def holdings(self, game: Imperium) -> Mapping[tuple[str, str], int]:
        from domain.imperium.rules.economy.goods import holdings

        return holdings(game.state)
