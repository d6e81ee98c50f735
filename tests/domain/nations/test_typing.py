"""Forgive the form, never guess the meaning."""

import pytest

from tests.domain.nations.support import FORD, ford
from tests.support.games import Table

MARCH = "March 3 troops and 1 hero from keep to bay, paying 2 food."


@pytest.mark.parametrize(
    "typed",
    [
        "march keep > bay 3 + hero pay 2 food",
        "MARCHE Keep→Bay 3+Héros PAYER 2 nourritures.",
        "- marche [keep] —> (bay) 3 troupes et 1 héros, payer 1 nourriture + 1 food # vite",
        "\ufeffmarch\u00a0keep – >\tbay 03 + heros pay 2food",
        "march keep-->bay 3\r\n\r\n + hero # wrapped\r\npay 2 food",
        "Pour north : marcher keep => bay 3 + hero payer 2 nourriture",
    ],
)
def test_spellings_of_one_march(typed):
    (line,) = ford().send("north", typed)["lines"]
    assert line["status"] == "accepted"
    assert MARCH[1:] in line["message"]


@pytest.mark.parametrize(
    ("typed", "reason", "hint"),
    [
        ("marhc keep > ford 1", "unknown", '"march"'),
        ("march keep > frod 1", "unknown", '"ford"'),
        ("march keep <> ford 1", "unexpected", '">"'),
        ("march keep > ford", "incomplete", "number of troops"),
        ("march keep > ford 1.5", "unexpected", '"1.5"'),
        ("march keep > ford 1,5", "unexpected", "a zone"),
        ("march keep > ford -1", "unexpected", '"-1"'),
        ("march keep > ford 0", "out_of_range", "between 1 and"),
        ("march keep > ford 1 > hill 1", "unexpected", "end of the line"),
        ("give south " + "9" * 500 + " food", "out_of_range", "1000000"),
        ("special " + "x" * 4000, "line_too_long", "4000"),
        ("hello there", "unknown", "Try march"),
    ],
)
def test_what_cannot_be_read_is_refused_with_a_hint(typed, reason, hint):
    (line,) = ford().send("north", typed)["lines"]
    assert line["reason"] == reason
    assert hint in line["message"]


def test_the_longest_name_wins_and_keeps_its_number():
    table = Table.new(FORD.replace('"ford"', '"Saint-Éloi"').replace('"bay"', '"Saint-Éloi 2"'))
    table.order("organizer", "start")
    table.order("north", "march keep > saint eloi 2 1 pay 1 food")
    assert table.board()["zones"]["Saint-Éloi 2"]["forces"]["north"]["soldier"] == 1
    (line,) = table.send("north", "march keep > saint eloj 1")["lines"]
    assert '"Saint-Éloi"' in line["message"]


def test_two_identical_lines_are_two_orders():
    table = ford()
    assert table.send("north", "give south 1 food\ngive south 1 food")["accepted"] == 2
    assert table.board()["owners"]["south"]["stock"]["food"] == 2
