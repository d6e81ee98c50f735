import pytest

from domain.imperium.events.travel import UnitMoved
from domain.language import NotFound
from replay.explain import Question, explain
from tests.support.answers import piece_json
from tests.support.games import Table

SCENARIO = """
ruleset = "imperium"
name = "Code names"
options = { secret_codes = true }
bodies = [{ name = "Prima", size = [8, 8] }]
owners = [{ code = "RED" }, { code = "BLUE" }]
units = [{ code = "Mule", name = "Cart", owner = "RED", type = "transporter", at = "C4" }]
"""


@pytest.fixture
def table():
    table = Table.new(SCENARIO)
    table.order("RED", "1 Mule (C4) -> (C5)", "3 Mule (C5) R")
    table.advance()
    return table


@pytest.mark.parametrize(("viewer", "label"), [("RED", "Mule"), ("organizer", "Mule"), ("BLUE", "Cart")])
def test_a_scene_identifies_a_piece_as_events_do(table, viewer, label):
    [moved] = [entry.event for entry in table.entries() if isinstance(entry.event, UnitMoved)]
    [drawn] = table.view(viewer).scene().boards[0].pieces
    assert (drawn.id, drawn.label) == (moved.piece, label)


def test_waiting_orders_name_a_piece_by_its_key_on_the_board(table):
    board = table.board("RED")
    assert [order["piece"] for order in board["owners"]["RED"]["orders"]] == list(board["pieces"]) == ["Mule"]
    assert board["pieces"]["Mule"]["public_code"] == "Cart"
    assert "Mule" not in str(table.board("BLUE"))


@pytest.mark.parametrize("typed", ["Mule", "cart"])
def test_its_owner_may_ask_about_a_piece_by_either_name(table, typed):
    view, moved = table.view("RED"), "Cart moves from C4 to C5."
    assert explain(view.history, view, Question(piece=typed, cycle=1)).title == moved
    assert moved in [event["message"] for event in piece_json(view, typed)["events"]]


def test_a_rival_cannot_confirm_a_secret_code_by_asking(table):
    view = table.view("BLUE")
    with pytest.raises(NotFound):
        explain(view.history, view, Question(piece="Mule", cycle=1))
    with pytest.raises(NotFound):
        piece_json(view, "Mule")
