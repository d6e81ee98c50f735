"""For the `View` role: a board made of structs, and tables whose headings are in a catalogue."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct, to_builtins

from domain.game import Game, S
from domain.language import Catalogue, Lang
from domain.viewer import Viewer
from projections.document import Cell, Grid
from projections.roles import Json, View


class Shown(Struct, frozen=True, omit_defaults=True):
    """A part of a board. A field left at its default is no key of the JSON. Use lists, not tuples."""


class StructView(View[S]):
    """A view that builds its board as a `struct`."""

    struct: ClassVar[type[Struct]]

    @abstractmethod
    def typed_board(self, game: Game[S], viewer: Viewer) -> Struct: ...

    def board_type(self) -> type:
        return self.struct

    def board(self, game: Game[S], viewer: Viewer) -> Json:
        board: Json = to_builtins(self.typed_board(game, viewer))
        return board


def grid(text: Catalogue, key: str, rows: Iterable[list[Cell]], lang: Lang, /, **values: object) -> Grid:
    """`KEY.title`, filled with the values, over `KEY.columns`, whose headings are parted by `|`."""
    return Grid(text.fill(f"{key}.title", lang, values), text.say(f"{key}.columns", lang).split("|"), [*rows])


def with_rows(*grids: Grid) -> list[Grid]:
    return [table for table in grids if table.rows]


def without_empty_columns(table: Grid) -> Grid:
    kept = [number for number in range(len(table.columns)) if any(row[number] != "" for row in table.rows)]
    rows = [[row[number] for number in kept] for row in table.rows]
    return Grid(table.title, [table.columns[number] for number in kept], rows)
