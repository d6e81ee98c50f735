"""In the bundled weekend, at cycle 17, the organizer corrects a line of cycle 14."""

import pytest

from tests.support.cli import saved, succeeds
from tests.support.games import Table


@pytest.fixture(scope="module")
def weekend():
    return Table.new("weekend").simulate(13)


def test_the_rewrite_gives_the_what_ifs_board_which_differs_only_where_the_line_leads(weekend, tmp_path):
    table = weekend.copy()
    receipt = table.order("AUR", "14 DONNER 3 promethium BEL")["receipt"]["number"]
    table.simulate(3)
    game, now = saved(table, tmp_path / "weekend.db"), table.board()
    assert now["open_cycle"] == 17
    corrected = table.presenter.frame(["14 DONNER 1 promethium BEL"])
    untouched = game.read_bytes()

    tried = succeeds("whatif", game, "--replace", receipt, "-", "--json", stdin=corrected).json
    assert {tuple(change["path"]): change["after"] - change["before"] for change in tried["differences"]} == {
        ("owners", "AUR", "stock", "promethium"): 2,
        ("owners", "BEL", "stock", "promethium"): -2,
    }
    assert (tried["since"], tried["broken"], tried["throws"]) == (14, [], [])
    assert tried["throws_kept"] > 0
    assert game.read_bytes() == untouched

    succeeds("rule", game, "rewrite", "--reason", "misread", "--replace", receipt, "-", stdin=corrected)
    assert succeeds("board", game, "--json").json == tried["board"]
    assert succeeds("board", game, "--cycle", 13, "--json").json == table.board(cycle=13)
    stocks = (
        board["owners"]["BEL"]["stock"]["promethium"]
        for board in (table.board(cycle=14), succeeds("board", game, "--cycle", 14, "--json").json)
    )
    assert next(stocks) - next(stocks) == 2
    assert succeeds("audit", game, "--json").json["ok"]


def test_a_waiting_order_that_the_correction_breaks_is_listed(weekend, tmp_path):
    table = weekend.copy()
    table.order("organizer", "GRANT transporter Spare (A1) AUR : a loan")
    sent = table.order("AUR", "14 Spare (A1) -> (A2)")["receipt"]["number"]
    table.advance(cycles=3)
    waiting = table.order("AUR", "17 Spare (A2) -> (A3)")["receipt"]["number"]
    game, corrected = saved(table, tmp_path / "weekend.db"), table.presenter.frame(["14 Spare (A1) -> (B1)"])

    change = ("--replace", sent, "-", "--json")
    tried = succeeds("whatif", game, *change, stdin=corrected).json
    ruled = succeeds("rule", game, "rewrite", "--reason", "misread", *change, stdin=corrected).json
    for outcome in (tried, ruled):
        (broken,) = outcome["broken"]
        assert (broken["receipt"], broken["cycle"], broken["text"]) == (waiting, 17, "17 Spare (A2) -> (A3)")
        assert "B1" in broken["message"]
