import pytest

from domain.imperium.orders.frame import read_frame
from domain.lines import Unreadable

MOVE = "7 Mule (C4) -> (C7)"


@pytest.mark.parametrize(
    "start", ["DEBUT", "Début", "BEGIN", "**début** :", "\ufeffDe\u0301but de transmission"]
)
@pytest.mark.parametrize(
    "end", ["FIN-TRANSMISSION", "Fin de transmission.", "END-TRANSMISSION", "fin – transmission"]
)
def test_markers_are_found_however_they_are_written(start, end):
    lines = read_frame(f"Bonjour\r\n{start}\r\n\r\n{MOVE}\r\n{end}\r\n8 Mule (C7) R")
    assert [(line.number, line.fault) for line in lines] == [(1, "before_start"), (4, ""), (6, "after_end")]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "no_start_marker"),
        (f"{MOVE}\nFIN-TRANSMISSION", "no_start_marker"),
        (f"DEBUT\n{MOVE}", "no_end_marker"),
        (f"DEBUT\n{MOVE}\nFIN", "no_end_marker"),
        (f"FIN-TRANSMISSION\n{MOVE}\nDEBUT", "no_end_marker"),
        (f"DEBUT\n{MOVE}\nFIN-TRANSMISSION\nDEBUT\n{MOVE}", "no_end_marker"),
    ],
)
def test_a_missing_marker_refuses_the_whole(text, reason):
    with pytest.raises(Unreadable, match=reason):
        read_frame(text)


def test_a_greeting_is_not_taken_for_the_marker():
    assert read_frame(f"Début des hostilités !\nDEBUT\n{MOVE}\nFIN-TRANSMISSION")[1:] == [(3, MOVE, "")]


def test_a_whole_transmission_may_be_one_line(table):
    assert table.check("RED", f"Début {MOVE} fin de transmission")["accepted"] == 1


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("7 Mule (C4)", "-> (C7)"),
        ("7 Mule (C4) -> (C5)", "→ (C7)"),
        ("7 Mule (C4)", "=> Croc (D6)"),
        ("7 Mule (C4)", "- Forge-Nord (D4)"),
        ("7 Mule", "(C4) => Croc (D6)"),
        ("7 LM1 (Prima)", "W> (Luna)"),
        ("7 Forge-Nord (D4)", "P 2 A"),
    ],
)
def test_a_wrapped_line_is_one_order(table, above, below):
    [line] = table.check("RED", f"DEBUT\n{above}\n\n{below}\nFIN-TRANSMISSION")["lines"]
    assert (line["line"], line["text"], line["status"]) == (2, f"{above} {below}", "accepted")


@pytest.mark.parametrize(
    "below", [f"- {MOVE}", "- Cycle 7 Mule X (C4)", "- Mule (C4) -> (C7)", "- VENT 4 : orage 2"]
)
def test_a_bullet_does_not_spoil_the_line_above(below):
    lines = read_frame(f"DEBUT\n7 X X (E8)\n{below}\nFIN-TRANSMISSION")
    assert lines == [(2, "7 X X (E8)", ""), (3, below, "")]


def test_identical_lines_are_two_orders(table):
    assert table.check("RED", table.presenter.frame(["7 X X (E8)"] * 2))["accepted"] == 2
