"""The Python interface, and the worked example."""

import os
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from domain.common import DiceRolled
from domain.imperium.events.combat import AttackResolved
from server.api import TABLES, UserError, open_game
from server.stores import Location
from server.stores.copying import copy_game
from tests.support.cli import saved, succeeds
from tests.support.small_games import hill_duel

ROOT = Path(__file__).parents[2]


@pytest.fixture(params=["file", "archive"])
def path(request, tmp_path):
    game = saved(hill_duel(cycles=9), tmp_path / "war.db")
    if request.param == "file":
        return game
    succeeds("export", game, tmp_path / "war.archive", "--format", "archive")
    return tmp_path / "war.archive"


def test_typed_events_and_the_board_at_any_cycle(path):
    before = path.read_bytes()
    with open_game(path, lang="fr") as game:
        assert (game.owners, game.last_closed_cycle, game.ended) == (("red", "blue"), 4, False)
        assert [entry.event.values for entry in game.events(DiceRolled)] == [(2,), (6,), (3,), (2,)]
        first, second = game.events("player.shoved", cycle=3)
        assert (game.narrate(first), second.event.fall) == ("blue fait tomber red.", 0)
        assert [game.board(cycle)["owners"]["blue"]["stock"]["coin"] for cycle in range(5)] == [0, 0, 0, 1, 2]
        assert game.board() == succeeds("board", path, "--json").json
        assert game.analysis() == succeeds("analyse", path, "--json", "--lang", "fr").json
        assert game.piece("red") == succeeds("analyse", path, "--piece", "red", "--json", "--lang", "fr").json
    assert path.read_bytes() == before


def test_a_game_in_postgresql_reads_like_its_file(postgres, tmp_path):
    file, url = saved(hill_duel(cycles=9), tmp_path / "war.db"), postgres.new_database()
    copy_game(Location(str(file)), Location("war", url))
    with open_game("war", store=url) as stored, open_game(file) as game:
        assert [entry.event.values for entry in stored.events("dice.rolled")] == [(2,), (6,), (3,), (2,)]
        assert (stored.board(2), stored.analysis()) == (game.board(2), game.analysis())
        assert [stored.table(name) for name in TABLES] == [game.table(name) for name in TABLES]
    with pytest.raises(UserError, match="peace"):
        open_game("peace", store=url)


def test_a_reader_keeps_the_game_as_it_was_when_opened(tmp_path):
    file = saved(hill_duel(cycles=9), tmp_path / "war.db")
    with open_game(file) as game:
        succeeds("advance", file, "--cycles", 5)
        assert game.analysis()["cycles"] == [0, 1, 2, 3, 4, 5] and not list(game.events("game.ended"))


def test_a_kind_that_never_happened_gives_no_event(path):
    with open_game(path) as game:
        assert not list(game.events("game.ended")) and not list(game.events(AttackResolved))


def test_tables_go_straight_into_pandas_even_when_empty(path):
    with open_game(path) as game:
        frames = {name: pd.DataFrame(game.table(name)) for name in TABLES}
    assert frames["ledger"].groupby("owner")["amount"].sum().to_dict() == {"red": 1, "blue": 2}
    assert frames["moves"].empty and "piece" in frames["moves"]


def test_a_viewer_gets_only_what_it_knows(path):
    with open_game(path, viewer="red") as game:
        assert [entry.event.taker.owner for entry in game.events("goods.moved")] == ["red"]
        assert game.board()["owners"]["blue"] == {}


def test_mistakes_are_named(path, tmp_path):
    with pytest.raises(UserError, match=r"missing\.db"):
        open_game(tmp_path / "missing.db")
    with pytest.raises(UserError, match='did you mean "red"'):
        open_game(path, viewer="redd")
    with open_game(path) as game:
        with pytest.raises(UserError, match=r"did you mean 'dice\.rolled'"):
            game.events("dice.roled")
        for mistake in (
            lambda: game.board(5),
            lambda: game.table("ledgers"),
            lambda: list(game.events(cycle=8)),
        ):
            with pytest.raises(UserError):
                mistake()


def test_the_pandas_example(path):
    printed = subprocess.run(
        [sys.executable, ROOT / "examples" / "ledger_with_pandas.py", path],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=True,
    ).stdout
    lines = [line.split() for line in printed.splitlines()]
    assert "Knoll: 4 throws" in printed
    assert ["blue", "2"] in lines and ["red", "0", "1.5", "-1.5"] in lines
