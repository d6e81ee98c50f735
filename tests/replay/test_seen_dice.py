"""A player checks dice from their own log."""

import json

import pytest

from domain.chance import derive_faces
from domain.commands import Replace
from domain.language import UserError
from replay.seen_dice import check_seen_dice
from server.writing.rulings import rule
from tests.support.small_games import hill


@pytest.fixture
def table():
    """Two server throws in cycle 1, which has closed; two table throws, and two of the server, in cycle 2."""
    table = hill(players="abcde", cycles=2)
    for sender, text in zip("abcde", ["climb", "climb", "climb", "shove a", "shove b"], strict=True):
        table.send(sender, text)
    table.advance()
    table.send("a", "shove c", [1])
    table.send("b", "shove c", [1])
    table.send("c", "climb")
    table.send("d", "shove c")
    table.send("e", "shove c")
    return table


def checked(events):
    result = check_seen_dice("log", json.dumps({"events": events}).encode())
    return result.verified, result.pending, result.table, [fault.en for fault in result.faults]


def of_type(events, name):
    return [event for event in events if event["type"] == name]


def test_throws_are_verified_once_their_secret_is_out(table):
    assert checked(table.events("a")) == (2, 2, 2, [])
    table.advance()
    lines = "\n".join(map(json.dumps, table.events("a")))
    assert check_seen_dice("log", lines.encode()) == (4, 0, 2, [])


def test_a_wrong_face_is_named(table):
    events = table.events("a")
    throw = of_type(events, "dice.rolled")[0]
    throw["values"] = [throw["values"][0] % 6 + 1]
    told = f"event {throw['id']}: throw 1/4/1/shove/d/0 does not follow from its secret"
    assert checked(events) == (1, 2, 2, [told])


def test_a_secret_counts_only_if_its_commitment_is_in_the_log_and_fits(table):
    events = table.events("a")
    assert checked([event for event in events if event["type"] != "cycle.opened"]) == (0, 4, 2, [])
    closed = of_type(events, "cycle.closed")[1]
    closed["secret"] = "00" * 32
    assert checked(events) == (
        0,
        4,
        2,
        [f"event {closed['id']}: the secret revealed is not the one committed to"],
    )


def test_a_new_throw_of_a_rewrite_waits_for_the_end():
    table = hill(cycles=2)
    table.send("red", "climb")
    table.send("blue", "climb")
    table.advance()
    rule(table.referee, "rewrite", "misread", changes=[Replace(2, "shove red")])
    assert checked(table.events("red")) == (0, 1, 0, [])
    table.advance()
    assert checked(table.events("red")) == (1, 0, 0, [])


@pytest.mark.parametrize("content", [b"", b"[1]", b"{}", b"{", b'{"type": "dice.rolled"}'])
def test_what_is_no_log_is_refused(content):
    with pytest.raises(UserError, match="mine: not a log") as raised:
        check_seen_dice("mine", content)
    assert "pas un journal" in raised.value.phrase.fr


def test_the_set_ups_secret_needs_no_commitment(table):
    events = table.events("a")
    throw, closes = of_type(events, "dice.rolled")[0], of_type(events, "cycle.closed")
    faces = derive_faces(bytes.fromhex(closes[0]["secret"]), b"\1", "0/0/0/wind//0", 6, 1)
    assert checked([throw | {"key": "0/0/0/wind//0", "digest": "01", "values": faces}, closes[0]]) == (
        1,
        0,
        0,
        [],
    )
