"""Each server throw says who witnessed it."""

from domain.commands import Replace
from domain.common import DiceRolled
from projections.report import owner_report
from replay.explain.dice import throw_items
from server.writing.rulings import rule
from tests.support.games import Table
from tests.support.played import entries_of_kind
from tests.support.serving import hill
from tests.support.witnesses import Room


def provenances(table, lang="en"):
    return [event.get("provenance") for event in table.events("red", lang) if event["type"] == "dice.rolled"]


def test_a_throw_names_its_witnesses_even_when_a_rewrite_keeps_it():
    table = Table.new(hill())

    def shove(**dice):
        table.order("red", "climb")
        table.order("blue", "shove red", **dice)
        table.advance()

    shove(faces=[1])
    shove()
    room = Room(table, "red", "blue")
    shove()
    room.silent.add("blue")
    shove()
    expected = [
        None,
        "no witness",
        "witnessed by blue and red",
        "incomplete draw: witnessed by red, but no share from blue",
    ]
    assert provenances(table) == expected
    assert provenances(table, "fr")[2] == "tiré devant blue et red"
    assert "1 throw, witnessed by blue and red." in str(owner_report(table.history, "red", 3, "en"))
    table.order("red", "climb")
    table.order("blue", "climb")
    changes = [Replace(1, "climb\n"), Replace(table.game.receipts, "shove red")]
    rule(table.referee, "rewrite", "a slip", changes=changes)
    assert provenances(table) == [*expected, "from the ruling secret, which the organizer holds"]


def test_a_long_roster_is_counted_in_a_feed_and_whole_in_an_explanation():
    owners = list("abcdefgh")
    table = Table.new(hill(["red", *owners]))
    Room(table, *owners)
    table.order("red", "climb")
    table.order("a", "shove red")
    assert provenances(table) == ["witnessed by a, b, c, d, e and 3 others"]
    (throw,) = entries_of_kind(table, DiceRolled)
    assert "Witnessed by a, b, c, d, e, f, g and h." in str(throw_items(table.view("red"), throw))
