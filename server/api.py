"""Reading a game from Python. `docs/analysis.md` is the manual; nothing here writes to the game."""

import os
from collections.abc import Iterator
from typing import Self

import msgspec

from domain.event import Entry, Event
from domain.language import LANGUAGES, Lang, NotFound, UserError
from domain.text import nearest
from projections.analysis import analyse
from projections.analysis.pieces import piece_history
from projections.analysis.tables import ROW_TYPES, Tables, Value, columns_of
from projections.game_view import GameView, plain, viewer_named
from projections.presenter import Json
from replay.history import RecordedHistory
from server.registry import find_presenter
from server.stores import Location, StoredLog, open_log
from server.wording import TEXT

__all__ = ["TABLES", "GameReader", "UserError", "open_game"]

TABLES = tuple(ROW_TYPES)


class GameReader:
    """A game as it stood when it was opened, and as one viewer may know it."""

    def __init__(self, log: StoredLog, viewer: str, lang: Lang) -> None:
        self._log = log
        history = RecordedHistory(log, find_presenter)
        self._view = GameView(history, viewer_named(history.game, viewer), lang)
        self._tables = Tables(self._view)
        self._classes = {kind.topic: kind for kind in history.codec.topics}
        game = history.game
        self.name, self.title, self.ruleset = game.name, game.title, game.ruleset
        self.owners = tuple(owner.code for owner in game.owners)
        self.last_closed_cycle, self.ended = game.closed, game.ended

    def events(self, *kinds: type[Event] | str, cycle: int | None = None) -> Iterator[Entry]:
        """In order: all events, or those of these classes or types (such as `"dice.rolled"`)."""
        history = self._view.history
        classes = tuple(kind if isinstance(kind, type) else self._class_of(kind) for kind in kinds)
        entries = history.entries(kinds=classes) if cycle is None else history.entries_of(cycle)
        return (entry for entry in self._view.visible(entries) if isinstance(entry.event, classes or Event))

    def _class_of(self, topic: str) -> type[Event]:
        if topic not in self._classes:
            near = nearest(str(topic), self._classes)
            raise NotFound(TEXT("api.no_topic", ruleset=self.ruleset, topic=topic, near=near))
        return self._classes[topic]

    def narrate(self, entry: Entry) -> str:
        return self._view.narrate(entry.event)

    def board(self, cycle: int | None = None) -> Json:
        """The JSON of `wargame board`: the present, or the close of a cycle (0 is the set-up)."""
        board: Json = plain(self._view.board(self._view.game_at(cycle)))
        return board

    def table(self, name: str) -> dict[str, list[Value]]:
        """One of `TABLES`, by column: what `pandas.DataFrame` takes."""
        columns, rows = columns_of(name), list(self._tables.rows(name))
        return {column.name: [row[index] for row in rows] for index, column in enumerate(columns)}

    def analysis(self) -> Json:
        """The JSON of `wargame analyse`."""
        return _as_json(analyse(self._view))

    def piece(self, code_or_name: str) -> Json:
        """The JSON of `wargame analyse --piece`."""
        return _as_json(piece_history(self._view, code_or_name))

    def close(self) -> None:
        self._log.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


def _as_json(answer: msgspec.Struct) -> Json:
    return msgspec.json.decode(msgspec.json.encode(answer), type=Json)


def open_game(
    game: str | os.PathLike[str], *, viewer: str = "organizer", lang: Lang = "en", store: str | None = None
) -> GameReader:
    """`game` is a game's file or an archive; or with `store`, a PostgreSQL address, a game's name."""
    if lang not in LANGUAGES:
        raise UserError(TEXT("api.no_language", lang=lang))
    log = open_log(Location(os.fspath(game), store))
    try:
        return GameReader(log, viewer, lang)
    except BaseException:
        log.close()
        raise
