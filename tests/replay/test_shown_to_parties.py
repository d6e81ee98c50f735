"""What the desk shows to the parties of a dispute, and the slip that they take away."""

import pytest

from domain.commands import Drop, Swap
from domain.common import LineAccepted
from domain.imperium.ruleset import ImperiumRuleset
from domain.language import NotFound
from projections.document import Grid
from projections.plain_text import as_text
from replay.explain import Question
from replay.explain.to_parties import explain_to_parties
from replay.slip import ruling_slip
from server.writing.rulings import file_dispute, rule
from tests.support.games import START, Table
from tests.support.played import entries_of_kind

MINUTE = 60_000
RACE = """ruleset = "imperium"
name = "Race"
bodies = [{ name = "Prima", kind = "planet", main = true, size = [6, 6], sun_distance = 5 }]
owners = [{ code = "RED", name = "House Red" }, { code = "BLUE", name = "House Blue" }, { code = "GREY" }]
units = [
    { code = "Mule", owner = "RED", type = "transporter", at = "C4" },
    { code = "Ox", owner = "BLUE", type = "transporter", at = "E4" },
    { code = "Yak", owner = "GREY", type = "transporter", at = "A1" },
]"""
MOVES = {"RED": "1 Mule (C4) -> (C5)", "BLUE": "1 Ox (E4) -> (E5)", "GREY": "1 Yak (A1) -> (A2)"}


def raced(red_hands_in_at):
    """Blue sends at minute 5 and grey at 6. Red's paper is typed in at 10, as receipt 3."""
    table = Table.new(RACE)
    for minute, owner in ((5, "BLUE"), (6, "GREY"), (10, "RED")):
        table.clock.time = START + minute * MINUTE
        handed_in = START + round(red_hands_in_at * MINUTE) if owner == "RED" else None
        assert table.send(owner, table.presenter.frame([MOVES[owner]]), handed_in=handed_in)["accepted"]
    return table


def movers(table):
    return [
        event["piece"] for event in table.events() if event["type"].endswith(".moved") and "piece" in event
    ]


def shown(table, **question):
    return explain_to_parties(table.history, table.view("RED,BLUE"), Question(**question))


def ranks(document):
    [table] = [block for block in document.blocks if isinstance(block, Grid)]
    return [row[:3] for row in table.rows]


@pytest.mark.parametrize(
    ("minute", "expected"),
    [(2, ["Mule", "Ox", "Yak"]), (5.5, ["Ox", "Mule", "Yak"]), (8, ["Ox", "Yak", "Mule"])],
)
def test_a_paper_order_ranks_by_the_time_at_which_it_was_handed_in(minute, expected):
    table = raced(minute)
    table.advance()
    assert movers(table) == expected
    assert table.audit().ok
    assert table.rebuilt() == table.game


def test_a_clock_that_goes_back_changes_no_rank():
    table = Table.new(RACE)
    table.order("BLUE", MOVES["BLUE"])
    table.clock.wait(-30)
    table.order("RED", MOVES["RED"])
    table.advance()
    assert movers(table) == ["Ox", "Mule"]
    assert ranks(shown(table, receipt=1)) == [[1, "BLUE", 1], [2, "RED", 2]]


def test_a_swap_exchanges_the_rank_of_a_paper_order_too():
    table = raced(2)
    table.advance()
    rule(table.referee, "rewrite", "misdated", changes=[Swap(1, 3)])
    assert movers(table) == ["Ox", "Mule", "Yak"]
    assert ranks(shown(table, receipt=1)) == [[1, "BLUE", 1], [2, "RED", 3]]
    assert table.audit().ok


def test_a_secret_delay_changes_the_ranks_for_the_organizer_and_nothing_for_the_parties():
    table = raced(8)
    before = as_text(shown(table, receipt=1))
    table.order("organizer", "DELAY 1 0 : static")
    assert as_text(shown(table, receipt=1)) == before and "IMP-47" in before
    table.advance()
    assert movers(table) == ["Yak", "Mule", "Ox"]
    whole = explain_to_parties(table.history, table.view("organizer"), Question(receipt=1))
    assert ranks(whole) == [[1, "GREY", 2], [2, "RED", 3], [3, "BLUE", 1]]
    assert "Receipt 1 was delayed" in as_text(whole)


def test_the_ranks_say_when_the_game_is_played_in_rounds():
    table = Table.new(RACE + '\noptions = { rank = "rounds" }')
    table.order("RED", MOVES["RED"])
    assert "played in rounds" in as_text(shown(table, receipt=1))
    assert "played in rounds" not in as_text(shown(raced(2), receipt=1))


def test_a_receipt_an_order_and_a_dispute_show_times_and_ranks_and_no_text():
    table = raced(2)
    order = entries_of_kind(table, LineAccepted)[-1].id
    file_dispute(table.referee, "RED", "We were first", order)
    for question in ({"receipt": 3}, {"receipt": 3, "line": 2}, {"event": order}, {"dispute": 1}):
        document = shown(table, **question)
        assert ranks(document) == [[1, "RED", 3], [2, "BLUE", 1]]
        text = as_text(document, width=1000)
        assert "eceipt 3" in document.title and "08:02:00" in text and "08:05:00" in text
        assert not any(secret in text for secret in ("Mule", "C5", "E5", "GREY", "We were"))


def test_a_third_partys_receipt_is_withheld_whole_and_a_missing_one_is_still_an_error():
    table = raced(2)
    text = as_text(shown(table, receipt=2))
    assert "not shown" in text and "GREY" not in text and "08:06" not in text
    with pytest.raises(NotFound):
        shown(table, receipt=9)


def slip(table, number=1, for_parties=True):
    return as_text(ruling_slip(table.history, table.view("public"), number, for_parties), width=1000)


def test_a_slip_names_the_parties_and_the_compensation_to_them_alone():
    table = raced(2)
    file_dispute(table.referee, "RED", "We lost ore")
    orders = table.presenter.frame(["GRANT 7 gold RED : amends"])
    rule(table.referee, "compensate", "Our fault", orders=orders, dispute=1, note="be kind")
    text = slip(table)
    assert "Parties: House Red." in text and "We lost ore" in text
    assert "7" in text.partition("Remedy")[2].partition("Event")[0] and "be kind" not in text
    public = slip(table, for_parties=False)
    assert "Red" not in public and "gold" not in public.lower()


def test_a_slip_for_two_parties_keeps_each_ones_secrets_and_outlasts_a_later_rewrite():
    table = raced(2)
    file_dispute(table.referee, "RED", "Our Mule was first")
    rule(table.referee, "rewrite", "Sent twice", changes=[Drop(1)], dispute=1)
    rule(table.referee, "rewrite", "Again", changes=[Drop(2)])
    text = slip(table)
    assert "Parties: House Red and House Blue." in text and "receipt 1 is dropped" in text
    assert "Mule" not in text and "receipt 2" not in text


def test_a_paper_order_recorded_with_no_rank_of_its_own_keeps_that_of_its_receipt(monkeypatch):
    """As 1.0.0 recorded it."""
    with monkeypatch.context() as patch:
        patch.setattr(ImperiumRuleset, "ranks_by_hand_in", False)
        table = raced(2)
    table.advance()
    assert movers(table) == ["Ox", "Yak", "Mule"]
    assert ranks(shown(table, receipt=3)) == [[1, "BLUE", 1], [2, "RED", 3]]
    assert table.audit().ok
