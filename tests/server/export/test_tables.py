"""The exported tables, read back as their users would."""

import csv
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
from pyarrow import parquet

from projections.analysis.tables import ROW_TYPES, columns_of
from tests.support.cli import saved, succeeds, wargame
from tests.support.games import Table
from tests.support.small_games import hill, hill_duel, two_holdings

FORMATS = ("csv", "jsonl", "sqlite", "parquet")
UNESCAPE = r"(^|[;\t\r\n])'"
MANUAL = Path(__file__).parents[3] / "docs" / "analysis.md"


def exported(table, folder, form, *more):
    game = folder / "war.db"
    succeeds("export", game if game.exists() else saved(table, game), folder / form, "--format", form, *more)
    return folder / form


def rows_of(path, table):
    """`path` is named after its format."""
    file = path / f"{table}.{path.name}"
    match path.name:
        case "csv":
            with file.open(encoding="utf-8-sig", newline="") as text:
                return list(csv.DictReader(text))
        case "jsonl":
            return [json.loads(line) for line in file.read_bytes().splitlines()]
        case "parquet":
            return parquet.read_table(file).to_pylist()
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute(f'SELECT * FROM "{table}"')]


def test_the_manual_describes_each_column_of_each_table():
    section = MANUAL.read_text(encoding="utf-8").split("### Tables")[1].split("\n#")[0]
    rows = [line.split("|") for line in section.splitlines() if line.startswith("| `")]
    described = {cells[1].strip(" `"): re.findall(r"\*\*(\w+)\*\*", cells[3]) for cells in rows}
    assert described == {table: [column.name for column in columns_of(table)] for table in ROW_TYPES}


def test_every_format_holds_the_same_rows(tmp_path):
    table = two_holdings()
    text, lines, *typed = (exported(table, tmp_path, form) for form in FORMATS)
    for name in ROW_TYPES:
        rows = rows_of(lines, name)
        assert rows and [rows_of(path, name) for path in typed] == [rows, rows], name
        assert [
            {column: re.sub(UNESCAPE, r"\1", cell) for column, cell in row.items()}
            for row in rows_of(text, name)
        ] == [{column: _as_csv(value) for column, value in row.items()} for row in rows]
    strike = rows_of(lines, "strikes")[0]
    assert (strike["piece"], strike["target"], strike["damage"]) == ("Gull", "Kite", 5)
    assert [row["place"] for row in rows_of(lines, "moves")] == ["C4", "C5", "C6", "C6", "C5"]


def _as_csv(value):
    return "" if value is None else json.dumps(value) if isinstance(value, bool) else str(value)


@pytest.mark.parametrize("form", FORMATS)
def test_a_game_with_no_moves_yet_gives_empty_tables(tmp_path, form):
    assert rows_of(exported(hill(), tmp_path, form), "strikes") == []


def test_the_weekends_ledger_summed_with_pandas_equals_the_final_board(tmp_path):
    table = Table.new("weekend", seed=3).simulate(30)
    ledger = pd.read_csv(exported(table, tmp_path, "csv") / "ledger.csv")
    board = succeeds("board", tmp_path / "war.db", "--json").json

    def sums(rows, *keys):
        return {key: amount for key, amount in rows.groupby(list(keys))["amount"].sum().items() if amount}

    stocks = {
        (code, good): held for code, owner in board["owners"].items() for good, held in owner["stock"].items()
    }
    assert len({owner for owner, _ in stocks}) == 6
    assert sums(ledger[ledger.holder == "stock"], "owner", "good") == {
        k: held for k, held in stocks.items() if held
    }
    tanks = {code: piece["fuel"] for code, piece in board["pieces"].items() if piece.get("fuel")}
    assert sums(ledger[ledger.holder == "tank"], "holder_name") == tanks
    everywhere = table.presenter.holdings(table.game)
    assert sums(ledger, "owner", "good") == {key: held for key, held in everywhere.items() if held and key[0]}


@pytest.mark.parametrize(
    ("name", "in_csv"),
    [
        ("=1+1", "'=1+1"),
        ("+33", "'+33"),
        ("-A1", "'-A1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("'=1+1", "''=1+1"),
        ("a;=1+1", "a;'=1+1"),
        ("a; =1+1", "a;' =1+1"),
        ('a;"=1+1', "a;'\"=1+1"),
        ('Éloïse, dite "l\'Âne"', 'Éloïse, dite "l\'Âne"'),
    ],
)
def test_a_name_is_never_a_formula_and_otherwise_survives(tmp_path, name, in_csv):
    table = two_holdings(name)
    for form in FORMATS:
        names = {
            row["name"]
            for row in rows_of(exported(table, tmp_path, form), "pieces")
            if row["piece"] == "Mule"
        }
        assert names == {in_csv if form == "csv" else name}
    assert re.sub(UNESCAPE, r"\1", in_csv) == name
    for file in ROW_TYPES:
        cells = [cell for row in rows_of(tmp_path / "csv", file) for cell in row.values()]
        assert not [
            cell for cell in cells if re.match(r"\s*[=+@-]", cell) and not re.fullmatch(r"-[\d.]+", cell)
        ]


def test_a_viewer_exports_only_what_it_knows(tmp_path):
    path = exported(hill_duel(cycles=9), tmp_path, "jsonl", "--as", "red")
    assert {row["owner"] for row in rows_of(path, "ledger") + rows_of(path, "stocks")} == {"red"}


def test_parquet_names_the_extra_that_it_needs(tmp_path, monkeypatch):
    monkeypatch.setattr("server.export.tables.find_spec", lambda name: None)
    ran = wargame("export", saved(hill(), tmp_path / "war.db"), tmp_path / "out", "--format", "parquet")
    assert ran.status == 2 and ".[parquet]" in ran.err
    assert [path.name for path in tmp_path.iterdir() if not path.name.startswith("war.db")] == []
