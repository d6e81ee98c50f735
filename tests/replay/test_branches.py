"""What-ifs and rulings, on a game small enough to follow by eye."""

import json

import pytest

from domain.commands import Admit, Drop, Replace, SetDie, Swap
from domain.common import CycleClosed, GoodsMoved
from domain.language import Declined, NotFound, UserError
from domain.viewer import THE_ORGANIZER, THE_PUBLIC
from projections.differences import differences
from projections.plain_text import as_text
from replay.explain import Question, explain
from replay.history import RecordedHistory
from server.registry import find_presenter
from server.writing.requests import SetClock
from server.writing.rulings import file_dispute, rule
from tests.support.answers import disputes_json, what_if
from tests.support.games import Table
from tests.support.played import entries_of_kind, server_throws

SCENARIO = 'ruleset = "hill"\nname = "Step"\nplayers = ["red", "blue", "green"]\nheight = 1\ncycles = 5'


@pytest.fixture
def table():
    """Red climbs (receipt 1), Blue fails to shove it on a table 2 (receipt 2), and Red is paid twice."""
    table = Table.new(SCENARIO)
    table.order("red", "climb")
    table.order("blue", "shove red", faces=[2])
    table.advance(cycles=2)
    return table


def tried(table, *changes, viewer=THE_ORGANIZER):
    return what_if(table.history, changes, viewer, "en")


def changed(outcome):
    return {".".join(it["path"]): (it["owner"], it["before"], it["after"]) for it in outcome["differences"]}


def test_a_set_die_changes_only_what_follows_from_it_and_nothing_is_written(table):
    records, board = list(table.log.records), table.board()
    outcome = tried(table, SetDie("1/2/1/shove/blue/0", (5,)))
    assert changed(outcome) == {
        "owners.red.stock.coin": ("red", 2, 0),
        "pieces.red.at": ("red", "1", "0"),
        "pieces.red.level": ("red", 1, 0),
    }
    assert [throw["mark"] for throw in outcome["throws"]] == ["set"]
    assert (table.log.records, table.board()) == (records, board)


def test_a_what_if_hides_from_a_viewer_what_the_game_hides(table):
    assert set(changed(tried(table, Drop(1), viewer=THE_PUBLIC))) == {"pieces.red.at", "pieces.red.level"}
    assert tried(table, Drop(1), viewer=THE_PUBLIC)["broken"] == []


@pytest.mark.parametrize("change", [Drop(1), Swap(1, 2), Replace(1, "")])
def test_later_orders_that_no_longer_work_are_listed(table, change):
    (broken,) = tried(table, change)["broken"]
    assert (broken["owner"], broken["receipt"], broken["line"], broken["text"]) == ("blue", 2, 1, "shove red")


def test_padding_or_rewording_a_line_throws_nothing_again(table):
    outcome = tried(table, Replace(2, "\n# a comment\n\nPOUSSER red"))
    assert (outcome["differences"], outcome["throws"], outcome["throws_kept"]) == ([], [], 1)


def test_a_new_throw_is_marked_the_same_for_any_text_and_is_not_a_coming_die(table):
    table.send("green", "nothing")
    texts = ["shove red", "\n\npousser RED", "shove red # please"]
    first, *others = (tried(table, Replace(3, text))["throws"] for text in texts)
    assert [throw["mark"] for throw in first] == ["new"]
    assert others == [first, first]
    rule(table.referee, "rewrite", "misread", changes=[Replace(3, texts[0])])
    assert server_throws(table)[-1].event.digest == b""
    assert table.referee.chance.secret(3).hex() not in json.dumps([first, table.events()])


def test_admitting_puts_a_transmission_before_the_close_that_it_missed(table):
    table.order("green", "climb")
    assert changed(tried(table, Admit(3)))["owners.red.stock.coin"] == ("red", 2, 1)


def test_a_rewrite_is_appended_pays_each_tick_once_and_keeps_the_old_history(table):
    table.order("green", "climb")
    old, old_payment = list(table.log.records), entries_of_kind(table, GoodsMoved)[-1]
    expected = tried(table, Admit(3))["board"]
    rule(table.referee, "rewrite", "it was in time", changes=[Admit(3)])
    assert table.log.records[: len(old)] == old
    assert table.board() == expected
    assert [entry.event.number for entry in entries_of_kind(table, CycleClosed)] == [0, 1, 2]
    assert len(entries_of_kind(table, GoodsMoved)) == 1
    assert table.board(cycle=2)["pieces"]["green"]["level"] == 1
    assert table.history.at(old_payment.position).state.coins["red"] == 2
    assert table.send("red", "climb")["receipt"]["number"] == 4
    assert table.audit().ok


def test_receipts_keep_their_numbers_and_still_verify(table):
    dropped = table.referee.transmit("green", "climb").receipt
    rule(table.referee, "rewrite", "sent by mistake", changes=[Drop(3)])
    assert table.send("green", "climb")["receipt"]["number"] == 4
    assert table.audit([dropped]).ok


def test_rewrites_of_rewrites_rebuild_and_audit(table):
    rule(table.referee, "rewrite", "first", changes=[SetDie("1/2/1/shove/blue/0", (6,))])
    table.order("red", "climb")
    table.advance()
    rule(table.referee, "rewrite", "second", changes=[Drop(3)])
    rule(table.referee, "rewrite", "third", changes=[Replace(1, "grimper")])
    assert table.board()["owners"]["red"]["stock"] == {"coin": 0}
    assert table.game.rulings == 3
    assert table.rebuilt() == table.game == RecordedHistory(table.log, find_presenter).game
    assert table.audit().ok


def test_a_rewrite_makes_every_viewer_load_afresh(table):
    before = table.view("public").seq
    assert table.view("public").entries_after(before) == []
    rule(table.referee, "rewrite", "misread", changes=[Drop(2)])
    assert table.view("public").entries_after(before) is None
    after = table.view("public").seq
    table.order("green", "climb")
    view = table.view("public")
    assert [event["type"] for event in view.events(view.entries_after(after))] == ["player.climbed"]


def test_a_ruling_closes_a_dispute_that_only_its_owner_knows(table):
    number = file_dispute(table.referee, "blue", "that 2 was cocked")
    assert disputes_json(table.view("red")) == []
    rule(table.referee, "uphold", "it lay flat", dispute=number, note="watch this player")
    assert disputes_json(table.view("blue"))[0]["ruling"]["verdict"] == "uphold"
    assert not any(b"watch this" in record.state for record in table.log.records)
    with pytest.raises(NotFound):
        rule(table.referee, "uphold", "again", dispute=number)


def test_a_private_note_stays_the_organizers_after_the_end(table):
    receipt = table.referee.transmit("red", "climb", note="looked shifty").receipt.number
    table.advance(cycles=3)
    told = {
        viewer: as_text(explain(table.history, table.view(viewer), Question(receipt=receipt)))
        for viewer in ("organizer", "red")
    }
    assert "shifty" in told["organizer"]
    assert "shifty" not in told["red"]


@pytest.mark.parametrize(("orders", "why"), [("fly", "line 1"), ("# to do", "no order")])
def test_a_compensation_with_a_refused_line_or_none_records_nothing(table, orders, why):
    records = list(table.log.records)
    with pytest.raises(Declined, match=why):
        rule(table.referee, "compensate", "fair", orders=orders)
    assert table.log.records == records
    assert table.game == table.rebuilt()


@pytest.mark.parametrize(
    "changes",
    [[], [Drop(9)], [Drop(1), Drop(1)], [SetDie("nope", (1,))], [SetDie("1/2/1/shove/blue/0", (1, 2))]],
)
def test_an_impossible_change_is_refused(table, changes):
    with pytest.raises(UserError):
        tried(table, *changes)


def test_the_clock_comes_through_a_rewrite(table):
    table.referee.submit(SetClock("held", table.clock.now() + 5))
    rule(table.referee, "rewrite", "misread", changes=[Drop(2)])
    assert (table.game.clock, table.game.deadline) == ("held", table.clock.now() + 5)


def test_a_difference_in_a_long_list_names_only_what_left_and_what_joined(table):
    (change,) = differences(table.view(), {"tunnels": ["A1", "A2", "A3"]}, {"tunnels": ["A1", "A3", "B3"]})
    assert change.message == "tunnels: − A2, + B3"
